#pragma once

#include <cmath>

#include "shapes/hull.h"

// The support mapping. Contacts use it with Vector3, and queries with Precise.

namespace sabot::adapter {

/// The unit vector away from the Y axis that is nearest to `direction`, or X if that leans less than
/// `dead_zone`.
template <class Vector>
Vector radial(Vector direction, float dead_zone = 0) {
    const Vector flat{direction.x, 0, direction.z};
    const auto length = magnitude(flat);
    return length > dead_zone + 1e-18F ? Vector{flat.x / length, 0, flat.z / length} : Vector{1, 0, 0};
}

/// The farthest point along `direction` of a convex shape without its radius, in its own frame.
template <class Vector>
Vector support_of_core(ShapeType type, Vector extents, const Hull* hull, Vector direction) {
    if (type == ShapeType::Hull) return hull->support(direction);
    const auto height = std::copysign(extents.y, direction.y);
    // The cores of spheres and capsules are boxes with no width.
    if (type <= ShapeType::Box)
        return {std::copysign(extents.x, direction.x), height, std::copysign(extents.z, direction.z)};
    const Vector spoke = radial(direction) * extents.x;
    if (type == ShapeType::Cylinder) return spoke + Vector{0, height, 0};
    const Vector tip{0, extents.y, 0};
    const Vector rim = spoke - tip;
    return dot(tip - rim, direction) > 0 ? tip : rim;
}

/// Of corners that tie, the first.
template <class Vector>
Vector support_of_triangle(const std::array<Vector, 3>& corners, Vector direction) {
    const Vector along{dot(corners[0], direction), dot(corners[1], direction), dot(corners[2], direction)};
    return corners[along.x >= along.y && along.x >= along.z ? 0 : along.y >= along.z ? 1 : 2];
}

}  // namespace sabot::adapter
