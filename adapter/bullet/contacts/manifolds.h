#pragma once

#include "bullet/state/simulation.h"

// A pair's contacts, to Bullet's solver and back.

namespace sabot::adapter::bullet {

/// Writes the points with Unity's friction and bounce. The bodies must have their flights.
void fill_manifolds(Simulation& simulation, PairId id, float delta_time);
/// Keeps the solver's impulses.
void read_manifolds(Simulation& simulation, PairId id);

}  // namespace sabot::adapter::bullet
