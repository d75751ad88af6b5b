#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "sabot/rigidbody.h"

// clang-format off
#define SABOT_ARTICULATION_DRIVE_FIELDS(X) \
    X(float, lower_limit, 0, within(max_length), "lowerLimit", \
      "In degrees, or in metres for a prismatic joint. It counts only on an axis with limited motion.") \
    X(float, upper_limit, 0, within(max_length), "upperLimit", \
      "The other end of the range.") \
    X(float, stiffness, 0, at_least(0), "stiffness", \
      "Torque per radian, or force per metre, from the target.") \
    X(float, damping, 0, at_least(0), "damping", \
      "Torque per rad/s, or force per m/s, from the target velocity.") \
    X(float, force_limit, std::numeric_limits<float>::max(), or_infinite(at_least(0)), "forceLimit", \
      "The most torque or force that the drive gives.") \
    X(float, target, 0, within(max_length), "target", \
      "In degrees or metres.") \
    X(float, target_velocity, 0, within(max_speed), "targetVelocity", \
      "In degrees or metres per second.") \
    X(ArticulationDriveType, drive_type, ArticulationDriveType::Force, any, "driveType", \
      "What stiffness and damping give, or which target to follow without them.")

#define SABOT_ARTICULATION_BODY_DYNAMICS(X) \
    X(float, mass, 1, between(1e-7, 1e9), "m_Mass", \
      "Mass in kilograms.") \
    X(bool, use_gravity, true, any, "m_UseGravity", \
      "Whether the world's gravity acts on this link.") \
    X(float, linear_damping, 0.05F, at_least(0), "m_LinearDamping", \
      "Slows the link's motion through the world, in 1/s.") \
    X(float, angular_damping, 0.05F, at_least(0), "m_AngularDamping", \
      "Slows its turning in the world, in 1/s.") \
    X(LayerMask, include_layers, LayerMask(), any, "m_IncludeLayers", \
      "Added to the include_layers of each of the link's colliders.") \
    X(LayerMask, exclude_layers, LayerMask(), any, "m_ExcludeLayers", \
      "Added to the exclude_layers of each of the link's colliders.") \
    X(float, max_linear_velocity, 1e16F, at_least(0), "", \
      "Cap on a root's speed, in m/s.") \
    X(float, max_angular_velocity, automatic, at_least(0), "", \
      "Cap on a root's angular speed, in rad/s. Starts as the world's default.") \
    X(float, max_depenetration_velocity, automatic, at_least(0), "", \
      "Fastest that an overlap is pushed apart, in m/s. Starts as the world's default.") \
    X(float, sleep_threshold, automatic, between(0, 1e9), "", \
      "In J/kg. An articulation sleeps when all its links may; 0 prevents it. Starts as the world's.") \
    X(Vector3, center_of_mass, automatic, within(max_length), "m_CenterOfMass", \
      "In metres from the Transform, unscaled. Setting it turns automatic_center_of_mass off.") \
    X(Vector3, inertia_tensor, automatic, between(0, 1e30), "m_InertiaTensor", \
      "Principal moments in kg m^2; 0 is very large. Setting it turns automatic_inertia_tensor off.") \
    X(Quaternion, inertia_tensor_rotation, automatic, any, "m_InertiaRotation", \
      "The principal axes relative to the Transform. Setting it turns automatic_inertia_tensor off.") \
    X(bool, automatic_center_of_mass, automatic, any, "m_ImplicitCom", \
      "Whether the centre of mass follows the colliders. On until a centre is given.") \
    X(bool, automatic_inertia_tensor, automatic, any, "m_ImplicitTensor", \
      "Whether the inertia follows the colliders and the mass. On until a tensor is given.") \
    X(int, collision_group, 0, between(0, 1e9), "m_CollisionGroup", \
      "Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart.")

#define SABOT_ARTICULATION_BODY_STORED(X) \
    X(bool, immovable, false, any, "m_Immovable", \
      "Whether a root is fixed to the world. It means nothing for other links.") \
    X(CollisionDetectionMode, collision_detection_mode, CollisionDetectionMode::Discrete, any, "m_CollisionDetectionMode", \
      "For a link, all three continuous modes are speculative.") \
    X(ArticulationJointType, joint_type, ArticulationJointType::FixedJoint, any, "m_ArticulationJointType", \
      "How the link moves on its parent.") \
    X(Vector3, anchor_position, Vector3(), within(max_length), "m_AnchorPosition", \
      "Where the joint is, in the link's scaled frame.") \
    X(Quaternion, anchor_rotation, Quaternion(), any, "m_AnchorRotation", \
      "The joint's axes, relative to the link. A revolute joint turns about X.") \
    X(ArticulationDofLock, linear_lock_x, ArticulationDofLock::FreeMotion, any, "m_LinearX", \
      "A prismatic joint slides along the first of its three axes that is not locked.") \
    X(ArticulationDofLock, linear_lock_y, ArticulationDofLock::FreeMotion, any, "m_LinearY", \
      "The same for Y.") \
    X(ArticulationDofLock, linear_lock_z, ArticulationDofLock::FreeMotion, any, "m_LinearZ", \
      "The same for Z.") \
    X(ArticulationDofLock, twist_lock, ArticulationDofLock::FreeMotion, any, "m_Twist", \
      "Rotation about X, of a revolute or a spherical joint.") \
    X(ArticulationDofLock, swing_y_lock, ArticulationDofLock::FreeMotion, any, "m_SwingY", \
      "A spherical joint's rotation about Y.") \
    X(ArticulationDofLock, swing_z_lock, ArticulationDofLock::FreeMotion, any, "m_SwingZ", \
      "A spherical joint's rotation about Z.") \
    X(ArticulationDrive, x_drive, ArticulationDrive(), any, "m_XDrive", \
      "The limits and the drive along or about X.") \
    X(ArticulationDrive, y_drive, ArticulationDrive(), any, "m_YDrive", \
      "The same for Y.") \
    X(ArticulationDrive, z_drive, ArticulationDrive(), any, "m_ZDrive", \
      "The same for Z.") \
    X(float, joint_friction, 0.05F, between(0, 1e6), "m_JointFriction", \
      "The most force or torque that resists the joint's motion, over the force that it carries.") \
    X(float, max_joint_velocity, 100, between(0, 1e6), "", \
      "Cap on the speed along or about each axis, in m/s or rad/s.") \
    X(float, armature, 0, between(0, 1e9), "m_Armature", \
      "Inertia in kg m^2, or mass in kg, that only the joint's own motion meets, as that of a geared motor.") \
    X(float, joint_damping, 0, between(0, 1e12), "m_JointDamping", \
      "Resists the joint's motion with this torque per rad/s, or force per m/s, whatever the drives do.") \
    X(float, joint_dry_friction, 0, between(0, 1e12), "m_JointDryFriction", \
      "The most torque or force that resists the joint's motion under any load. It adds to joint_friction.") \
    X(bool, self_collision, true, any, "m_SelfCollision", \
      "Whether the links of a root's articulation touch each other. A link never touches its parent.")

#define SABOT_ARTICULATION_BODY_STATE(X) \
    X(Vector3, parent_anchor_position, automatic, within(max_position), "m_ParentAnchorPosition", \
      "Where the joint is, in the parent link's scaled frame. Setting it turns match_anchors off.") \
    X(Quaternion, parent_anchor_rotation, automatic, any, "m_ParentAnchorRotation", \
      "The joint's axes, relative to the parent link. Setting it turns match_anchors off.") \
    X(bool, match_anchors, automatic, any, "m_MatchAnchors|m_ComputeParentAnchor", \
      "Whether the parent anchor is put where it keeps the link in place. On until one is given.") \
    X(Vector3, joint_position, Vector3(), within(max_length), "", \
      "In radians or metres, one number for each of the dof_count freedoms. Setting it moves the link.") \
    X(Vector3, joint_velocity, Vector3(), within(1e6), "", \
      "The rate at which joint_position changes.") \
    X(Vector3, joint_force, Vector3(), within(1e12), "", \
      "A torque or force on each freedom, which acts in every step until it is changed.") \
    X(Vector3, linear_velocity, Vector3(), within(max_speed), "", \
      "Of the centre of mass, in m/s. Only a root that can move takes a new value.") \
    X(Vector3, angular_velocity, Vector3(), within(max_speed), "", \
      "On world axes, in rad/s. Only a root that can move takes a new value.") \
    X(int, solver_iterations, automatic, between(1, 255), "", \
      "Solver effort for this link's articulation and all that it touches. Follows the world's default until set.")

#define SABOT_ARTICULATION_BODY_PROPERTIES(X) \
    SABOT_ARTICULATION_BODY_DYNAMICS(X) SABOT_ARTICULATION_BODY_STORED(X) SABOT_ARTICULATION_BODY_STATE(X)

/// The whole articulation, through any of its links, which must be active. Each list has a number for each
/// freedom, in radians and metres. A root that can move comes first, with three linear freedoms and three
/// angular ones on world axes; it has no drives and takes no joint forces.
#define SABOT_JOINT_SPACE_MEMBERS(READING, METHOD) \
    METHOD(std::vector<int>, get_dof_start_indices, () const, \
      "For each link, where its freedoms begin in the lists of the whole articulation.") \
    METHOD(std::vector<float>, get_joint_positions, () const, \
      "In radians or metres, for each freedom of the whole articulation. A root that can move has the " \
      "first six.") \
    METHOD(void, set_joint_positions, (std::span<const float> values) const, \
      "Takes what get_joint_positions gives.") \
    METHOD(std::vector<float>, get_joint_velocities, () const, \
      "The rates of the joint positions.") \
    METHOD(void, set_joint_velocities, (std::span<const float> values) const, \
      "Takes what get_joint_velocities gives.") \
    METHOD(std::vector<float>, get_joint_accelerations, () const, \
      "Those of the last step, for every freedom.") \
    METHOD(std::vector<float>, get_joint_forces, () const, \
      "The joint_force of every freedom.") \
    METHOD(void, set_joint_forces, (std::span<const float> values) const, \
      "Takes what get_joint_forces gives.") \
    METHOD(std::vector<float>, get_drive_targets, () const, \
      "For every freedom, in radians or metres.") \
    METHOD(void, set_drive_targets, (std::span<const float> values) const, \
      "In radians or metres, although set_drive_target takes degrees.") \
    METHOD(std::vector<float>, get_drive_target_velocities, () const, \
      "For every freedom, in radians or metres per second.") \
    METHOD(void, set_drive_target_velocities, (std::span<const float> values) const, \
      "In radians or metres per second, although set_drive_target_velocity takes degrees.") \
    METHOD(std::vector<float>, get_drive_forces, () const, \
      "What the drives gave in the last step, for every freedom.") \
    METHOD(std::vector<float>, get_joint_gravity_forces, () const, \
      "The joint forces that would cancel gravity.") \
    METHOD(std::vector<float>, get_joint_coriolis_centrifugal_forces, () const, \
      "The joint forces that would cancel the effects of the present velocities.") \
    METHOD(std::vector<float>, get_joint_external_forces, () const, \
      "The joint forces that would cancel the forces that wait for the next step.")

#define SABOT_ARTICULATION_BODY_MEMBERS(READING, METHOD) \
    SABOT_BODY_MEMBERS(READING, METHOD) \
    SABOT_JOINT_SPACE_MEMBERS(READING, METHOD) \
    READING(bool, is_root, \
      "Whether it has no parent link.") \
    READING(std::optional<ArticulationBody>, parent, \
      "Nothing for a root.") \
    READING(std::vector<ArticulationBody>, links, \
      "A new list of all those of the articulation, in the order of the hierarchy, so the root is first.") \
    READING(int, index, \
      "Its place among `links`.") \
    READING(int, dof_count, \
      "How many freedoms its joint has. A root has none.") \
    READING(Vector3, joint_acceleration, \
      "In the last step, for each freedom.") \
    READING(Vector3, drive_force, \
      "In the last step, for each freedom.") \
    READING(Vector3, joint_reaction_force, \
      "All that its parent gave it through the joint in the last step, drives included. On world axes.") \
    READING(Vector3, joint_reaction_torque, \
      "The same for the torque, which is about the link's anchor.") \
    METHOD(void, set_drive_target, (ArticulationDriveAxis axis, float value) const, \
      "Changes that field of one drive, in degrees or metres, although set_drive_targets takes radians.") \
    METHOD(void, set_drive_target_velocity, (ArticulationDriveAxis axis, float value) const, \
      "The same in degrees or metres per second, although set_drive_target_velocities takes radians.") \
    METHOD(void, set_drive_limits, (ArticulationDriveAxis axis, float lower, float upper) const, \
      "Changes both limits of one drive, in degrees or metres.") \
    METHOD(void, set_drive_stiffness, (ArticulationDriveAxis axis, float value) const, \
      "Changes that field of one drive, per radian or metre.") \
    METHOD(void, set_drive_damping, (ArticulationDriveAxis axis, float value) const, \
      "Changes that field of one drive, per rad/s or m/s.") \
    METHOD(void, set_drive_force_limit, (ArticulationDriveAxis axis, float value) const, \
      "Changes that field of one drive, in newton metres or newtons.") \
    METHOD(Vector3, get_joint_forces_for_acceleration, (Vector3 acceleration) const, \
      "The forces on this joint that give it the acceleration while all else is held still.") \
    METHOD(void, teleport_root, (Vector3 position, Quaternion rotation) const, \
      "Moves the whole articulation. It is an error unless this is its root.") \
    METHOD(Vector3, get_closest_point, (Vector3 point) const, \
      "On or in the link's solid colliders. Its position, if it has none.")
// clang-format on

namespace sabot {

// The numbers of these are Unity's.

enum class ArticulationJointType : std::uint8_t { FixedJoint, PrismaticJoint, RevoluteJoint, SphericalJoint };
enum class ArticulationDofLock : std::uint8_t { LockedMotion, LimitedMotion, FreeMotion };
enum class ArticulationDriveAxis : std::uint8_t { X, Y, Z };
enum class ArticulationDriveType : std::uint8_t {
    /// Stiffness and damping give a force or a torque.
    Force,
    /// They give an acceleration, whatever the masses.
    Acceleration,
    /// Goes to `target` as fast as `force_limit` and `max_joint_velocity` allow.
    Target,
    /// Holds `target_velocity` with all its force.
    Velocity,
};

SABOT_DECLARE_STRUCT(ArticulationDrive, SABOT_ARTICULATION_DRIVE_FIELDS);

/// Turns an articulation's joint velocities into the velocities of its links. Each link has six rows: the
/// linear velocity of its centre of mass and then its angular velocity, on world axes.
struct ArticulationJacobian {
    int rows = 0;
    int columns = 0;
    /// Row by row.
    std::vector<float> elements;

    float operator()(int row, int column) const {
        return elements.at(static_cast<std::size_t>(row) * columns + column);
    }
};

struct ArticulationBodyProperties {
    SABOT_ARTICULATION_BODY_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// A link of an articulation: a tree of bodies whose joints cannot stretch. It takes the place of a
/// Rigidbody. Its parent is the nearest body above it, if that is a link too; otherwise it is a root.
///
/// The link's anchor is at its parent anchor, moved or turned by the joint's position. That of a spherical
/// joint is a rotation vector, of which the locked components are left out.
///
/// An articulation sleeps and wakes as one. A ForceMode that ignores mass ignores this link's own, and not
/// the rest that it drags.
class ArticulationBody : public Component {
public:
    using Properties = ArticulationBodyProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::ArticulationBody; }

    SABOT_ARTICULATION_BODY_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(ArticulationBody, SABOT_ARTICULATION_BODY_MEMBERS)

    /// For the whole articulation, with a column for each number of `get_joint_velocities`.
    ArticulationJacobian get_dense_jacobian() const;

private:
    friend class GameObject;
    static ArticulationBody add_to(const GameObject& object, const Properties& given);
};

}  // namespace sabot
