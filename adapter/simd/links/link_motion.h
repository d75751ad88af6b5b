#pragma once

#include "links/kinematics.h"
#include "simd/graph/simulation.h"

namespace sabot::adapter::simd {

/// After the bodies have moved: puts the links exactly where their joints have them, and keeps awake those
/// that are still being driven. `moved_bodies` starts with the second awake body.
void place_links(Simulation& simulation, Kinematics& kinematics, std::span<MovedBody> moved_bodies);

}  // namespace sabot::adapter::simd
