#pragma once

#include <array>

#include "core/geometry.h"

namespace sabot::adapter {

inline Vector3 blend(const std::array<Vector3, 3>& corners, Vector3 weights) {
    return corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z;
}

/// The weights of the corners at the point of a triangle that is nearest to `point`. A segment has its second
/// corner twice, and the third gets no weight.
inline Vector3 nearest_weights(Vector3 point, const std::array<Vector3, 3>& corners) {
    const Vector3 u = corners[1] - corners[0];
    const Vector3 v = corners[2] - corners[0];
    const Vector3 normal = cross(u, v);
    const bool has_area = sqr_magnitude(normal) > 1e-6F * sqr_magnitude(u) * sqr_magnitude(v);
    if (has_area) {
        const float second = dot(cross(point - corners[0], v), normal) / sqr_magnitude(normal);
        const float third = dot(cross(u, point - corners[0]), normal) / sqr_magnitude(normal);
        if (second >= 0 && third >= 0 && second + third <= 1) return {1 - second - third, second, third};
    }
    Vector3 best{1, 0, 0};
    float least = core::infinity;
    for (int from = 0; from < (corners[1] == corners[2] ? 1 : 3); ++from) {
        const int to = (from + 1) % 3;
        const Vector3 edge = corners[to] - corners[from];
        const float along = core::clamped(dot(point - corners[from], edge) / sqr_magnitude(edge), 0, 1);
        const float distance = sqr_magnitude(corners[from] + edge * along - point);
        if (!(distance < least)) continue;
        least = distance;
        best = core::unit_axis(from) * (1 - along) + core::unit_axis(to) * along;
    }
    return best;
}

}  // namespace sabot::adapter
