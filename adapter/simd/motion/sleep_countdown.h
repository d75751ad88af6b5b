#pragma once

#include "simd/state/bodies.h"

namespace sabot::adapter::simd {

/// Advances a dynamic body's countdown by Unity's rule. True once it has run out.
bool count_down_to_sleep(Body& body, BodyNode& node, Velocity& drift, const Velocity& motion,
                         float delta_time);

}  // namespace sabot::adapter::simd
