#include "simd/joints/rows.h"

#include "core/rotation_vector.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

Quaternion frame_rotation(const Body& body, const Pose& frame) { return body.pose.rotation * frame.rotation; }

}  // namespace

JointEnds ends_of(const State& state, const JointDefinition& joint) {
    const Body& a = state.bodies[joint.bodies[0]];
    const Body& b = state.bodies[joint.bodies[1]];
    return {anchors_of(state, joint),
            {frame_rotation(a, joint.frames[0]), frame_rotation(b, joint.frames[1])},
            {a.velocity, b.velocity}};
}

std::array<Quaternion, 2> rotations_after(const State& state, const JointDefinition& joint,
                                          const std::array<Velocity, 2>& velocities, float time) {
    const auto rotation_of = [&](int side) {
        return rotation_by(velocities[side].angular * time) *
               frame_rotation(state.bodies[joint.bodies[side]], joint.frames[side]);
    };
    return {rotation_of(0), rotation_of(1)};
}

JointAnchors anchors_after(const State& state, const JointDefinition& joint,
                           const std::array<Velocity, 2>& velocities, float time) {
    JointAnchors anchors = anchors_of(state, joint);
    for (int side = 0; side < 2; ++side) {
        const Vector3 arm = rotation_by(velocities[side].angular * time) * anchors.arms[side];
        const Vector3 shift = velocities[side].linear * time + (arm - std::exchange(anchors.arms[side], arm));
        anchors.gap += side == 0 ? -shift : shift;
    }
    return anchors;
}

float shorter_length_of(const State& state, const Joint& joint) {
    return shorter_length_between(state.bodies[joint.definition.bodies[0]],
                                  state.bodies[joint.definition.bodies[1]]);
}

float twist_of(const State& state, const Joint& joint) {
    const JointDefinition& definition = joint.definition;
    const auto [a, b] = definition.bodies;
    return twist_between(definition, rotations_between(state.bodies[a], state.bodies[b], definition),
                         joint.twist);
}

float first_twist_of(const State& state, const Joint& joint) {
    return twist_nearest_to_limits(joint.definition, twist_of(state, joint));
}

}  // namespace sabot::adapter::simd
