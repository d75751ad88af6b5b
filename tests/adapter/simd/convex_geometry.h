#pragma once

#include <algorithm>

#include "adapter/geometry.h"

namespace sabot::test {

/// Each type reads as much of `size` as it needs. A hull wraps that many directions, scaled by it.
template <class NextDirection>
adapter::Geometry convex_geometry(adapter::ShapeType type, Vector3 size, int hull_points,
                                  NextDirection next) {
    using namespace adapter;
    switch (type) {
        case ShapeType::Sphere:
            return sphere_geometry(size.x);
        case ShapeType::Capsule:
            return capsule_geometry(size.x, size.y);
        case ShapeType::Box:
            return box_geometry(size);
        case ShapeType::Cylinder:
            return cylinder_geometry(size.x, size.y);
        case ShapeType::Cone:
            return cone_geometry(size.x, size.y);
        default:
            break;
    }
    std::vector<Vector3> points(hull_points);
    std::ranges::generate(points, next);
    return MeshCooker().hull(Mesh(points, {}), size);
}

}  // namespace sabot::test
