#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/tracked_array.h"

namespace sabot::adapter {

using core::TrackedArray;

/// The id of nothing.
constexpr std::uint32_t none = ~0U;

/// An array whose indices are stable ids. Freed ids are reused, latest first. Like a TrackedArray, a copy
/// is frozen, and is read with `at`.
template <class T>
class Pool {
public:
    /// One more than the highest id ever given out.
    std::uint32_t extent() const { return static_cast<std::uint32_t>(items_.size()); }
    std::size_t count() const { return items_.size() - free_.size(); }
    T& operator[](std::uint32_t id) { return items_[id]; }
    const T& operator[](std::uint32_t id) const { return items_[id]; }
    const T& at(std::uint32_t id) const { return items_.at(id); }
    T* data_for(const auto& groups, auto ids_of) { return items_.data_for(groups, ids_of); }
    void for_differences(const Pool& other, const auto& visit) {
        items_.for_differences(other.items_, visit);
    }

    std::uint32_t allocate() {
        if (free_.empty()) {
            items_.resize(items_.size() + 1);
            free_.reserve(items_.capacity());
            return extent() - 1;
        }
        return free_.take_back();
    }

    void release(std::uint32_t id) {
        items_[id] = {};
        free_.push_back(id);
    }

    void transfer(auto& archive) { archive(items_, free_); }

private:
    TrackedArray<T> items_;
    TrackedArray<std::uint32_t> free_;
};

/// Ids in the order in which they were first added.
class IdSet {
public:
    const std::vector<std::uint32_t>& ids() const { return ids_; }

    void add(std::uint32_t id) {
        if (id >= added_.size()) added_.resize(id + std::size_t{1});
        if (std::exchange(added_[id], std::uint8_t{1}) == 0) ids_.push_back(id);
    }

    void clear() {
        for (const std::uint32_t id : ids_) added_[id] = 0;
        ids_.clear();
    }

    void transfer(auto& archive) { archive(ids_, added_); }
    /// For one that was read from bytes.
    bool is_whole() const {
        return std::ranges::all_of(ids_, [&](std::uint32_t id) { return id < added_.size(); });
    }

private:
    std::vector<std::uint32_t> ids_;
    TrackedArray<std::uint8_t> added_;
};

/// Removes an item by moving the last into its place, and tells `renumber` of that one.
template <class T, class Renumber>
void swap_remove(std::vector<T>& items, std::uint32_t index, const Renumber& renumber) {
    renumber(items.back(), index);
    items[index] = items.back();
    items.pop_back();
}

/// An item's place in a doubly linked list of ids.
struct Links {
    std::uint32_t previous = none;
    std::uint32_t next = none;
};

/// `links_of` gives the `Links` of an id.
template <class LinksOf>
void push_front(std::uint32_t& first, std::uint32_t id, const LinksOf& links_of) {
    links_of(id) = {none, first};
    if (first != none) links_of(first).previous = id;
    first = id;
}

template <class LinksOf>
void unlink(std::uint32_t& first, std::uint32_t id, const LinksOf& links_of) {
    const Links links = std::exchange(links_of(id), {});
    (links.previous == none ? first : links_of(links.previous).next) = links.next;
    if (links.next != none) links_of(links.next).previous = links.previous;
}

/// The same for (a, b) and (b, a), and never zero if they differ.
constexpr std::uint64_t pair_key(std::uint32_t a, std::uint32_t b) {
    return a < b ? std::uint64_t{a} << 32 | b : std::uint64_t{b} << 32 | a;
}

/// A set of non-zero keys, by linear probing.
class KeySet {
public:
    bool contains(std::uint64_t key) const { return slots_[find(key)] == key; }

    /// The key must be absent.
    void insert(std::uint64_t key) {
        if (2 * ++count_ > slots_.size()) {
            for (const std::uint64_t old : std::exchange(slots_, Slots(2 * slots_.size()))) {
                if (old != 0) slots_[find(old)] = old;
            }
        }
        slots_[find(key)] = key;
    }

    /// The key must be present. Later keys move back to close the gap.
    void erase(std::uint64_t key) {
        --count_;
        std::size_t gap = find(key);
        for (std::size_t i = (gap + 1) & mask(); slots_[i] != 0; i = (i + 1) & mask()) {
            if (((i - home(slots_[i])) & mask()) < ((i - gap) & mask())) continue;
            slots_[gap] = slots_[i];
            gap = i;
        }
        slots_[gap] = 0;
    }

    void transfer(auto& archive) { archive(slots_, count_); }

private:
    using Slots = TrackedArray<std::uint64_t>;

    std::size_t mask() const { return slots_.size() - 1; }
    std::size_t home(std::uint64_t key) const {
        key *= 0x9E3779B97F4A7C15;
        return ((key ^ key >> 32) * 0x9E3779B97F4A7C15 >> 32) & mask();
    }
    std::size_t find(std::uint64_t key) const {
        std::size_t i = home(key);
        while (slots_[i] != 0 && slots_[i] != key) i = (i + 1) & mask();
        return i;
    }

    Slots slots_ = Slots(16);
    std::size_t count_ = 0;
};

}  // namespace sabot::adapter
