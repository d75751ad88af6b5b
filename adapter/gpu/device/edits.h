#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sabot::adapter::gpu {

/// Items go to and from the device by pages, since each transfer has a cost of its own.
constexpr std::uint32_t page_size = 512;

/// The items of an array that the device has yet to get: in each page, from the first edited one to the last.
class Edits {
public:
    bool empty() const { return pages_.empty(); }

    void add(std::uint32_t item) {
        const std::uint32_t page = item / page_size;
        if (page >= ranges_.size()) ranges_.resize(page + 1);
        Range& range = ranges_[page];
        if (range.end == 0) pages_.push_back(page);
        range = {range.end == 0 ? item : std::min(range.begin, item), std::max(range.end, item + 1)};
    }
    /// Only those below `count`.
    void set_all(std::uint32_t count) {
        clear();
        for (std::uint32_t first = 0; first < count; first += page_size) {
            add(first);
            add(std::min(first + page_size, count) - 1);
        }
    }
    void clear() {
        for (const std::uint32_t page : pages_) ranges_[page] = {};
        pages_.clear();
    }

    /// Calls `visit(begin, end)`, with ranges that meet as one.
    template <class Visit>
    void for_ranges(const Visit& visit) {
        std::ranges::sort(pages_);
        for (std::size_t i = 0; i < pages_.size();) {
            Range run = ranges_[pages_[i]];
            while (++i < pages_.size() && ranges_[pages_[i]].begin == run.end)
                run.end = ranges_[pages_[i]].end;
            visit(run.begin, run.end);
        }
    }

private:
    struct Range {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    std::vector<Range> ranges_;
    std::vector<std::uint32_t> pages_;
};

}  // namespace sabot::adapter::gpu
