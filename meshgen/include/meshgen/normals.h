#pragma once

#include "core/precise.h"

namespace sabot::meshgen {

/// Zero stays zero.
inline Precise unit(Precise v) { return dot(v, v) > 0 ? v * (1 / magnitude(v)) : Precise{}; }

/// Along the triangle's normal, and twice as long as its area.
constexpr Precise twice_area(Vector3 a, Vector3 b, Vector3 c) {
    return cross(widened(b) - widened(a), widened(c) - widened(a));
}

}  // namespace sabot::meshgen
