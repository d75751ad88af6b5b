#pragma once

#include "shapes/hull.h"
#include "shapes/placed_shape.h"

namespace sabot::adapter {

/// A box with a skin that holds a convex shape, on the shape's own axes.
struct Envelope {
    explicit Envelope(const PlacedShape& shape)
        : half(shape.extents), radius(shape.radius), is_exact(shape.type <= ShapeType::Box) {
        if (shape.type != ShapeType::Hull) return;
        center = shape.hull->bounds().center();
        half = shape.hull->bounds().size() / 2;
    }

    /// No less than the distance from the shape's origin to its farthest point.
    float size() const { return dot(core::absolute(center) + half, core::splat(1)) + radius; }
    /// How far it reaches along a unit vector.
    float reach(Vector3 direction) const {
        return dot(center, direction) + dot(half, core::absolute(direction)) + radius;
    }

    Vector3 center;
    Vector3 half;
    float radius;
    /// Whether it is the shape itself.
    bool is_exact;
};

}  // namespace sabot::adapter
