#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <boost/pfr/core.hpp>

#include "core/tracked_array.h"
#include "sabot/error.h"
#include "sabot/math.h"

// For checking records that were read from bytes, before anything follows their ids.

namespace sabot::core {

/// `part` is what is being checked, such as "contacts".
inline void require(bool holds, const char* part) {
    if (!holds) throw InvalidValueError(std::string("The snapshot is inconsistent in its ") + part + ".");
}

/// Shows `look` the private fields that a class gives to an archive.
template <class T, class Look>
void inspect(T& value, const Look& look) {
    struct Onlooker : Look {
        bool reading() const { return false; }
    } onlooker{look};
    value.transfer(onlooker);
}

/// Whether no float in the value, at any depth, is NaN or larger than `limit`, and each rotation is one.
template <class T>
bool is_sound(const T& value, float limit = std::numeric_limits<float>::max()) {
    const auto sound = [limit](const auto& part) { return is_sound(part, limit); };
    if constexpr (std::is_floating_point_v<T>) {
        return std::abs(value) <= limit;
    } else if constexpr (std::is_same_v<T, Quaternion>) {
        return std::abs(dot(value, value) - 1) < 0.01F;
    } else if constexpr (requires { value.begin(); }) {
        return std::ranges::all_of(value, sound);
    } else if constexpr (requires { value.has_value(); }) {
        return !value || sound(*value);
    } else if constexpr (std::is_aggregate_v<T> && !std::is_empty_v<T>) {
        bool all = true;
        boost::pfr::for_each_field(value, [&](const auto& field) { all = all && sound(field); });
        return all;
    } else {
        return true;
    }
}

/// Far beyond where any body can get, and near enough that sums and squares of positions are finite.
constexpr float farthest_stored_position = 1e15F;

/// The ids in use in an array that reuses its places.
class LiveIds {
public:
    LiveIds() = default;
    /// Also blanks the free places, as freeing them does.
    template <class T>
    LiveIds(TrackedArray<T>& items, const TrackedArray<std::uint32_t>& free, const char* part)
        : live_(items.size(), true) {
        for (const std::uint32_t id : free) {
            require(has(id), part);
            live_[id] = false;
            items[id] = T{};
        }
        for (std::uint32_t id = 0; id < live_.size(); ++id) {
            if (live_[id]) ids_.push_back(id);
        }
    }

    bool has(std::uint32_t id) const { return id < live_.size() && live_[id]; }
    /// Whether all have a place, used or not.
    bool covers(std::span<const std::uint32_t> ids) const {
        return std::ranges::all_of(ids, [&](std::uint32_t id) { return id < live_.size(); });
    }
    std::size_t size() const { return ids_.size(); }
    auto begin() const { return ids_.begin(); }
    auto end() const { return ids_.end(); }

private:
    std::vector<bool> live_;
    std::vector<std::uint32_t> ids_;
};

/// Sees to it that each live id has exactly one owner.
class Claims {
public:
    Claims(std::vector<bool> live, const char* part) : unclaimed_(std::move(live)), part_(part) {}
    Claims(const LiveIds& live, const char* part) : part_(part) {
        for (const std::uint32_t id : live) {
            unclaimed_.resize(id);
            unclaimed_.push_back(true);
        }
    }

    void claim(std::uint32_t id) {
        require(id < unclaimed_.size() && unclaimed_[id], part_);
        unclaimed_[id] = false;
    }
    void require_all_claimed() const { require(std::ranges::count(unclaimed_, true) == 0, part_); }

private:
    std::vector<bool> unclaimed_;
    const char* part_;
};

}  // namespace sabot::core
