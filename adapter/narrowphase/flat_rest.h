#pragma once

#include <optional>

#include "narrowphase/convex.h"

namespace sabot::adapter {

/// A step that is no higher than this is a seam to the body.
inline float flush_for(const PlacedShape& body) {
    return core::lesser(inner_radius(body) / 4, 1e-3F) + 4e-7F * core::largest(core::absolute(body.position));
}

/// The normal of the shape's face that lies on three or more of the patch's points, if one does. Slopes that
/// lead down from those points have other normals, but they do not bear the face.
inline std::optional<Vector3> face_lying_on(const Convex& shape, const Patch& patch, float flush) {
    if (patch.count < 3 || !shape.has_faces()) return std::nullopt;
    const std::span points = std::span(patch.points).first(patch.count);
    const float deepest = std::ranges::min(points, {}, &ContactPoint::separation).separation;
    const float widest = core::lesser(deepest + core::lesser(5e-4F * shape.size(), flush / 2), flush);
    SmallList<Vector3, Patch::max_points> bearing;
    for (const ContactPoint& point : points) bearing.add_if(point.separation <= widest, point.position);
    if (bearing.size() < 3) return std::nullopt;
    const Vector3 area = cross(bearing[1] - bearing[0], bearing[bearing.size() - 1] - bearing[0]);
    if (magnitude(area) < 0.1F * core::square(shape.size())) return std::nullopt;
    const Vector3 normal = shape.face_normal(patch.normal, shape.hull_face(patch.normal));
    return dot(normal, patch.normal) > cos_five_degrees ? std::optional(normal) : std::nullopt;
}

}  // namespace sabot::adapter
