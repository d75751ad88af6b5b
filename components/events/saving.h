#pragma once

#include "state/saving.h"

// Who touches whom, and what else events carry from one step to the next.

namespace sabot::detail {

void save_events(const WorldState& state, Description& description);
void resume_events(WorldState& state, const Description& description, adapter::Handover& handover);

}  // namespace sabot::detail
