// Things that work, for random edits to start from. None is ever refused.
#pragma once

#include "actions/turn.h"

namespace sabot::exerciser {

/// About 6 m wide, with its top near a height of zero.
void spawn_ground(Turn& turn);
void spawn_any_prefab(Turn& turn);

/// Objects whose names start with "load", which come to rest on those that start with "support".
void spawn_supported_load(Turn& turn);

}  // namespace sabot::exerciser
