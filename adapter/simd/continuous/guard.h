#pragma once

#include "simd/graph/simulation.h"
#include "simd/motion/motion.h"

// This back end's side of tunnelling/guard.h. Any thread may call these, each for its own bodies.

namespace sabot::adapter::simd {

/// Cuts short the motion of a dynamic body that would pass through a static shape.
void guard(const Simulation& simulation, BodyId id, float delta_time, Motion& motion);
/// For a link, whose motion cannot be cut short alone.
bool would_tunnel(const Simulation& simulation, BodyId id, const Velocity& velocity, float delta_time);

}  // namespace sabot::adapter::simd
