#pragma once

#include "state/saving.h"

namespace sabot::detail {

extern const Saving rigidbody_saving;

/// Has the body woken when edits are next sent, for an edit that a rebuilt world has received early. It may
/// be none.
void rouse(WorldState& state, Index body);

}  // namespace sabot::detail
