#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace sabot::core {

/// Lets the system take back the pages of a large block whose contents no longer matter.
void discard_pages(void* block, std::size_t size) noexcept;

template <class T>
struct DiscardingAllocator {
    using value_type = T;

    DiscardingAllocator() = default;
    template <class Other>
    explicit DiscardingAllocator(DiscardingAllocator<Other> /*other*/) {}

    T* allocate(std::size_t count) { return std::allocator<T>().allocate(count); }
    void deallocate(T* items, std::size_t count) noexcept {
        discard_pages(items, count * sizeof(T));
        std::allocator<T>().deallocate(items, count);
    }

    friend bool operator==(DiscardingAllocator, DiscardingAllocator) = default;
};

/// For what grows with the world. The blocks that it outgrows are too small for its like, so in the heap they
/// would stay resident and unused.
template <class T>
using GrowingVector = std::vector<T, DiscardingAllocator<T>>;

}  // namespace sabot::core
