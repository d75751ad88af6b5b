#pragma once

#include <limits>
#include <optional>

#include "sabot/articulation_body.h"
#include "sabot/joint_values.h"
#include "sabot/rigidbody.h"

// clang-format off
#define SABOT_JOINT_PLACEMENT(X) \
    X(std::optional<Rigidbody>, connected_body, std::optional<Rigidbody>(), any, "m_ConnectedBody", \
      "What the joint ties its object to; nothing means the world. Changing it takes the rest pose afresh.") \
    X(Vector3, anchor, Vector3(), within(max_length), "m_Anchor", \
      "Where the joint holds its own object, in that object's scaled frame.") \
    X(Vector3, axis, (Vector3{1, 0, 0}), within(max_length), "m_Axis", \
      "The joint's X axis, on its own object's axes. Any length but zero.") \
    X(Vector3, connected_anchor, automatic, within(max_position), "m_ConnectedAnchor", \
      "In the connected body's scaled frame, or the world's. Setting it turns auto_configure_connected_anchor off.") \
    X(bool, auto_configure_connected_anchor, automatic, any, "m_AutoConfigureConnectedAnchor", \
      "Whether the connected anchor is put where the anchor is. On until a connected anchor is given.") \
    X(Quaternion, rest_rotation, automatic, any, "", \
      "The object's rotation, relative to the connected body, at which all angles are zero. At first the present one.") \
    X(std::optional<ArticulationBody>, connected_articulation_body, std::optional<ArticulationBody>(), any, "m_ConnectedArticulationBody", \
      "A link to be tied to, in place of a connected_body.")

#define SABOT_JOINT_STORED(X) \
    X(float, break_force, std::numeric_limits<float>::infinity(), or_infinite(at_least(0)), "m_BreakForce", \
      "The joint breaks in a step that takes more force than this, in newtons.") \
    X(float, break_torque, std::numeric_limits<float>::infinity(), or_infinite(at_least(0)), "m_BreakTorque", \
      "The joint breaks in a step that takes more torque than this, in newton metres.") \
    X(bool, enable_collision, false, any, "m_EnableCollision", \
      "Whether the two bodies collide with each other.") \
    X(bool, enable_preprocessing, true, any, "m_EnablePreprocessing", \
      "Has no effect.") \
    X(float, mass_scale, 1, between(1e-5, 1e5), "m_MassScale", \
      "Multiplies the object's inverse mass and inertia, for this joint only.") \
    X(float, connected_mass_scale, 1, between(1e-5, 1e5), "m_ConnectedMassScale", \
      "Multiplies the connected body's inverse mass and inertia, for this joint only.")

#define SABOT_JOINT_PROPERTIES(X) SABOT_JOINT_PLACEMENT(X) SABOT_JOINT_STORED(X)

#define SABOT_FIXED_JOINT_STORED(X)
#define SABOT_BALL_JOINT_STORED(X)

/// What a joint with one freedom can do about it.
#define SABOT_ONE_FREEDOM_STORED(X) \
    X(bool, use_limits, false, any, "m_UseLimits", \
      "Whether the limits hold.") \
    X(JointLimits, limits, JointLimits(), any, "m_Limits", \
      "The range, counted from the rest pose.") \
    X(bool, use_motor, false, any, "m_UseMotor", \
      "Whether the motor runs. While it does, the spring is suspended.") \
    X(JointMotor, motor, JointMotor(), any, "m_Motor", \
      "The speed to reach, and the strength to do it with.") \
    X(bool, use_spring, false, any, "m_UseSpring", \
      "Whether the spring pulls.") \
    X(JointSpring, spring, JointSpring(), any, "m_Spring", \
      "The spring, and where it pulls to.") \
    X(bool, use_acceleration, false, any, "m_UseAcceleration", \
      "Whether the spring gives an acceleration, whatever the masses.")

#define SABOT_SLIDER_JOINT_STORED(X) SABOT_ONE_FREEDOM_STORED(X)

#define SABOT_HINGE_JOINT_STORED(X) \
    X(bool, extended_limits, false, any, "m_ExtendedLimits", \
      "Lets the limits reach 360 degrees either way, instead of 180.") \
    SABOT_ONE_FREEDOM_STORED(X)

#define SABOT_SPRING_JOINT_STORED(X) \
    X(float, spring, 10, at_least(0), "m_Spring", \
      "Newtons per metre outside the slack range.") \
    X(float, damper, 0.2F, at_least(0), "m_Damper", \
      "Newtons per m/s outside the slack range.") \
    X(float, min_distance, 0, between(0, max_length), "m_MinDistance", \
      "Anchors nearer than this are pushed apart, in metres.") \
    X(float, max_distance, 0, between(0, max_length), "m_MaxDistance", \
      "Anchors further apart than this are pulled together, in metres.") \
    X(float, tolerance, 0.025F, between(0, max_length), "m_Tolerance", \
      "Widens the slack range at both ends, in metres.")

#define SABOT_PROJECTION_STORED(X) \
    X(float, projection_distance, 0.1F, or_infinite(at_least(0)), "m_ProjectionDistance", \
      "Has no effect.") \
    X(float, projection_angle, 180, or_infinite(at_least(0)), "m_ProjectionAngle", \
      "Has no effect.")

#define SABOT_CHARACTER_JOINT_STORED(X) \
    X(Vector3, swing_axis, (Vector3{0, 1, 0}), within(max_length), "m_SwingAxis", \
      "The axis of swing 1, on the object's own axes. It is made perpendicular to `axis`.") \
    X(SoftJointLimit, low_twist_limit, SoftJointLimit{.limit = -20}, any, "m_LowTwistLimit", \
      "Twist about `axis` is counted against the sense of a hinge.") \
    X(SoftJointLimit, high_twist_limit, SoftJointLimit{.limit = 70}, any, "m_HighTwistLimit", \
      "Twist about `axis` is counted against the sense of a hinge.") \
    X(SoftJointLimit, swing1_limit, SoftJointLimit{.limit = 40}, any, "m_Swing1Limit", \
      "How far it swings either way about `swing_axis`.") \
    X(SoftJointLimit, swing2_limit, SoftJointLimit{.limit = 40}, any, "m_Swing2Limit", \
      "How far it swings either way about the third axis.") \
    X(SoftJointLimitSpring, twist_limit_spring, SoftJointLimitSpring(), any, "m_TwistLimitSpring", \
      "Softens the twist limits.") \
    X(SoftJointLimitSpring, swing_limit_spring, SoftJointLimitSpring(), any, "m_SwingLimitSpring", \
      "Softens the swing limits.") \
    X(bool, enable_projection, false, any, "m_EnableProjection", \
      "Has no effect.") \
    SABOT_PROJECTION_STORED(X)

#define SABOT_CONFIGURABLE_JOINT_STORED(X) \
    X(Vector3, secondary_axis, (Vector3{0, 1, 0}), within(max_length), "m_SecondaryAxis", \
      "The joint's Y axis, on the object's own axes. It is made perpendicular to `axis`.") \
    X(ConfigurableJointMotion, x_motion, ConfigurableJointMotion::Free, any, "m_XMotion", \
      "Movement along the joint's X axis.") \
    X(ConfigurableJointMotion, y_motion, ConfigurableJointMotion::Free, any, "m_YMotion", \
      "Movement along the joint's Y axis.") \
    X(ConfigurableJointMotion, z_motion, ConfigurableJointMotion::Free, any, "m_ZMotion", \
      "Movement along the joint's Z axis.") \
    X(ConfigurableJointMotion, angular_x_motion, ConfigurableJointMotion::Free, any, "m_AngularXMotion", \
      "Twist about the joint's X axis.") \
    X(ConfigurableJointMotion, angular_y_motion, ConfigurableJointMotion::Free, any, "m_AngularYMotion", \
      "Swing about the joint's Y axis.") \
    X(ConfigurableJointMotion, angular_z_motion, ConfigurableJointMotion::Free, any, "m_AngularZMotion", \
      "Swing about the joint's Z axis.") \
    X(SoftJointLimit, linear_limit, SoftJointLimit(), any, "m_LinearLimit", \
      "One radius, which the limited axes share.") \
    X(SoftJointLimit, low_angular_x_limit, SoftJointLimit(), any, "m_LowAngularXLimit", \
      "Twist is counted against the sense of a hinge, unless `swap_bodies` is on.") \
    X(SoftJointLimit, high_angular_x_limit, SoftJointLimit(), any, "m_HighAngularXLimit", \
      "Twist is counted against the sense of a hinge, unless `swap_bodies` is on.") \
    X(SoftJointLimit, angular_y_limit, SoftJointLimit(), any, "m_AngularYLimit", \
      "How far it swings either way about Y.") \
    X(SoftJointLimit, angular_z_limit, SoftJointLimit(), any, "m_AngularZLimit", \
      "How far it swings either way about Z.") \
    X(SoftJointLimitSpring, linear_limit_spring, SoftJointLimitSpring(), any, "m_LinearLimitSpring", \
      "Softens the linear limit.") \
    X(SoftJointLimitSpring, angular_x_limit_spring, SoftJointLimitSpring(), any, "m_AngularXLimitSpring", \
      "Softens the twist limits.") \
    X(SoftJointLimitSpring, angular_yz_limit_spring, SoftJointLimitSpring(), any, "m_AngularYZLimitSpring", \
      "Softens the swing limits.") \
    X(Vector3, target_position, Vector3(), within(max_position), "m_TargetPosition", \
      "Where the drives put the connected anchor, in metres on the joint's axes. The object moves the other way.") \
    X(Vector3, target_velocity, Vector3(), within(max_speed), "m_TargetVelocity", \
      "The velocity that the drives give the connected anchor, in m/s on the joint's axes.") \
    X(JointDrive, x_drive, JointDrive(), any, "m_XDrive", \
      "Along the joint's X axis.") \
    X(JointDrive, y_drive, JointDrive(), any, "m_YDrive", \
      "Along the joint's Y axis.") \
    X(JointDrive, z_drive, JointDrive(), any, "m_ZDrive", \
      "Along the joint's Z axis.") \
    X(Quaternion, target_rotation, Quaternion(), any, "m_TargetRotation", \
      "How the drives turn the connected side, on the joint's axes. The object turns by the inverse.") \
    X(Vector3, target_angular_velocity, Vector3(), within(max_speed), "m_TargetAngularVelocity", \
      "The spin that the drives give the connected side, in rad/s on the joint's axes.") \
    X(RotationDriveMode, rotation_drive_mode, RotationDriveMode::XYAndZ, any, "m_RotationDriveMode", \
      "Which of the angular drives are used.") \
    X(JointDrive, angular_x_drive, JointDrive(), any, "m_AngularXDrive", \
      "For the twist, unless the mode is Slerp.") \
    X(JointDrive, angular_yz_drive, JointDrive(), any, "m_AngularYZDrive", \
      "For both swings, unless the mode is Slerp.") \
    X(JointDrive, slerp_drive, JointDrive(), any, "m_SlerpDrive", \
      "For the whole rotation, if the mode is Slerp.") \
    X(JointProjectionMode, projection_mode, JointProjectionMode::None, any, "m_ProjectionMode", \
      "Has no effect.") \
    SABOT_PROJECTION_STORED(X) \
    X(bool, swap_bodies, false, any, "m_SwapBodies", \
      "Makes targets and limits describe the object as seen from the connected body.") \
    X(bool, configured_in_world_space, false, any, "m_ConfiguredInWorldSpace", \
      "Whether `axis` and `secondary_axis` are on the world's axes, as they lay in the rest pose.") \
    X(Quaternion, rest_world_rotation, automatic, any, "", \
      "The object's world rotation when the rest pose was taken, for `configured_in_world_space`.")

#define SABOT_JOINT_MEMBERS(READING, METHOD) \
    READING(Vector3, current_force, \
      "The force on the joint's own object in the last step in which it was awake, in newtons on world " \
      "axes.") \
    READING(Vector3, current_torque, \
      "The torque on that object about the anchor, in newton metres on world axes.")

#define SABOT_HINGE_JOINT_MEMBERS(READING, METHOD) \
    READING(float, angle, \
      "Degrees from the rest pose, in the sense of a quaternion's angle_axis. It passes 180 only where " \
      "the limits do.") \
    READING(float, velocity, \
      "In degrees per second.")

#define SABOT_SLIDER_JOINT_MEMBERS(READING, METHOD) \
    READING(float, position, \
      "Metres along the axis from the connected anchor to the object's own.") \
    READING(float, velocity, \
      "In m/s.")
// clang-format on

namespace sabot {

enum class ConfigurableJointMotion : std::uint8_t { Locked, Limited, Free };
enum class RotationDriveMode : std::uint8_t { XYAndZ, Slerp };
enum class JointProjectionMode : std::uint8_t { None, PositionAndRotation };

/// Ties the Rigidbody of its own object to another, or to the world. Adding one adds that Rigidbody if it is
/// missing, and takes the present pose as the rest pose. It acts while both bodies are active.
class Joint : public Component {
public:
    static constexpr bool includes(ComponentType type) {
        return type >= ComponentType::FixedJoint && type <= ComponentType::SliderJoint;
    }

    SABOT_JOINT_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(Joint, SABOT_JOINT_MEMBERS)
};

#define SABOT_DECLARE_JOINT(Name, STORED)                                                      \
private:                                                                                       \
    friend class GameObject;                                                                   \
    static Name add_to(const GameObject& object, const Name##Properties& given);               \
                                                                                               \
public:                                                                                        \
    using Properties = Name##Properties;                                                       \
    static constexpr bool includes(ComponentType type) { return type == ComponentType::Name; } \
    STORED(SABOT_DECLARE_ACCESSORS)

/// X(class, its own table), in the order of ComponentType.
#define SABOT_JOINT_CLASSES(X)                            \
    X(FixedJoint, SABOT_FIXED_JOINT_STORED)               \
    X(HingeJoint, SABOT_HINGE_JOINT_STORED)               \
    X(SpringJoint, SABOT_SPRING_JOINT_STORED)             \
    X(CharacterJoint, SABOT_CHARACTER_JOINT_STORED)       \
    X(ConfigurableJoint, SABOT_CONFIGURABLE_JOINT_STORED) \
    X(BallJoint, SABOT_BALL_JOINT_STORED)                 \
    X(SliderJoint, SABOT_SLIDER_JOINT_STORED)

#define SABOT_JOINT_AGGREGATE(Name, STORED)         \
    struct Name##Properties {                       \
        SABOT_JOINT_PROPERTIES(SABOT_DECLARE_FIELD) \
        STORED(SABOT_DECLARE_FIELD)                 \
    };
SABOT_JOINT_CLASSES(SABOT_JOINT_AGGREGATE)

/// Locks all six freedoms.
class FixedJoint : public Joint {
    SABOT_DECLARE_JOINT(FixedJoint, SABOT_FIXED_JOINT_STORED)
};

/// Turns about `axis`.
class HingeJoint : public Joint {
    SABOT_DECLARE_JOINT(HingeJoint, SABOT_HINGE_JOINT_STORED)
    SABOT_DECLARE_MEMBERS(HingeJoint, SABOT_HINGE_JOINT_MEMBERS)
};

/// Keeps the distance between the anchors within a range, softly.
class SpringJoint : public Joint {
    SABOT_DECLARE_JOINT(SpringJoint, SABOT_SPRING_JOINT_STORED)
};

/// A ball joint with a twist range and a swing cone, for ragdolls.
class CharacterJoint : public Joint {
    SABOT_DECLARE_JOINT(CharacterJoint, SABOT_CHARACTER_JOINT_STORED)
};

/// Locks, limits and drives each of the six freedoms.
class ConfigurableJoint : public Joint {
    SABOT_DECLARE_JOINT(ConfigurableJoint, SABOT_CONFIGURABLE_JOINT_STORED)
};

/// Holds the anchors together and leaves rotation free.
class BallJoint : public Joint {
    SABOT_DECLARE_JOINT(BallJoint, SABOT_BALL_JOINT_STORED)
};

/// Slides along `axis` without turning.
class SliderJoint : public Joint {
    SABOT_DECLARE_JOINT(SliderJoint, SABOT_SLIDER_JOINT_STORED)
    SABOT_DECLARE_MEMBERS(SliderJoint, SABOT_SLIDER_JOINT_MEMBERS)
};

}  // namespace sabot
