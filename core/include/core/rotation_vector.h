#pragma once

#include "core/geometry.h"
#include "core/portable_math.h"

namespace sabot::core {

/// The rotation about `turn` by its length.
inline Quaternion rotation_by(Vector3 turn) {
    const float h2 = sqr_magnitude(turn) / 4;
    float cosine = 0;
    float factor = 0;
    if (h2 < 0.04F) {
        // Below 23 degrees these series are exact to the last bit or two.
        cosine = 1 - h2 * (1.F / 2 - h2 * (1.F / 24 - h2 * (1.F / 720)));
        factor = 0.5F - h2 * (1.F / 12 - h2 * (1.F / 240));
    } else {
        const float half_angle = std::sqrt(h2);
        const auto [sin, cos] = portable::sin_cos(half_angle);
        cosine = cos;
        factor = sin / (2 * half_angle);
    }
    return {turn.x * factor, turn.y * factor, turn.z * factor, cosine};
}

/// The axis of a rotation times its angle, the shorter way round.
inline Vector3 rotation_vector(Quaternion q) {
    const Vector3 axis{q.x, q.y, q.z};
    const float sine = magnitude(axis);
    const float factor = sine > 1e-3F ? 2 * portable::atan2(sine, std::abs(q.w)) / sine : 2;
    return axis * (q.w < 0 ? -factor : factor);
}

}  // namespace sabot::core
