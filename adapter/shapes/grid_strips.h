#pragma once

#include <hwy/base.h>

#include <utility>

#include "broadphase/box_cast.h"

// A cast crosses a grid of unit cells a strip at a time, along whichever of X and Z it covers faster.

namespace sabot::adapter {

/// The cells of one row or column that a cast may touch, and the part of the cast that is over them.
struct Strip {
    int index;
    int first, last;
    float entry, exit;
};

inline bool runs_along_x(const BoxCast& cast) {
    return std::abs(cast.direction.x) > std::abs(cast.direction.z);
}

/// Its extents, with room for rounding.
HWY_INLINE Vector3 reach_of(const BoxCast& cast) {
    return cast.extents + core::splat(1e-4F) + core::absolute(cast.origin) * 1e-6F;
}

/// `visit(strip, distance)` returns the distance that still matters. The grid's bounds start at zero in X and
/// Z.
template <int Major, int Minor, class Visit>
HWY_INLINE void cross_strips(const BoxCast& cast, const Bounds& grid, const Visit& visit) {
    using namespace core;
    const Slabs slabs(cast);
    float start = 0;
    float end = cast.distance;
    for (int axis = 0; axis < 3; ++axis) {
        start = greater(start, slabs.entry(axis, grid.min[axis], grid.max[axis]));
        end = lesser(end, slabs.exit(axis, grid.min[axis], grid.max[axis]));
    }
    if (!(start <= end)) return;

    const Vector3 reach = reach_of(cast);
    const auto cells_swept = [&](int axis, float from, float to) {
        const float a = cast.origin[axis] + cast.direction[axis] * from;
        const float b = cast.origin[axis] + cast.direction[axis] * to;
        const float last = grid.max[axis] - 1;
        return std::pair(static_cast<int>(clamped(lesser(a, b) - reach[axis], 0, last)),
                         static_cast<int>(clamped(greater(a, b) + reach[axis], 0, last)));
    };

    const auto [lowest, highest] = cells_swept(Major, start, end);
    const auto falls = static_cast<int>(slabs.entry_side(Major));
    int index = lowest + falls * (highest - lowest);
    for (int left = highest - lowest; left >= 0; --left, index += 1 - 2 * falls) {
        const auto low = static_cast<float>(index);
        const float entry = greater(start, slabs.entry(Major, low, low + 1));
        if (entry > end) return;
        const float exit = clamped(slabs.exit(Major, low, low + 1), entry, end);
        const auto [first, last] = cells_swept(Minor, entry, exit);
        end = visit(Strip{index, first, last, entry, exit}, end);
    }
}

}  // namespace sabot::adapter
