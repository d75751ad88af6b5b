#pragma once

#include <cstddef>
#include <memory>

#include "core/growing_vector.h"

namespace sabot::adapter::simd {

/// Uninitialised memory that only grows, for blocks that are written before they are read.
template <class T>
class Scratch {
public:
    T* with_room_for(std::size_t count) {
        if (count > capacity_) {
            core::discard_pages(items_.get(), capacity_ * sizeof(T));
            capacity_ = 0;
            items_.reset();
            items_ = std::make_unique_for_overwrite<T[]>(2 * count);
            capacity_ = 2 * count;
        }
        return items_.get();
    }

private:
    std::unique_ptr<T[]> items_;
    std::size_t capacity_ = 0;
};

}  // namespace sabot::adapter::simd
