#pragma once

#include <array>

#include "core/precise.h"

// The inner step of every search by GJK, for Vector3 and for Precise.

namespace sabot::adapter {

/// Up to four points of one shape less points of another.
template <class Vector>
using SimplexOf = std::array<Vector, 4>;
using Simplex = SimplexOf<Precise>;

/// The part of a simplex that is nearest to the origin.
template <class Vector>
struct Nearest {
    Vector point;
    /// A bit for each corner that it needs. None if the origin is inside.
    unsigned corners = 0;
};

/// Of its first `count` corners.
template <class Vector>
Nearest<Vector> nearest_on(const SimplexOf<Vector>& simplex, int count);

/// Mixes `values`, one for each corner, in the shares in which the corners make up the nearest point. That
/// must need all of the first `count`.
template <class Vector>
Vector blend_at_nearest(const SimplexOf<Vector>& simplex, int count, const SimplexOf<Vector>& values);

/// Moves the corners that are needed to the front of each list, and returns how many they are.
int keep_corners(unsigned corners, auto&... lists) {
    int count = 0;
    for (int i = 0; i < 4; ++i) {
        ((lists[count] = lists[i]), ...);
        count += static_cast<int>(corners >> i & 1);
    }
    return count;
}

}  // namespace sabot::adapter
