#pragma once

#include "narrowphase/gjk.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {

/// Finds a mesh's triangles near a convex shape, and gives them in the world.
class PlacedMesh {
public:
    explicit PlacedMesh(const PlacedShape& shape) : shape_(shape), axes_(precise_axes(shape.rotation)) {}

    /// In the order of the source mesh, which is the wrong way round if `is_mirrored`.
    std::array<Precise, 3> corners(std::uint32_t triangle) const {
        return placed(shape_.mesh->corners(triangle));
    }
    std::array<Precise, 3> placed(const TriangleMesh::Corners& corners) const {
        const auto in_world = [&](Vector3 corner) {
            const Vector3 v = scale(corner, shape_.extents);
            return widened(shape_.position) + (axes_[0] * v.x + axes_[1] * v.y + axes_[2] * v.z);
        };
        return {in_world(corners[0]), in_world(corners[1]), in_world(corners[2])};
    }
    bool is_mirrored() const { return adapter::is_mirrored(shape_.extents); }

    /// The bounds of a convex shape and a margin, in the mesh's own unscaled frame.
    Bounds region_of(const PlacedShape& shape, float margin) const {
        PlacedShape convex = shape;
        const Quaternion to_local = inverse(shape_.rotation);
        convex.position = to_local * (convex.position - shape_.position);
        convex.rotation = to_local * convex.rotation;
        const float rounding =
            2e-6F * (core::largest(core::absolute(convex.position)) + bounding_radius(convex));
        return unscaled(core::padded(bounds_of(convex), margin + rounding), shape_.extents);
    }
    Vector3 local_direction(Vector3 direction) const {
        return core::divide(inverse(shape_.rotation) * direction, shape_.extents);
    }

private:
    const PlacedShape& shape_;
    std::array<Precise, 3> axes_;
};

}  // namespace sabot::adapter
