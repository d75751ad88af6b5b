#pragma once

#include "adapter/handover.h"
#include "bullet/state/simulation.h"
#include "core/audit.h"

// What the rest of this back end asks of the joints.

namespace sabot::adapter::bullet {

/// Makes the joint act, and wakes its bodies.
void link_joint(Simulation& simulation, JointId id);
void unlink_joint(Simulation& simulation, JointId id);
/// Gives a linked joint a new definition with the same bodies.
void redefine_joint(Simulation& simulation, JointId id, const JointDefinition& definition);
float twist_of(const State& state, const Joint& joint);

/// Before the body is destroyed: its joints stop acting.
void unlink_joints_of_body(Simulation& simulation, BodyId id);
/// After the body's mass properties have changed, or whether it is kinematic.
void refresh_joints_of_body(Simulation& simulation, BodyId id);
/// Before each substep's solver, when the rigid bodies have their poses and the velocities of free flight.
void prepare_joints(Simulation& simulation, float delta_time);
/// After each substep's solver, before the bodies move.
void finish_joints(Simulation& simulation, float delta_time, std::vector<BrokenJoint>& broken);
/// After the bodies have been shifted.
void shift_joints(Simulation& simulation, Vector3 origin);
/// Gives a linked joint its constraint and its place in its bodies' lists, or takes them away. Nothing wakes.
void build_joint(Simulation& simulation, JointId id);
void drop_joint(Simulation& simulation, JointId id);
/// Gives a joint what it had on another back end.
void take_over_joint(Simulation& simulation, const Handover::Joint& given);
/// For a state that was read from bytes.
void audit_joints(State& state, const core::LiveIds& bodies, const core::LiveIds& joints);

}  // namespace sabot::adapter::bullet
