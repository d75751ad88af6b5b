#pragma once

#include "narrowphase/prism.h"

namespace sabot::adapter {

/// A mesh's triangle in a working frame, and its prism: the space straight above and below it.
struct Facet {
    std::uint32_t first_edge = 0;
    std::array<Vector3, 3> corners;
    Vector3 normal;
    /// The prism's wall over each edge, with a unit normal.
    std::array<Plane, 3> walls;

    /// How far a point is outside each wall.
    Vector3 outside(Vector3 point) const {
        const auto beyond = [&](int i) { return dot(point, walls[i].normal) - walls[i].offset; };
        return {beyond(0), beyond(1), beyond(2)};
    }
    void clip(const Feature& feature, float margin, PointList& points) const {
        // Most triangles near a capsule are beside its axis.
        const Polygon& ends = feature.corners;
        if (ends.size() == 2 && core::largest(core::lesser(outside(ends[0]), outside(ends[1]))) > 0) return;
        Prism{corners, walls, normal, {normal, dot(corners[0], normal)}}.clip(feature, margin, points);
    }
};

/// Ground is gentle if it slopes by less than 25 degrees against a face.
constexpr float cos_gentle_ground = 0.9F;

/// What of a small triangle is under a large face.
struct PartUnderFace {
    struct Spot {
        Vector3 position;
        /// Up to the face.
        float gap = 0;
    };

    /// Its corners, the first of which is the nearest to the face. One of them may repeat.
    std::array<Spot, 4> spots;
    Vector3 face_normal;
    /// If the first is where an edge passes under the face's rim: at right angles to both. Else zero.
    Vector3 across_edges;
};

/// Whether a shape of this size, whose lowest point is in a triangle's prism by `-outside` and over it by
/// `gap`, has a shorter way out across the rim. A plank on a trestle is just under the top of its side, and
/// far behind that side.
constexpr bool may_leave_by_rim(float size, float gap, float outside) { return gap < outside - 2e-3F * size; }

}  // namespace sabot::adapter
