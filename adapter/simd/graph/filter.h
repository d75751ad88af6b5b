#pragma once

#include "dynamics/filter.h"
#include "simd/state/state.h"

namespace sabot::adapter::simd {

/// Whether the shapes' bodies, layers and exceptions let them meet, be it in a contact or a trigger.
bool may_collide(const State& state, ShapeId a, ShapeId b);

}  // namespace sabot::adapter::simd
