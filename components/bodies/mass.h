#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// The body's mass properties, with the automatic ones brought up to date from its colliders.
const adapter::MassProperties& mass_properties(WorldState& state, Index body);

}  // namespace sabot::detail
