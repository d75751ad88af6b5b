// What a joint measures.

#include "core/portable_math.h"
#include "joints/definition.h"
#include "joints/upkeep.h"

namespace sabot {

using namespace detail;

namespace {

adapter::JointLoad load_on_own_object(const Joint& handle) {
    const auto [state, index, joint] = open_joint(handle);
    if (joint.simulated == none) return {};
    const adapter::JointLoad load = state.backend->joint_load(joint.simulated);
    // The simulation drops impulses that overflow.
    const Vector3 force = core::is_finite(load.force) ? load.force : Vector3();
    const Vector3 torque = core::is_finite(load.torque) ? load.torque : Vector3();
    if (moves_own_object(joint)) return {force, torque};
    return {Vector3() - force, Vector3() - torque};
}

/// The two sides of a hinge or a slider, in the world.
class JointSides {
public:
    explicit JointSides(const OpenJoint& joint)
        : state_(joint.state),
          joint_(joint.record),
          own_(pose_of(joint_.body)),
          other_(pose_of(joint_.connected)) {}

    /// In radians, within half a turn.
    float twist() const {
        const Quaternion turn = inverse(other_.rotation * joint_.rest_rotation) * own_.rotation;
        const float sine = dot({turn.x, turn.y, turn.z}, direction_of(joint_.axis));
        return 2 * portable::atan2(turn.w < 0 ? -sine : sine, std::abs(turn.w));
    }
    float slide() const { return dot(own_ * joint_.offset - other_ * joint_.connected_offset, axis()); }

    float twist_rate() const { return dot(spin_of(joint_.body) - spin_of(joint_.connected), axis()); }
    float slide_rate() const {
        return dot(anchor_velocity_on(joint_.body) - anchor_velocity_on(joint_.connected), axis());
    }

private:
    /// Until the joint is in the simulation, its bodies may have moves that are not there either.
    core::Pose pose_of(Index body) const {
        if (body == none) return {};
        const BodyRecord& record = state_.bodies[body];
        // Reading must not take an interpolated pose off a Transform, as `coming_pose` does.
        const bool may_be_interpolated = state_.bodies.show_interpolated_poses && record.simulated != none &&
                                         state_.hierarchy[record.object].edits == 0;
        if (joint_.simulated != none || may_be_interpolated) return state_.backend->pose(record.simulated);
        return pose_after_edits(state_, body);
    }
    Vector3 axis() const { return other_.rotation * (joint_.rest_rotation * direction_of(joint_.axis)); }
    Vector3 spin_of(Index body) const {
        return body == none ? Vector3() : Access::rigidbody(state_, body).angular_velocity();
    }
    Vector3 anchor_velocity_on(Index body) const {
        if (body == none) return {};
        const Rigidbody handle = Access::rigidbody(state_, body);
        // It may be farther out than `get_point_velocity` takes a point.
        return handle.linear_velocity() +
               cross(spin_of(body), own_ * joint_.offset - handle.world_center_of_mass());
    }

    WorldState& state_;
    const JointRecord& joint_;
    core::Pose own_;
    core::Pose other_;
};

}  // namespace

Vector3 Joint::current_force() const { return load_on_own_object(*this).force; }
Vector3 Joint::current_torque() const { return load_on_own_object(*this).torque; }

float HingeJoint::angle() const {
    const OpenJoint joint = open_joint(*this);
    const float degrees = JointSides(joint).twist() / radians_per_degree;
    if (joint.record.simulated == none) return degrees;
    // Only the simulation knows which turn it is in.
    const float counted = joint.state.backend->joint_twist(joint.record.simulated) / radians_per_degree;
    return degrees + 360 * std::round((counted - degrees) / 360);
}

float HingeJoint::velocity() const { return JointSides(open_joint(*this)).twist_rate() / radians_per_degree; }
float SliderJoint::position() const { return JointSides(open_joint(*this)).slide(); }
float SliderJoint::velocity() const { return JointSides(open_joint(*this)).slide_rate(); }

}  // namespace sabot
