#include <algorithm>

#include "families/families.h"
#include "families/joints.h"

namespace sabot::generated {
namespace {

/// Sways and turns the hand, from rest.
void add_hand(Linkage& linkage) {
    Random& random = linkage.random;
    const float rate = std::min(random.log_uniform(2, 12), 4 * linkage.scene.spin);
    const float turn = std::min(linkage.scene.spin / rate, 3.F) * degrees_per_radian;
    const Vector3 axis = random.direction();
    const float distance = linkage.proportions.scale * random.uniform(0, 0.5F);
    const Vector3 sway = random.direction() * distance;

    const GameObject hand = linkage.scene.world.create_object("Hand");
    linkage.scene.mover = {hand.add_component<Rigidbody>({.is_kinematic = true}), [=](float seconds) {
                               const float phase = 1 - std::cos(rate * seconds);
                               return Pose{sway * phase, Quaternion::angle_axis(turn * phase, axis)};
                           }};
}

Rigidbody add_limb(Linkage& linkage, const Limb& limb) {
    const Rigidbody body = add_rigidbody(linkage.scene, limb, linkage_layer);
    body.set_linear_damping(linkage.linear_damping);
    body.set_angular_damping(linkage.angular_damping);
    return body;
}

/// A spin that the joint allows, on world axes.
Vector3 draw_joint_spin(Linkage& linkage, const Limb& limb, const JointPromise& joint) {
    Vector3 axis = linkage.random.direction();
    for (int index = 0; index < 3; ++index) {
        if (joint.angular[index].is_locked()) axis[index] = 0;
    }
    return limb.pose.rotation * limb.joint_rotation * normalized(axis) *
           linkage.draw_speed(Motion::Angular, limb);
}

/// Moves a body with its parent and turns it about their joint, so that the joint starts without strain.
void set_moving(const Linkage& linkage, const Limb& limb, const Rigidbody& body, Vector3 spin) {
    const Vector3 pivot = limb.point(limb.anchor());
    Vector3 pivot_velocity;
    if (limb.parent >= 0) {
        const auto& parent = std::get<Rigidbody>(linkage.scene.bodies[limb.parent].component);
        pivot_velocity = parent.get_point_velocity(pivot);
        const Vector3 sum = parent.angular_velocity() + spin;
        spin = magnitude(sum) <= linkage.scene.spin ? sum : parent.angular_velocity();
    }
    body.set_angular_velocity(spin);
    body.set_linear_velocity(pivot_velocity + cross(spin, limb.pose.position - pivot));
}

/// Adds a bar from the last limb's tip to an earlier tip, if there is one at a fitting distance.
void close_loop(Linkage& linkage, JointKind kind) {
    const int last = static_cast<int>(linkage.limbs.size()) - 1;
    const Vector3 start = linkage.limbs[last].tip();
    for (int other = 0; other < last; ++other) {
        const Vector3 span = linkage.limbs[other].tip() - start;
        const float length = magnitude(span);
        const float scale = linkage.proportions.scale;
        if (other == linkage.limbs[last].parent || length < std::max(scale / 2.5F, shortest_length) ||
            length > std::min(scale * 2.5F, longest_length)) {
            continue;
        }
        // Turning about Z first keeps a planar loop's hinges parallel.
        const Vector3 flat{span.x, span.y, 0};
        const Quaternion rotation =
            Quaternion::from_to_rotation(flat, span) *
            Quaternion::angle_axis(std::atan2(span.y, span.x) * degrees_per_radian, z_axis);
        Limb bar{{linkage.proportions.draw_shape(linkage.random, ShapeKind::Rod, length),
                  {start + span / 2, rotation},
                  linkage.proportions.draw_mass(linkage.random)},
                 last,
                 linkage.limbs[last].joint_rotation};
        set_moving(linkage, bar, add_limb(linkage, bar), {});
        add_joint(linkage, kind, bar, last + 1);

        bar.parent = other;
        bar.is_reversed = true;
        add_joint(linkage, kind, bar, last + 1);
        linkage.scene.kind += ", loop";
        return;
    }
}

}  // namespace

Scene draw_mechanism(std::uint64_t seed) {
    using enum JointKind;
    Random random(seed);
    const Mount mount =
        random.pick({Mount::World, Mount::World, Mount::Hand, Mount::Floating, Mount::Dropped});
    const bool wants_loop = random.chance(0.25);
    const bool is_planar = random.chance(wants_loop ? 0.5 : 0.1);
    const int count = wants_loop ? random.integer(3, 11) : static_cast<int>(random.log_uniform(1, 12.99F));
    Linkage linkage(random, mount, count, is_planar);
    if (mount == Mount::Hand) add_hand(linkage);

    // A motor in a loop has any leverage near a dead point, where nothing need hold.
    const bool has_loop = wants_loop && !linkage.is_powered;
    const bool starts_moving = !linkage.has_gravity || random.chance(0.6);
    const auto draw_kind = [&] {
        return random.pick(
            {Fixed, Ball, Hinge, Hinge, Slider, Spring, Character, Configurable, Configurable});
    };
    const bool is_mixed = !is_planar && random.chance(0.6);
    const JointKind usual_kind = is_planar ? Hinge : draw_kind();

    for (int index = 0; index < count; ++index) {
        const Limb& limb = linkage.limbs[index];
        const Rigidbody body = add_limb(linkage, limb);
        Vector3 spin = random.direction() * linkage.scene.spin;
        if (index > 0 || mount == Mount::World || mount == Mount::Hand) {
            const JointPromise joint = add_joint(linkage, is_mixed ? draw_kind() : usual_kind, limb, index);
            spin = draw_joint_spin(linkage, limb, joint);
        }
        // A loop starts as one rigid body, which strains none of its joints.
        if (starts_moving) set_moving(linkage, limb, body, has_loop && index > 0 ? Vector3{} : spin);
    }
    if (has_loop) close_loop(linkage, is_planar ? Hinge : Ball);
    return std::move(linkage.scene);
}

}  // namespace sabot::generated
