#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

namespace sabot::core {

/// A set of indices that many threads can add to at once. Listing it skips each unmarked group of 64 at the
/// price of one byte.
class ChangeMarks {
public:
    /// Makes room for the indices below `count`.
    void cover(std::size_t count) {
        if (count > marks_.size()) grow(count);
    }

    void mark(std::size_t index) {
        // Threads that only look do not take the cache line from each other.
        if (std::atomic_ref(marks_[index]).load(std::memory_order_relaxed) != 0) return;
        std::atomic_ref(marks_[index]).store(1, std::memory_order_relaxed);
        std::atomic_ref(groups_[index / group_size]).store(1, std::memory_order_relaxed);
    }

    // These are for one thread, and pass over the indices from `end` on.

    /// True if any of them was not marked.
    bool mark(std::span<const std::uint32_t> indices, std::size_t end);
    void unmark(std::span<const std::uint32_t> indices, std::size_t end);
    /// In ascending order. It lasts until the next call.
    std::span<const std::uint32_t> list(std::size_t end);

    void clear();

private:
    static constexpr std::size_t group_size = 64;

    void grow(std::size_t count);
    template <class Visit>
    void for_marked_groups(const Visit& visit);

    std::vector<std::uint8_t> marks_;
    std::vector<std::uint8_t> groups_;
    std::vector<std::uint32_t> list_;
};

}  // namespace sabot::core
