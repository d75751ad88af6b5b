#pragma once

#include "simd/graph/simulation.h"

// Joints as edges between bodies. Each call keeps the awake list, the islands and the pairs in step.

namespace sabot::adapter::simd {

/// Makes the joint act, and wakes its bodies.
void link_joint(Simulation& simulation, JointId id);
void unlink_joint(Simulation& simulation, JointId id);

/// Puts the joint on the awake list, or takes it off, as its bodies now require.
void update_joint_wakefulness(State& state, JointId id);

/// Wakes the dynamic bodies that are jointed to one that is about to move.
void wake_jointed(State& state, BodyId body);
/// Follows up a body's turning dynamic or kinematic.
void refresh_joints_of_body(State& state, BodyId body);

/// Whether a joint between the bodies keeps them from colliding.
bool joint_forbids_collision(const State& state, BodyId a, BodyId b);

/// Unlinks the awake joints whose load is more than they can take, and appends them to `broken`.
void break_overloaded_joints(Simulation& simulation, std::vector<BrokenJoint>& broken);

}  // namespace sabot::adapter::simd
