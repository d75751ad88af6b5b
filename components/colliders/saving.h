#pragma once

#include "state/saving.h"

namespace sabot::detail {

/// The ignored pairs, which colliders have edits that the next step is to follow up, and where physics has
/// those whose Transforms it has yet to follow.
void save_colliders(const WorldState& state, Description& description);
/// The handover must have its touches, and the objects their edits.
void resume_colliders(WorldState& state, const Description& description, adapter::Handover& handover);

}  // namespace sabot::detail
