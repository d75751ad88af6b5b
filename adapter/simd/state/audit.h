#pragma once

#include "simd/state/state.h"

namespace sabot::adapter {

/// Throws InvalidValueError unless a State that was read from bytes is one that a Simulation could be in.
/// Then works out what is not stored.
void audit_and_complete(State& state);
// The same for what its shapes share.
void audit_hull(Hull& hull);
void audit_mesh(const Mesh& mesh);

}  // namespace sabot::adapter
