#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// The body's mass properties, with the automatic ones brought up to date from its colliders.
const adapter::MassProperties& mass_properties(WorldState& state, Index body);

/// What a unit mass at `offset` adds to an inertia tensor.
core::Matrix3 parallel_axis_term(Vector3 offset);

}  // namespace sabot::detail
