#pragma once

#include "simd/state/state.h"

namespace sabot::adapter::simd {

/// After a move: restarts the countdowns of the articulations that a drive or a joint force is still moving.
void keep_driven_links_awake(State& state);

}  // namespace sabot::adapter::simd
