#pragma once

#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

/// Friction matches velocities, so on a body that turns or speeds up a rider would slip a little in every
/// step. This adds up that slip in the manifold, for friction to undo, until the rider slides in earnest.
/// `motions` are those of the step, by awake index.
void track_creep(State& state, AwakeContact& contact, std::span<const Motion> motions, float delta_time);

}  // namespace sabot::adapter::simd
