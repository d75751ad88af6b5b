#include "families/families.h"
#include "families/linkage.h"

namespace sabot::generated {
namespace {

/// Fills in a drive's type, gains and targets.
void draw_link_drive(Linkage& linkage, const Limb& limb, Motion motion, ArticulationDrive& drive) {
    using enum ArticulationDriveType;
    Random& random = linkage.random;
    const Gains gains = linkage.draw_gains(motion);
    drive.stiffness = gains.stiffness;
    drive.damping = gains.damping;
    drive.target = linkage.draw_target({drive.lower_limit, drive.upper_limit});
    if (random.chance(0.5)) drive.force_limit = linkage.draw_strength(motion);
    if (!linkage.is_powered) {
        // A spring at rest, or a brake.
        drive.drive_type = random.pick({Force, Force, Velocity});
        return;
    }
    // A Target drive needs max_joint_velocity, which is not bound to keep momentum.
    drive.drive_type = linkage.scene.promises.keeps_momentum
                           ? random.pick({Force, Acceleration, Velocity})
                           : random.pick({Force, Acceleration, Velocity, Target});
    if (drive.drive_type == Velocity) {
        const float speed = linkage.draw_speed(motion, limb);
        drive.target_velocity = motion == Motion::Angular ? speed * degrees_per_radian : speed;
    }
}

/// Draws a link's joint into its properties, and returns what it promises.
JointPromise draw_link_joint(Linkage& linkage, int index, ArticulationBodyProperties& link) {
    using enum ArticulationDofLock;
    using Type = ArticulationJointType;
    Random& random = linkage.random;
    const Limb& limb = linkage.limbs[index];
    link.joint_type =
        random.pick({Type::FixedJoint, Type::PrismaticJoint, Type::RevoluteJoint, Type::RevoluteJoint,
                     Type::RevoluteJoint, Type::SphericalJoint, Type::SphericalJoint});
    link.anchor_position = limb.anchor();
    link.anchor_rotation = limb.joint_rotation;
    link.joint_friction = random.pick({0.F, 0.05F});

    constexpr const char* type_names[] = {"Fixed", "Prismatic", "Revolute", "Spherical"};
    JointPromise promise = linkage.weld(limb, index);
    promise.kind = type_names[static_cast<int>(link.joint_type)];

    std::array locks{LockedMotion, LockedMotion, LockedMotion};
    if (link.joint_type == Type::PrismaticJoint) locks[random.integer(0, 2)] = LimitedMotion;
    if (link.joint_type == Type::RevoluteJoint) locks[0] = random.pick({LimitedMotion, FreeMotion});
    const bool is_spherical = link.joint_type == Type::SphericalJoint;
    if (is_spherical) {
        // A rotation vector flips at half a turn, across any limit. So all its axes are free, or none.
        locks.fill(random.pick({LimitedMotion, LimitedMotion, FreeMotion}));
        if (locks[0] == LimitedMotion && random.chance(0.3)) locks[random.integer(0, 2)] = LockedMotion;
        promise.angles = Angles::RotationVector;
    }
    link.linear_lock_x = link.twist_lock = locks[0];
    link.linear_lock_y = link.swing_y_lock = locks[1];
    link.linear_lock_z = link.swing_z_lock = locks[2];

    const Motion motion = link.joint_type == Type::PrismaticJoint ? Motion::Linear : Motion::Angular;
    const bool is_driven = random.chance(linkage.is_powered ? 0.85 : 0.3);
    const std::array drives{&link.x_drive, &link.y_drive, &link.z_drive};
    for (int axis = 0; axis < 3; ++axis) {
        if (locks[axis] == LockedMotion) continue;
        Range range = linkage.draw_range(motion, limb);
        if (is_spherical) range = {range.low / 2, range.high / 2};
        (motion == Motion::Linear ? promise.linear : promise.angular)[axis] =
            locks[axis] == FreeMotion ? unbounded : range;

        ArticulationDrive& drive = *drives[axis];
        drive.lower_limit = range.low;
        drive.upper_limit = range.high;
        if (!is_driven) continue;
        draw_link_drive(linkage, limb, motion, drive);
        constexpr const char* drive_names[] = {"+force", "+acceleration", "+target", "+velocity"};
        promise.kind += drive_names[static_cast<int>(drive.drive_type)];
        if (drive.drive_type == ArticulationDriveType::Target) {
            link.max_joint_velocity = std::abs(linkage.draw_speed(motion, limb));
        }
    }
    return promise;
}

/// Shares the scene's spin among the joints, since theirs add up along a chain.
void set_links_moving(Linkage& linkage) {
    const float share = 1 / static_cast<float>(linkage.limbs.size());
    for (std::size_t index = 0; index < linkage.limbs.size(); ++index) {
        const auto& link = std::get<ArticulationBody>(linkage.scene.bodies[index].component);
        if (index == 0 && !link.immovable()) {
            link.set_angular_velocity(linkage.random.direction() * linkage.scene.spin * share);
        }
        const bool slides = link.joint_type() == ArticulationJointType::PrismaticJoint;
        Vector3 velocity;
        for (int freedom = 0; freedom < link.dof_count(); ++freedom) {
            velocity[freedom] =
                linkage.draw_speed(slides ? Motion::Linear : Motion::Angular, linkage.limbs[index]);
        }
        if (index > 0) link.set_joint_velocity(velocity * share);
    }
}

}  // namespace

Scene draw_articulation(std::uint64_t seed) {
    Random random(seed);
    const Mount mount = random.pick({Mount::World, Mount::World, Mount::Floating, Mount::Dropped});
    const int count = static_cast<int>(random.log_uniform(2, 12.99F));
    Linkage linkage(random, mount, count);
    Scene& scene = linkage.scene;

    for (int index = 0; index < count; ++index) {
        const Limb& limb = linkage.limbs[index];
        ArticulationBodyProperties link{.mass = limb.mass,
                                        .linear_damping = linkage.linear_damping,
                                        .angular_damping = linkage.angular_damping};
        // Slowing one freedom of a tree can speed up its links, so the caps may add energy as well as
        // momentum.
        if (scene.promises.gains_no_energy || scene.promises.keeps_momentum) {
            link.max_joint_velocity = 1e6F;
            link.max_angular_velocity = 1e6F;
        }
        const GameObject object = add_object(scene, limb, linkage_layer);
        if (index == 0) {
            link.immovable = mount == Mount::World;
        } else {
            object.transform().set_parent(
                std::get<ArticulationBody>(scene.bodies[limb.parent].component).transform());
            scene.joints.push_back(draw_link_joint(linkage, index, link));
        }
        scene.bodies.push_back({object.add_component<ArticulationBody>(link), limb.shape});
    }
    if (!linkage.has_gravity || random.chance(0.6)) set_links_moving(linkage);
    return std::move(scene);
}

}  // namespace sabot::generated
