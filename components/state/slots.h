#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "core/tracked_array.h"

// Records refer to each other by index, so that a copy of the arrays is a copy of the world.

namespace sabot::detail {

using core::TrackedArray;

using Index = std::uint32_t;
constexpr Index none = UINT32_MAX;

/// A handle's id: its generation in the high half and its index in the low. 0 is nothing.
using Id = std::uint64_t;
constexpr Index index_in(Id id) { return static_cast<Index>(id); }
constexpr std::uint32_t generation_in(Id id) { return static_cast<std::uint32_t>(id >> 32); }

/// An array that reuses the places of removed items. Adding one invalidates references, never indices.
/// Like a TrackedArray, a copy is frozen: of its items, it can tell only how many and which it `holds`.
template <class T>
class Slots {
public:
    /// The generation, which must not be 0, tells this item from others that have had its place.
    Index add(T item, std::uint32_t generation = 1) {
        if (free_.empty()) {
            items_.push_back(std::move(item));
            generations_.push_back(generation);
            return end() - 1;
        }
        const Index index = free_.take_back();
        items_[index] = std::move(item);
        generations_[index] = generation;
        return index;
    }

    /// Leaves a default item in the place, so that stale indices in work lists find nothing to do.
    void remove(Index index) {
        items_[index] = T{};
        generations_[index] = 0;
        free_.push_back(index);
    }

    T& operator[](Index index) { return items_[index]; }
    const T& operator[](Index index) const { return items_[index]; }
    /// 0 for a free place.
    std::uint32_t generation(Index index) const { return generations_[index]; }
    bool holds(Index index, std::uint32_t generation) const {
        return index < end() && generations_.at(index) == generation;
    }
    Id id(Index index) const { return Id{generations_[index]} << 32 | index; }
    bool holds(Id id) const { return generation_in(id) != 0 && holds(index_in(id), generation_in(id)); }
    Index end() const { return static_cast<Index>(items_.size()); }
    std::size_t count() const { return items_.size() - free_.size(); }

    void for_differences(const Slots& other, const auto& visit) {
        items_.for_differences(other.items_, visit);
    }

    /// The last is the next to be given out.
    std::vector<Index> free_places() const { return free_.to_vector(); }
    /// For one that has had no items. The places must be the numbers below their count, in any order.
    void start_with_free_places(const std::vector<Index>& places) {
        items_.resize(places.size());
        generations_.resize(places.size());
        free_ = TrackedArray(places);
    }

    void transfer(auto& archive) { archive(items_, generations_, free_); }

private:
    TrackedArray<T> items_;
    TrackedArray<std::uint32_t> generations_;
    TrackedArray<Index> free_;
};

/// An item's place in a List. The first item's `previous` is the last, which saves storing a tail.
struct Links {
    Index next = none;
    Index previous = none;
};

/// An ordered list threaded through the items of one Slots. `links` picks an item's Links: it is a pointer to
/// a member, or a function object where the list's owner may not know the type of the items.
template <auto links>
class List {
public:
    static auto& links_of(auto& item) { return std::invoke(links, item); }

    Index first() const { return first_; }
    bool empty() const { return first_ == none; }

    void append(auto& slots, Index index) {
        if (empty()) {
            first_ = index;
            links_of(slots[index]) = {none, index};
            return;
        }
        Index& last = links_of(slots[first_]).previous;
        links_of(slots[last]).next = index;
        links_of(slots[index]) = {none, last};
        last = index;
    }

    void remove(auto& slots, Index index) {
        const auto [next, previous] = links_of(slots[index]);
        links_of(slots[next == none ? first_ : next]).previous = previous;
        (index == first_ ? first_ : links_of(slots[previous]).next) = next;
    }

    /// `visit` may remove the item that it is given.
    template <class Visit>
    void for_each(const auto& slots, Visit visit) const {
        for (Index at = first_; at != none;) visit(std::exchange(at, links_of(slots[at]).next));
    }

private:
    Index first_ = none;
};

}  // namespace sabot::detail
