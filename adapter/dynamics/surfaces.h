#pragma once

#include <algorithm>

#include "adapter/definitions.h"

// What Unity makes of two surfaces that touch.

namespace sabot::adapter {

inline float combine(Combine mode, float a, float b) {
    switch (mode) {
        case Combine::Minimum:
            return core::lesser(a, b);
        case Combine::Multiply:
            return a * b;
        case Combine::Maximum:
            return core::greater(a, b);
        case Combine::Average:
            break;
    }
    return (a + b) / 2;
}

/// Its static friction is at least its dynamic one.
inline Surface combined(const Surface& a, const Surface& b) {
    const Combine friction = std::max(a.friction_combine, b.friction_combine);
    const Combine bounce = std::max(a.bounce_combine, b.bounce_combine);
    const float dynamic_friction = combine(friction, a.dynamic_friction, b.dynamic_friction);
    return {core::greater(combine(friction, a.static_friction, b.static_friction), dynamic_friction),
            dynamic_friction,
            combine(bounce, a.bounciness, b.bounciness),
            combine(friction, a.rolling_friction, b.rolling_friction),
            friction,
            bounce};
}

/// Multiplies the friction of a patch of contact. Unity's default gives each of two anchors the whole load,
/// which doubles it wherever there are several points.
constexpr float friction_scale(const Settings& settings, int point_count) {
    return point_count > 1 && !settings.improved_patch_friction ? 2.F : 1.F;
}

}  // namespace sabot::adapter
