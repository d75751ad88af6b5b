#pragma once

#include "simd/motion/motion.h"
#include "threads/thread_pool.h"

namespace sabot::adapter::simd {

/// A body that a kinematic one pinches against something immovable has contacts that no motion satisfies, and
/// the slightest wedge between them shoots it out. This lets it leave no faster than it was going that way,
/// or than the pinch explains.
void slow_pinched_bodies(const State& state, ThreadPool& threads, std::span<Motion> motions);

}  // namespace sabot::adapter::simd
