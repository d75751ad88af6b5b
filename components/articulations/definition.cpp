// What a link's settings mean to the simulation.

#include <numbers>

#include "articulations/upkeep.h"

namespace sabot::detail {
namespace {

std::array<ArticulationDofLock, 3> locks_of(const LinkSettings& settings) {
    constexpr ArticulationDofLock locked = ArticulationDofLock::LockedMotion;
    switch (settings.joint_type) {
        case ArticulationJointType::PrismaticJoint:
            if (settings.linear_lock_x != locked) return {settings.linear_lock_x, locked, locked};
            if (settings.linear_lock_y != locked) return {locked, settings.linear_lock_y, locked};
            return {locked, locked, settings.linear_lock_z};
        case ArticulationJointType::RevoluteJoint:
            return {settings.twist_lock, locked, locked};
        case ArticulationJointType::SphericalJoint:
            return {settings.twist_lock, settings.swing_y_lock, settings.swing_z_lock};
        case ArticulationJointType::FixedJoint:
            break;
    }
    return {locked, locked, locked};
}

/// Visits each axis that is not locked, with its place among those.
template <class Visit>
void for_freedoms(const LinkSettings& settings, Visit visit) {
    const std::array locks = locks_of(settings);
    for (int axis = 0, freedom = 0; axis < 3; ++axis) {
        if (locks[axis] != ArticulationDofLock::LockedMotion) visit(axis, freedom++);
    }
}

}  // namespace

float drive_unit(const LinkSettings& settings) {
    return settings.joint_type == ArticulationJointType::PrismaticJoint ? 1 : std::numbers::pi_v<float> / 180;
}

adapter::LinkJoint define_link_joint(const LinkSettings& settings) {
    adapter::LinkJoint joint{.slides = settings.joint_type == ArticulationJointType::PrismaticJoint,
                             .friction = settings.joint_friction,
                             .max_speed = settings.max_joint_velocity,
                             .dry_friction = settings.joint_dry_friction,
                             .damping = settings.joint_damping,
                             .armature = settings.armature};
    const float unit = drive_unit(settings);
    for_freedoms(settings, [&](int axis, int) {
        const ArticulationDrive& drive = settings.*drive_members[axis];
        joint.axes[axis] = {.freedom = static_cast<adapter::Freedom>(locks_of(settings)[axis]),
                            .low = drive.lower_limit * unit,
                            .high = drive.upper_limit * unit,
                            .mode = static_cast<adapter::DriveMode>(drive.drive_type),
                            .stiffness = drive.stiffness,
                            .damping = drive.damping,
                            .max_force = drive.force_limit,
                            .target = drive.target * unit,
                            .target_velocity = drive.target_velocity * unit};
    });
    return joint;
}

Vector3 by_freedom(const LinkSettings& settings, Vector3 by_axis) {
    Vector3 result;
    for_freedoms(settings, [&](int axis, int freedom) { result[freedom] = by_axis[axis]; });
    return result;
}

Vector3 by_axis(const LinkSettings& settings, Vector3 by_freedom) {
    Vector3 result;
    for_freedoms(settings, [&](int axis, int freedom) { result[axis] = by_freedom[freedom]; });
    return result;
}

}  // namespace sabot::detail
