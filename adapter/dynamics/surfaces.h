#pragma once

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

/// Multiplies the friction of a patch of contact. Unity's default gives each of two anchors the whole load,
/// which doubles it wherever there are several points.
constexpr float friction_scale(const Settings& settings, int point_count) {
    return point_count > 1 && !settings.improved_patch_friction ? 2.F : 1.F;
}

}  // namespace sabot::adapter
