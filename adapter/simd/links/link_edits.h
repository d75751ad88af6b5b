#pragma once

#include "simd/graph/simulation.h"

namespace sabot::adapter::simd {

/// Between steps: gives the bodies of an articulation the poses and velocities that follow from its joints.
void pose_links(Simulation& simulation, ArticulationId id);

}  // namespace sabot::adapter::simd
