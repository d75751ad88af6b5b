#pragma once

#include "bullet/state/state.h"

namespace sabot::adapter::bullet {

/// Throws InvalidValueError unless a state that was read from bytes is one that a step can take.
void audit(State& state);

}  // namespace sabot::adapter::bullet
