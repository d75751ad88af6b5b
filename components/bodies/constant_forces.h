#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// For a step that has failed, since the next will queue them again.
void take_back_constant_forces(WorldState& state);

}  // namespace sabot::detail
