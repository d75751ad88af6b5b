#pragma once

#include "bullet/state/simulation.h"
#include "core/audit.h"

// What the rest of this back end asks of the articulations.

namespace sabot::adapter::bullet {

/// A multibody's memory grows with the square of its links.
constexpr std::size_t max_links = 1000;

/// Creates the multibody, whose colliders take the place of the links' rigid bodies. It wakes nothing.
void build_articulation(Simulation& simulation, ArticulationId id);
void drop_articulation(Simulation& simulation, ArticulationId id);

/// After a link's mass properties have changed.
void refit_articulation(Simulation& simulation, ArticulationId id);
/// Between steps: gives the bodies the poses and velocities that follow from the joints.
void pose_links(Simulation& simulation, ArticulationId id);
/// Where the last solve has put a link.
core::Pose solved_pose(const Simulation& simulation, LinkPlace place);
/// After the bodies have been shifted.
void shift_articulations(Simulation& simulation, Vector3 origin);
/// For a state that was read from bytes.
void audit_articulations(State& state, const core::LiveIds& bodies);

}  // namespace sabot::adapter::bullet
