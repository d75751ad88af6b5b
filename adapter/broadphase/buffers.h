#pragma once

#include <vector>

namespace sabot::adapter {

/// Leaves room to spare, so that a size that wavers from frame to frame stops allocating.
template <class T>
void resize_with_room(std::vector<T>& items, std::size_t size) {
    if (size > items.capacity()) items.reserve(size + size / 2);
    items.resize(size);
}

template <class... Vectors>
std::size_t bytes_of(const Vectors&... vectors) {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

}  // namespace sabot::adapter
