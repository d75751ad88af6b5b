#pragma once

#include "actions/turn.h"

namespace sabot::exerciser {

/// One kind of thing to do to a world. Unless it spawns a prefab, it makes at most one call that edits.
using Verb = void (*)(Turn& turn);

/// What a handler throws.
struct Mishap {};

/// Anything but stepping.
Verb draw_edit(Random& random);
/// An edit of something that exists.
Verb draw_aimed_edit(Random& random);

void take_steps(Turn& turn);
void sync_transforms(Turn& turn);
void ask_queries(Turn& turn);

}  // namespace sabot::exerciser
