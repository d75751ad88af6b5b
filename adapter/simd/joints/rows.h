#pragma once

#include "joints/rows.h"
#include "simd/state/state.h"

// What a joint's rows are built from, out of this back end's state.

namespace sabot::adapter::simd {

static_assert(Joint::max_rows == max_joint_rows);

inline JointAnchors anchors_of(const State& state, const JointDefinition& joint) {
    return anchors_between(state.bodies[joint.bodies[0]], state.bodies[joint.bodies[1]], joint);
}

JointEnds ends_of(const State& state, const JointDefinition& joint);
/// Parts of the same, once the bodies have kept these velocities for a while.
std::array<Quaternion, 2> rotations_after(const State& state, const JointDefinition& joint,
                                          const std::array<Velocity, 2>& velocities, float time);
JointAnchors anchors_after(const State& state, const JointDefinition& joint,
                           const std::array<Velocity, 2>& velocities, float time);

/// The length of the joint's shorter dynamic body, taken as a box with the same inertia.
float shorter_length_of(const State& state, const Joint& joint);

float twist_of(const State& state, const Joint& joint);
/// For a joint without a past: the turn that is nearest to its limits.
float first_twist_of(const State& state, const Joint& joint);

}  // namespace sabot::adapter::simd
