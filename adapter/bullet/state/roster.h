#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace sabot::adapter::bullet {

/// The ids that a step has to look at, so that it need not visit those that sleep. It may list more.
class Roster {
public:
    void add(std::uint32_t id) {
        if (id >= listed_.size()) listed_.resize(id + std::size_t{1});
        if (listed_[id]) return;
        listed_[id] = true;
        newcomers_.push_back(id);
    }

    /// In ascending order. Those that are added meanwhile wait for the next call.
    std::span<const std::uint32_t> in_order() {
        if (newcomers_.empty()) return ids_;
        std::ranges::sort(newcomers_);
        merged_.resize(ids_.size() + newcomers_.size());
        std::ranges::merge(ids_, newcomers_, merged_.begin());
        ids_.swap(merged_);
        newcomers_.clear();
        return ids_;
    }

    void keep_if(const auto& is_wanted) {
        in_order();
        std::erase_if(ids_, [&](std::uint32_t id) { return !(listed_[id] = is_wanted(id)); });
    }

private:
    std::vector<bool> listed_;
    std::vector<std::uint32_t> ids_;
    std::vector<std::uint32_t> newcomers_;
    std::vector<std::uint32_t> merged_;
};

}  // namespace sabot::adapter::bullet
