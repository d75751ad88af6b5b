#pragma once

#include "bullet/state/simulation.h"

// What the rest of this back end asks of the joints.

namespace sabot::adapter::bullet {

/// Before the body is destroyed: its joints stop acting.
inline void unlink_joints_of_body(Simulation&, BodyId) {}
/// After the body's mass properties have changed, or whether it is kinematic.
inline void refresh_joints_of_body(Simulation&, BodyId) {}
/// Before each substep's solver, when the rigid bodies have their poses and the velocities of free flight.
inline void prepare_joints(Simulation&, float /*delta_time*/) {}
/// After each substep's solver, before the bodies move.
inline void finish_joints(Simulation&, float /*delta_time*/, std::vector<BrokenJoint>&) {}
/// After the bodies have been shifted.
inline void shift_joints(Simulation&, Vector3 /*origin*/) {}
/// Before a restore replaces the state, and before the world is destroyed: takes the constraints out of the
/// world and the joints out of the bodies' lists.
inline void drop_joints(Simulation&) {}
/// After a restore, once the bodies are there. It wakes nothing.
inline void build_joints(Simulation&) {}
/// Gives a joint what it had on another back end.
inline void take_over_joint(Simulation&, const Handover::Joint&) {}
/// For a state that was read from bytes.
inline void audit_joints(State&, const core::LiveIds& /*bodies*/, const core::LiveIds& joints) {
    core::require(joints.size() == 0, "joints");
}

}  // namespace sabot::adapter::bullet
