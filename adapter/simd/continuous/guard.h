#pragma once

#include "simd/graph/simulation.h"
#include "simd/motion/motion.h"

// This back end's side of tunnelling/guard.h. Any thread may call these, each for its own bodies.

namespace sabot::adapter::simd {

/// Cuts short the motion of a dynamic body that would pass through a static shape.
void guard(const Simulation& simulation, BodyId id, float delta_time, Motion& motion);
inline bool has_static_shapes_in(const Simulation& simulation, const Bounds& range) {
    const State& state = simulation.state;
    bool found = false;
    simulation.broad_phase->query_static(range, [&](ShapeId id) {
        found |= state.placed_shapes[id].body == static_body &&
                 core::overlap(range, state.mounts[id].roomy_bounds);
    });
    return found;
}

/// For a link, whose motion cannot be cut short alone.
bool would_tunnel(const Simulation& simulation, BodyId id, const Velocity& velocity, float delta_time);

}  // namespace sabot::adapter::simd
