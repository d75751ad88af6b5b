#pragma once

#include "narrowphase/clipping.h"

namespace sabot::adapter {

/// A mesh's triangle in a working frame, and its prism: the space straight above and below it.
struct Facet {
    std::uint32_t first_edge = 0;
    std::array<Vector3, 3> corners;
    Vector3 normal;
    /// The prism's wall over each edge, as an outward unit normal and its product with the wall's points.
    core::Matrix3 walls;
    Vector3 wall_offsets;

    /// How far a point is outside each wall.
    Vector3 outside(Vector3 point) const { return unrotate(walls, point) - wall_offsets; }

    /// Adds the corners of what is in the prism of a feature, where they are within `margin` of the triangle.
    /// Most features miss the prism or cross only one wall, and this finds out before doing any clipping.
    void clip(const Feature& feature, float margin, PointList& points) const {
        Vector3 least = core::splat(core::infinity);
        Vector3 most = -least;
        for (const Vector3 corner : feature.corners) {
            least = core::lesser(least, outside(corner));
            most = core::greater(most, outside(corner));
        }
        if (core::largest(least) > 0) return;

        Clipper clipper(feature.corners);
        for (int edge = 0; edge < 3; ++edge) {
            const Vector3 wall = walls[edge];
            const float offset = wall_offsets[edge];
            if (most[edge] > 0) clipper.cut([&](Vector3 p) { return dot(p, wall) - offset; });
        }
        const float floor = dot(corners[0], normal) + feature.radius;
        for (const Vector3 corner : clipper.polygon()) {
            const float separation = dot(corner, normal) - floor;
            points.add_if(separation <= margin,
                          {corner - normal * (feature.radius + separation / 2), separation});
        }
    }
};

/// Whether a shape of this size, whose lowest point is in a triangle's prism by `-outside` and over it by
/// `gap`, has a shorter way out across the rim. A plank on a trestle is just under the top of its side, and
/// far behind that side.
constexpr bool may_leave_by_rim(float size, float gap, float outside) { return gap < outside - 2e-3F * size; }

}  // namespace sabot::adapter
