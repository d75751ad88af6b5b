#include "joints/definition.h"

#include <algorithm>

namespace sabot::detail {
namespace {

using adapter::Freedom;
using adapter::JointDefinition;
using Freedoms = std::array<Freedom, 3>;

constexpr Freedoms all_free{Freedom::Free, Freedom::Free, Freedom::Free};
constexpr Freedoms all_limited{Freedom::Limited, Freedom::Limited, Freedom::Limited};

/// X along `axis`, and Y as near to `secondary` as that allows.
Quaternion joint_axes(Vector3 axis, Vector3 secondary) {
    const Vector3 x = direction_of(axis);
    const Vector3 across = cross(x, direction_of(secondary));
    const Vector3 z = sqr_magnitude(across) > 1e-8F ? normalized(across) : cross(x, core::perpendicular(x));
    return normalized(core::to_quaternion({x, cross(z, x), z}));
}

/// On the axes of the joint's own object.
Quaternion joint_axes(const JointRecord& joint) {
    if (const auto own = joint.own.of<ConfigurableJoint>()) {
        const Quaternion axes = joint_axes(joint.axis, own->secondary_axis);
        return own->configured_in_world_space ? inverse(own->rest_world_rotation) * axes : axes;
    }
    const auto character = joint.own.of<CharacterJoint>();
    return joint_axes(joint.axis, character ? character->swing_axis : core::unit_axis(1));
}

adapter::Spring spring_of(float stiffness, float damping, bool per_mass = false) {
    // Anything stiffer is as good as rigid, and scripts do ask for the largest float.
    constexpr float rigid = 1e20F;
    const float excess = core::greater(core::greater(stiffness, damping) / rigid, 1);
    return {stiffness / excess, damping / excess, per_mass};
}

/// `unit` takes the limits to metres or radians.
adapter::Limit range_of(const SoftJointLimit& low, const SoftJointLimit& high,
                        const SoftJointLimitSpring& spring, float unit) {
    return {
        .low = low.limit * unit,
        .high = high.limit * unit,
        .spring = spring.spring > 0 ? std::optional(spring_of(spring.spring, spring.damper)) : std::nullopt,
        .bounciness = core::greater(low.bounciness, high.bounciness)};
}

adapter::Limit either_way(const SoftJointLimit& limit, const SoftJointLimitSpring& spring, float unit) {
    return range_of({.limit = -limit.limit}, limit, spring, unit);
}

adapter::Drive drive_of(const JointDrive& drive) {
    return {spring_of(drive.position_spring, drive.position_damper, drive.use_acceleration),
            drive.maximum_force};
}

Freedoms freedoms_of(ConfigurableJointMotion x, ConfigurableJointMotion y, ConfigurableJointMotion z) {
    return {static_cast<Freedom>(x), static_cast<Freedom>(y), static_cast<Freedom>(z)};
}

/// What a hinge and a slider have in common, in metres or radians.
struct OneFreedom {
    template <class Settings>
    OneFreedom(const Settings& own, float unit) : freedom(own.use_limits ? Freedom::Limited : Freedom::Free) {
        const JointLimits& range = own.limits;
        if (own.use_limits)
            limit = {range.min * unit, range.max * unit, {}, range.bounciness, range.bounce_min_velocity};
        if (own.use_motor) {
            drive = {.max_force = own.motor.force, .motor = true, .free_spin = own.motor.free_spin};
            speed = own.motor.target_velocity * unit;
        } else if (own.use_spring) {
            drive.spring = spring_of(own.spring.spring, own.spring.damper, own.use_acceleration);
            target = own.spring.target_position * unit;
        }
    }

    Freedom freedom;
    adapter::Limit limit;
    adapter::Drive drive;
    float target = 0;
    float speed = 0;
};

// A definition starts with everything locked.

void configure(JointDefinition&, const SettingsOf<FixedJoint>&) {}

void configure(JointDefinition& joint, const SettingsOf<BallJoint>&) { joint.angular = all_free; }

void configure(JointDefinition& joint, const SettingsOf<HingeJoint>& own) {
    const OneFreedom turn(own, radians_per_degree);
    joint.angular[0] = turn.freedom;
    joint.angular_limits[0] = turn.limit;
    joint.angular_drives[0] = turn.drive;
    joint.target_angular_velocity.x = turn.speed;
    if (own.use_limits) {
        joint.target_twist = turn.target;
    } else {
        joint.target.rotation = Quaternion::angle_axis(turn.target / radians_per_degree, core::unit_axis(0));
    }
}

void configure(JointDefinition& joint, const SettingsOf<SliderJoint>& own) {
    const OneFreedom slide(own, 1);
    joint.linear[0] = slide.freedom;
    joint.linear_limit = slide.limit;
    joint.linear_drives[0] = slide.drive;
    joint.target.position.x = slide.target;
    joint.target_velocity.x = slide.speed;
}

void configure(JointDefinition& joint, const SettingsOf<SpringJoint>& own) {
    joint.linear = all_limited;
    joint.angular = all_free;
    joint.linear_limit = {core::greater(own.min_distance - own.tolerance, 0),
                          own.max_distance + own.tolerance, spring_of(own.spring, own.damper)};
}

void configure(JointDefinition& joint, const SettingsOf<CharacterJoint>& own) {
    joint.angular = all_limited;
    joint.angular_limits = {
        range_of(own.low_twist_limit, own.high_twist_limit, own.twist_limit_spring, radians_per_degree),
        either_way(own.swing1_limit, own.swing_limit_spring, radians_per_degree),
        either_way(own.swing2_limit, own.swing_limit_spring, radians_per_degree)};
}

void configure(JointDefinition& joint, const SettingsOf<ConfigurableJoint>& own) {
    joint.linear = freedoms_of(own.x_motion, own.y_motion, own.z_motion);
    joint.angular = freedoms_of(own.angular_x_motion, own.angular_y_motion, own.angular_z_motion);
    joint.linear_limit = either_way(own.linear_limit, own.linear_limit_spring, 1);
    joint.angular_limits = {range_of(own.low_angular_x_limit, own.high_angular_x_limit,
                                     own.angular_x_limit_spring, radians_per_degree),
                            either_way(own.angular_y_limit, own.angular_yz_limit_spring, radians_per_degree),
                            either_way(own.angular_z_limit, own.angular_yz_limit_spring, radians_per_degree)};

    const bool slerp = own.rotation_drive_mode == RotationDriveMode::Slerp;
    const adapter::Drive swing = drive_of(slerp ? own.slerp_drive : own.angular_yz_drive);
    joint.linear_drives = {drive_of(own.x_drive), drive_of(own.y_drive), drive_of(own.z_drive)};
    joint.angular_drives = {drive_of(slerp ? own.slerp_drive : own.angular_x_drive), swing, swing};
    joint.target = {own.target_position, own.target_rotation};
    joint.target_velocity = own.target_velocity;
    joint.target_angular_velocity = own.target_angular_velocity;
}

}  // namespace

Vector3 direction_of(Vector3 axis) { return normalized(axis / core::largest(core::absolute(axis))); }

bool moves_own_object(const JointRecord& joint) {
    if (const auto own = joint.own.of<ConfigurableJoint>()) return own->swap_bodies;
    return !joint.own.of<CharacterJoint>();
}

JointDefinition define_joint(const JointRecord& joint, adapter::BodyId own, adapter::BodyId connected) {
    const Quaternion axes = joint_axes(joint);
    JointDefinition definition{.bodies = {connected, own},
                               .frames = {core::Pose{joint.connected_offset, joint.rest_rotation * axes},
                                          core::Pose{joint.offset, axes}},
                               .mass_scales = {joint.shared.connected_mass_scale, joint.shared.mass_scale},
                               .break_force = joint.shared.break_force,
                               .break_torque = joint.shared.break_torque,
                               .bodies_collide = joint.shared.enable_collision,
                               .owner = joint.id};
    if (!moves_own_object(joint)) {
        std::ranges::reverse(definition.bodies);
        std::ranges::reverse(definition.frames);
        std::ranges::reverse(definition.mass_scales);
    }
    std::visit([&](const auto& settings) { configure(definition, settings); }, joint.own.unpacked());
    return definition;
}

}  // namespace sabot::detail
