#include "families/joints.h"

#include <algorithm>

namespace sabot::generated {
namespace {

constexpr std::array<Range, 3> all_unbounded{unbounded, unbounded, unbounded};

/// Keeps a joint and its promise in step: whatever frees or softens one does so to the other.
class JointBuilder {
public:
    JointBuilder(Linkage& linkage, const Limb& limb, int body)
        : linkage_(linkage), random_(linkage.random), limb_(limb), promise_(linkage.weld(limb, body)) {}

    JointPromise build(JointKind kind) {
        switch (kind) {
            case JointKind::Fixed:
                add<FixedJoint>("Fixed");
                break;
            case JointKind::Ball:
                add<BallJoint>("Ball");
                promise_.angular = all_unbounded;
                break;
            case JointKind::Hinge:
                promise_.angular[0] = equip(add<HingeJoint>("Hinge"), Motion::Angular);
                break;
            case JointKind::Slider:
                promise_.linear[0] = equip(add<SliderJoint>("Slider"), Motion::Linear);
                break;
            case JointKind::Spring:
                add_spring();
                break;
            case JointKind::Character:
                add_character();
                break;
            case JointKind::Configurable:
                add_configurable();
                break;
        }
        return promise_;
    }

private:
    using enum ConfigurableJointMotion;

    Rigidbody rigidbody(int index) const {
        const Scene& scene = linkage_.scene;
        return index == the_mover ? scene.mover->body : std::get<Rigidbody>(scene.bodies[index].component);
    }

    template <class Kind>
    Kind add(const char* name) {
        promise_.kind = name;
        typename Kind::Properties properties{.anchor = limb_.anchor(), .axis = limb_.joint_rotation * x_axis};
        if (promise_.connected != the_world) properties.connected_body = rigidbody(promise_.connected);
        return rigidbody(promise_.body).game_object().add_component<Kind>(properties);
    }

    float draw_bounciness() { return random_.chance(0.25) ? random_.uniform(0.2F, 1) : 0; }

    SoftJointLimitSpring draw_limit_spring(Motion motion) {
        const Gains gains = linkage_.draw_gains(motion);
        promise_.kind += "+soft";
        return {.spring = gains.stiffness, .damper = gains.damping};
    }

    /// Gives a hinge or a slider its limits, and a motor or a spring. Returns the range that must hold.
    template <class Kind>
    Range equip(const Kind& joint, Motion motion) {
        const bool slides = motion == Motion::Linear;
        // Without limits, a slider on something that is kept turning truly flies off at an exponential rate.
        const bool is_limited = random_.chance(0.55) || (slides && linkage_.is_forced());
        const Range range = linkage_.draw_range(motion, limb_);
        if (is_limited) {
            joint.set_limits({.min = range.low, .max = range.high, .bounciness = draw_bounciness()});
            joint.set_use_limits(true);
        }
        if (linkage_.is_powered && random_.chance(0.6)) {
            const float speed = linkage_.draw_speed(motion, limb_);
            joint.set_motor({.target_velocity = slides ? speed : speed * degrees_per_radian,
                             .force = linkage_.draw_strength(motion),
                             .free_spin = random_.chance(0.2)});
            joint.set_use_motor(true);
            promise_.kind += "+motor";
        } else if (random_.chance(0.3) || (slides && !is_limited)) {
            const Gains gains = linkage_.draw_gains(motion);
            joint.set_spring({gains.stiffness, gains.damping, linkage_.draw_target(range)});
            joint.set_use_spring(true);
            // A spring that follows the masses has no potential, and may do work.
            joint.set_use_acceleration(linkage_.is_powered && random_.chance(0.3));
            promise_.kind += "+spring";
        }
        return is_limited ? range : unbounded;
    }

    void add_spring() {
        const auto joint = add<SpringJoint>("Spring");
        const Gains gains = linkage_.draw_gains(Motion::Linear);
        joint.set_spring(gains.stiffness);
        joint.set_damper(gains.damping);
        joint.set_max_distance(random_.pick({0.F, limb_.shape.length() / 2}));
        joint.set_tolerance(random_.pick({0.F, 0.025F}));
        promise_.linear = promise_.angular = all_unbounded;
    }

    struct Socket {
        SoftJointLimit low_twist, high_twist, swing_y, swing_z;
    };

    /// Draws a twist range and a cone, and promises them.
    Socket draw_socket() {
        const float bounciness = draw_bounciness();
        const Range twist = linkage_.draw_range(Motion::Angular, limb_);
        const float y = random_.uniform(5, 80);
        const float z = std::min(y * random_.log_uniform(0.25F, 4), 80.F);
        // Twist limits run against the sense of a hinge.
        promise_.angular = {Range{-twist.high, -twist.low}, Range{-y, y}, Range{-z, z}};
        return {{twist.low, bounciness}, {twist.high, bounciness}, {y, bounciness}, {z, bounciness}};
    }

    void add_character() {
        const auto joint = add<CharacterJoint>("Character");
        joint.set_swing_axis(limb_.joint_rotation * y_axis);
        const Socket socket = draw_socket();
        joint.set_low_twist_limit(socket.low_twist);
        joint.set_high_twist_limit(socket.high_twist);
        joint.set_swing1_limit(socket.swing_y);
        joint.set_swing2_limit(socket.swing_z);
        if (random_.chance(0.25)) {
            const SoftJointLimitSpring spring = draw_limit_spring(Motion::Angular);
            joint.set_twist_limit_spring(spring);
            joint.set_swing_limit_spring(spring);
            promise_.angular = all_unbounded;
        }
    }

    void add_configurable() {
        const auto joint = add<ConfigurableJoint>("Configurable");
        joint.set_secondary_axis(limb_.joint_rotation * y_axis);
        const bool turns = configure_rotation(joint);
        configure_translation(joint, turns);
        if (turns && random_.chance(0.6)) drive_rotation(joint);
    }

    /// Returns whether the joint turns at all.
    bool configure_rotation(const ConfigurableJoint& joint) {
        // Twist means nothing at a swing of half a turn, so it is held only where the swing is too.
        using Motions = std::array<ConfigurableJointMotion, 3>;
        const auto motions = random_.pick<Motions>({{Locked, Locked, Locked},
                                                    {Locked, Locked, Locked},
                                                    {Free, Free, Free},
                                                    {Free, Locked, Locked},
                                                    {Limited, Locked, Locked},
                                                    {Locked, Limited, Locked},
                                                    {Locked, Locked, Limited},
                                                    {Locked, Limited, Limited},
                                                    {Free, Limited, Limited},
                                                    {Limited, Limited, Locked},
                                                    {Limited, Limited, Limited},
                                                    {Limited, Limited, Limited}});
        joint.set_angular_x_motion(motions[0]);
        joint.set_angular_y_motion(motions[1]);
        joint.set_angular_z_motion(motions[2]);
        const Socket socket = draw_socket();
        joint.set_high_angular_x_limit(socket.high_twist);
        joint.set_low_angular_x_limit(socket.low_twist);
        joint.set_angular_y_limit(socket.swing_y);
        joint.set_angular_z_limit(socket.swing_z);
        for (int axis = 0; axis < 3; ++axis) {
            if (motions[axis] != Limited)
                promise_.angular[axis] = motions[axis] == Free ? unbounded : Range{};
        }
        if (motions == Motions{Limited, Limited, Limited} && random_.chance(0.4)) {
            const SoftJointLimitSpring spring = draw_limit_spring(Motion::Angular);
            joint.set_angular_x_limit_spring(spring);
            joint.set_angular_yz_limit_spring(spring);
            promise_.angular = all_unbounded;
        }
        return motions != Motions{Locked, Locked, Locked};
    }

    void configure_translation(const ConfigurableJoint& joint, bool turns) {
        // While the sides can turn, the axes are alike, so that it does not matter which side they turn with.
        const ConfigurableJointMotion shared = random_.pick({Locked, Locked, Locked, Limited});
        std::array motions{shared, shared, shared};
        if (!turns) {
            for (ConfigurableJointMotion& motion : motions) motion = random_.pick({Locked, Limited});
        }
        joint.set_x_motion(motions[0]);
        joint.set_y_motion(motions[1]);
        joint.set_z_motion(motions[2]);
        if (motions == std::array{Locked, Locked, Locked}) return;

        const float radius = linkage_.draw_range(Motion::Linear, limb_).high;
        joint.set_linear_limit({.limit = radius, .bounciness = draw_bounciness()});
        const bool is_soft = !linkage_.is_forced() && random_.chance(0.3);
        if (is_soft) joint.set_linear_limit_spring(draw_limit_spring(Motion::Linear));
        promise_.has_radius = true;
        for (int axis = 0; axis < 3; ++axis) {
            if (motions[axis] == Limited)
                promise_.linear[axis] = is_soft ? unbounded : Range{-radius, radius};
        }

        if (random_.chance(0.5)) return;
        const JointDrive drive = draw_drive(Motion::Linear);
        joint.set_x_drive(drive);
        joint.set_y_drive(drive);
        joint.set_z_drive(drive);
        const float distance = linkage_.draw_target({0, radius});
        joint.set_target_position(random_.direction() * distance);
    }

    void drive_rotation(const ConfigurableJoint& joint) {
        const JointDrive drive = draw_drive(Motion::Angular);
        joint.set_slerp_drive(drive);
        joint.set_angular_x_drive(drive);
        joint.set_angular_yz_drive(drive);
        // Only a slerp drive is sure to have a potential.
        if (!linkage_.is_powered || random_.chance(0.5))
            joint.set_rotation_drive_mode(RotationDriveMode::Slerp);
        if (linkage_.is_powered) joint.set_target_rotation(random_.rotation(90));
    }

    JointDrive draw_drive(Motion motion) {
        const Gains gains = linkage_.draw_gains(motion);
        JointDrive drive{.position_spring = gains.stiffness, .position_damper = gains.damping};
        // Capped on each axis, or following the masses, a spring has no potential and may do work.
        if (linkage_.is_powered) {
            if (random_.chance(0.5)) drive.maximum_force = linkage_.draw_strength(motion);
            drive.use_acceleration = random_.chance(0.25);
        }
        if (!promise_.kind.ends_with("+drive")) promise_.kind += "+drive";
        return drive;
    }

    Linkage& linkage_;
    Random& random_;
    const Limb& limb_;
    JointPromise promise_;
};

}  // namespace

JointPromise add_joint(Linkage& linkage, JointKind kind, const Limb& limb, int body) {
    return linkage.scene.joints.emplace_back(JointBuilder(linkage, limb, body).build(kind));
}

}  // namespace sabot::generated
