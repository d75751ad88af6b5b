#pragma once

#include <array>

#include "core/precise.h"

// The inner step of every search by GJK.

namespace sabot::adapter {

/// Up to four points of one shape less points of another.
using Simplex = std::array<Precise, 4>;

/// The part of a simplex that is nearest to the origin.
struct Nearest {
    Precise point;
    /// A bit for each corner that it needs. None if the origin is inside.
    unsigned corners = 0;
};

/// Of its first `count` corners.
Nearest nearest_on(const Simplex& simplex, int count);

/// Mixes `values`, one for each corner, in the shares in which the corners make up the nearest point. That
/// must need all of the first `count`.
Precise blend_at_nearest(const Simplex& simplex, int count, const Simplex& values);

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
