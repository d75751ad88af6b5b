#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// Hands the changes of `World::modify_contacts` to the back end, for the step that it is about to take.
void send_contact_edits(WorldState& state, float delta_time);

}  // namespace sabot::detail
