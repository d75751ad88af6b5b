#pragma once

#include "simd/state/state.h"

// Two shapes that fall, ride or swing together travel far, and yet little changes between them.

namespace sabot::adapter::simd {

/// For a pair whose slack does not cover the last travel of both its shapes. If it covers the travel of one
/// as seen from the other, this takes that from it, turns the manifolds along, and returns true. Otherwise
/// the pair must be tested.
bool follow_shared_motion(State& state, AwakePair& awake);

}  // namespace sabot::adapter::simd
