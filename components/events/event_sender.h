#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// Lists the events of the step just taken and calls their handlers.
void send_events(WorldState& state);
/// Destroys the objects that were given to `destroy_after_step`.
void destroy_doomed(WorldState& state);

}  // namespace sabot::detail
