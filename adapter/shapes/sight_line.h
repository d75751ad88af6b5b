#pragma once

#include "broadphase/box_cast.h"

namespace sabot::adapter {

/// A ray, and two directions across it on which corners are projected before any edge is tested. So two
/// triangles agree exactly about the edge they share (Woop, Benthin and Wald, "Watertight Ray/Triangle
/// Intersection", 2013). Whoever tests several at once must round as `weights_of` does.
struct SightLine {
    /// Of each corner, the area that the ray spans with the other two. The ray's line pierces the triangle
    /// if none is negative, from the front, or if none is positive.
    Vector3 weights_of(const std::array<Vector3, 3>& corners) const {
        const Vector3 a = corners[0] - cast.origin;
        const Vector3 b = corners[1] - cast.origin;
        const Vector3 c = corners[2] - cast.origin;
        return cross({dot(a, up), dot(b, up), dot(c, up)}, {dot(a, right), dot(b, right), dot(c, right)});
    }

    /// As wide as the projection's rounding.
    BoxCast cast;
    Vector3 right;
    Vector3 up;
};

}  // namespace sabot::adapter
