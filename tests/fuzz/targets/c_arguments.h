#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <limits>
#include <memory>
#include <string_view>

#include "c_catalog.h"

namespace sabot::fuzz {

/// Turns an input's bytes into arguments. Most are plausible, and the rest are extreme, stale or of the wrong
/// kind. Pointers and lengths are always true, and each has an allocation of its own for the sanitizer to
/// watch.
class Arguments {
public:
    enum Kind : std::uint8_t {
        World,
        Mesh,
        Material,
        Field,
        Snapshot,
        Rollback,
        BroadPhase,
        Tree,
        IkChain,
        Scenario,
        KindCount
    };

    explicit Arguments(std::string_view input) : input_(input) {}
    Arguments(const Arguments&) = delete;
    Arguments& operator=(const Arguments&) = delete;
    ~Arguments() {
        for (const auto& list : handles_) std::ranges::for_each(list, sabot_release);
    }

    bool exhausted() const { return input_.empty(); }
    void end_call() { memory_.clear(); }

    int byte() {
        if (input_.empty()) return 0;
        const int value = static_cast<unsigned char>(input_[0]);
        input_.remove_prefix(1);
        return value;
    }
    bool rarely() { return byte() >= 248; }
    int flag() { return byte() % 2; }
    /// From 0 to below `count`, or rarely just outside.
    int choice(int count) {
        const int value = byte();
        return value < 250 ? value % count : value % 2 == 0 ? -1 : count;
    }
    int integer() {
        constexpr std::array extremes{-1, 31, 32, 64, 126, 255, 256, INT32_MAX, INT32_MIN};
        return rarely() ? one_of(extremes) : byte() % 5;
    }
    float number() {
        using Limits = std::numeric_limits<float>;
        constexpr std::array extremes{0.F,
                                      1e-40F,
                                      1e-7F,
                                      1e-5F,
                                      1e-3F,
                                      10.F,
                                      90.F,
                                      1e3F,
                                      1e5F,
                                      1e6F,
                                      -1e6F,
                                      1e9F,
                                      -1e9F,
                                      1e15F,
                                      1e30F,
                                      Limits::max(),
                                      Limits::infinity(),
                                      Limits::quiet_NaN()};
        const int value = byte();
        return value >= 224 ? one_of(extremes) : static_cast<float>(value % 16 - (value >= 176 ? 16 : 0)) / 8;
    }
    sabot_vector3 vector() { return {number(), number(), number()}; }
    sabot_quaternion rotation() {
        return flag() == 0 ? sabot_quaternion{0, 0, 0, 1}
                           : sabot_quaternion{number(), number(), number(), number()};
    }
    sabot_pose pose() { return {vector(), rotation()}; }
    sabot_bounds bounds() {
        const sabot_vector3 low = vector();
        return {low, {low.x + number(), low.y + number(), low.z + number()}};
    }
    const char* name() { return rarely() ? "" : one_of(catalog().names).c_str(); }

    template <class Range>
    const typename Range::value_type& one_of(const Range& range) {
        const std::size_t low = byte();
        return range[(range.size() > 256 ? low + std::size_t{256} * byte() : low) % range.size()];
    }

    /// Room for a call's results.
    template <class T>
    T* list(int count) {
        const auto items = std::make_shared<std::vector<T>>(std::max(count, 0));
        memory_.push_back(items);
        return items->data();
    }
    template <class T>
    T* in(const T& value) {
        return &(*list<T>(1) = value);
    }
    template <class Make>
    auto* several(int count, const Make& make) {
        auto* const items = list<decltype(make())>(count);
        std::generate_n(items, std::max(count, 0), make);
        return items;
    }
    /// Becomes a pointer to `count` of whatever the call takes.
    struct Output {
        Arguments* arguments;
        int count;

        template <class T>
        operator T*() const {  // NOLINT(google-explicit-constructor)
            return arguments->list<T>(count);
        }
    };
    Output out(int count = 1) { return {this, count}; }

    /// Where a call is to leave a new handle.
    sabot_handle* created(Kind kind) { return &handles_[kind].emplace_back(); }
    const std::deque<sabot_handle>& all(Kind kind) const { return handles_[kind]; }
    sabot_handle handle(Kind kind) {
        std::deque<sabot_handle>& list = handles_[byte() == 255 ? byte() % KindCount : kind];
        std::erase(list, 0U);
        return list.empty() ? 0 : one_of(list);
    }

    /// An object or a component of this class, or rarely any that was ever named.
    sabot_id id(sabot_handle world, const std::string& class_name) {
        std::vector<sabot_id> ids(64);
        std::int32_t count = 0;
        sabot_components(world, 0, class_name == "GameObject" ? "Transform" : class_name.c_str(),
                         SABOT_ON_AND_BELOW_ALL, ids.data(), 64, &count);
        ids.resize(std::min(count, 64));
        if (rarely()) return one_of(old_ids_);
        return ids.empty() ? 0 : old_ids_.emplace_back(one_of(ids));
    }

private:
    std::string_view input_;
    std::array<std::deque<sabot_handle>, KindCount> handles_;
    std::vector<sabot_id> old_ids_{0, ~sabot_id{0}};
    std::vector<std::shared_ptr<void>> memory_;
};

}  // namespace sabot::fuzz
