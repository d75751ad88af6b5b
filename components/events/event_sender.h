#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// Lists the events of the step just taken and calls their handlers.
void send_events(WorldState& state);

/// Tells the owners of the joints that broke in the last step, and destroys those.
void send_joint_breaks(WorldState& state);

}  // namespace sabot::detail
