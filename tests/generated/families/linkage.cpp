#include "families/linkage.h"

#include <algorithm>

namespace sabot::generated {
namespace {

/// Keeps the longest linkages near the origin, in m/s.
constexpr float fastest_tip = 100;

}  // namespace

Linkage::Linkage(Random& source, Mount mounted, int count, bool is_planar)
    : random(source),
      mount(mounted),
      proportions(random),
      has_gravity(mount == Mount::Dropped || (mount != Mount::Floating && random.chance(0.8))),
      is_powered(random.chance(0.35)),
      scene(empty_scene(proportions.step, has_gravity)) {
    scene.world.ignore_layer_collision(linkage_layer, linkage_layer);
    draw_limbs(count, is_planar);
    scene.spin = std::min(proportions.spin, fastest_tip / scene.reach);
    draw_surroundings();
}

void Linkage::draw_limbs(int count, bool is_planar) {
    const bool is_tree = random.chance(0.35);
    const bool is_all_balls = random.chance(0.1);
    const float most_bend = random.pick({0.F, 45.F, 180.F, 180.F});
    for (int index = 0; index < count; ++index) {
        Limb limb;
        limb.shape = is_all_balls
                         ? proportions.draw_shape(random, ShapeKind::Sphere, proportions.draw_length(random))
                         : proportions.draw_shape(random);
        limb.mass = proportions.draw_mass(random);
        limb.parent = is_tree && index > 0 ? random.integer(0, index - 1) : index - 1;

        const Vector3 bend_axis = is_planar ? z_axis : random.direction();
        limb.pose.rotation = random.rotation_about(bend_axis, index == 0 ? 180 : most_bend);
        if (index > 0) {
            const Limb& parent = limbs[limb.parent];
            limb.pose.rotation = normalized(parent.pose.rotation * limb.pose.rotation);
            limb.pose.position = parent.point(parent.anchor() * (is_tree ? random.uniform(-1, 1) : -1));
        }
        limb.pose.position -= limb.pose.rotation * limb.anchor();

        const Quaternion across = Quaternion::angle_axis(90, y_axis);
        limb.joint_rotation =
            is_planar ? across : random.pick({across, across, Quaternion{}, random.rotation()});

        limbs.push_back(limb);
        total_mass_ += limb.mass;
        scene.reach += limb.shape.length();
    }
}

void Linkage::draw_surroundings() {
    constexpr const char* mount_names[] = {"anchored", "held", "floating", "dropped"};
    scene.kind = mount_names[static_cast<int>(mount)];
    if (is_powered) scene.kind += ", powered";
    if (!has_gravity) scene.kind += ", weightless";

    scene.promises.gains_no_energy = !is_forced();
    if (!is_forced() && random.chance(0.3)) {
        scene.kind += ", damped";
        scene.promises.sleeps = true;
        linear_damping = angular_damping = random.uniform(1.5F, 3);
    } else if (mount == Mount::Floating) {
        isolate(scene);
    } else {
        angular_damping = random.pick({0.F, 0.05F});
    }
    if (mount == Mount::Dropped) drop_on_floor();
}

void Linkage::drop_on_floor() {
    float lowest = 0;
    float travel = longest_length;
    for (const Limb& limb : limbs) {
        lowest = std::min(lowest, limb.pose.position.y - limb.shape.half_height(limb.pose.rotation));
        travel = std::min(travel, safe_travel(limb.shape));
    }
    const float safe_speed = std::min(travel / proportions.step, 10.F);
    const float highest_drop = std::min(2 * proportions.scale, safe_speed * safe_speed / (2 * earth_gravity));
    add_floor(scene, lowest - highest_drop * random.uniform(0.1F, 1));
    scene.spin = std::min(scene.spin, safe_speed / scene.reach);
}

JointPromise Linkage::weld(const Limb& limb, int body) const {
    // The hand starts at the world's origin.
    const Pose parent = limb.parent < 0 ? Pose{} : limbs[limb.parent].pose;
    const Quaternion to_parent = inverse(parent.rotation);
    return {.body = body,
            .connected = limb.parent < 0 && mount == Mount::Hand ? the_mover : limb.parent,
            .frame = {limb.anchor(), limb.joint_rotation},
            .connected_frame = {to_parent * (limb.point(limb.anchor()) - parent.position),
                                to_parent * limb.pose.rotation * limb.joint_rotation}};
}

float Linkage::draw_strength(Motion motion) {
    // This swings the whole linkage at 3 rad/s, even upside down. A weaker spring may creep back for longer
    // than the judge waits, and on energy that the judge cannot see.
    const float reach = scene.reach;
    const float firm = total_mass_ * (motion == Motion::Angular ? reach * (9 * reach + earth_gravity) : 9);
    const float least = std::min(scene.promises.sleeps ? firm : firm / 100, greatest_strength);
    const float most = proportions.up_to(std::min(100 * firm, greatest_strength), greatest_strength);
    if (least < firm) scene.promises.sleeps = false;
    return random.log_uniform(least, most);
}

Gains Linkage::draw_gains(Motion motion) {
    const float stiffness = draw_strength(motion);
    // Undamped, a stiff drive would truly fling a light body at kilometres a second.
    if (is_powered) return {stiffness, stiffness * random.log_uniform(1 / scene.spin, 3 / scene.spin)};
    return {stiffness, random.chance(0.3) ? 0 : stiffness * random.log_uniform(0.002F, 0.3F)};
}

Range Linkage::draw_range(Motion motion, const Limb& limb) {
    const float most = motion == Motion::Angular ? 120 : limb.shape.length();
    // Doors and drawers start at one end.
    return {random.chance(0.2) ? 0 : -most * random.uniform(0.05F, 1), most * random.uniform(0.05F, 1)};
}

float Linkage::draw_target(Range range) {
    return is_powered ? 1.4F * random.uniform(range.low, range.high) : 0;
}

float Linkage::draw_speed(Motion motion, const Limb& limb) {
    const float spin = scene.spin * random.uniform(0.3F, 1);
    return random.either_sign(motion == Motion::Angular ? spin : spin * limb.shape.length() / 2);
}

}  // namespace sabot::generated
