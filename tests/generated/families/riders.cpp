#include <algorithm>

#include "families/families.h"
#include "families/parts.h"

namespace sabot::generated {
namespace {

/// The most that a ride uses of what friction, tipping and gravity allow.
constexpr float safety = 0.6F;

using Path = std::function<Pose(float seconds)>;

/// Each lies wholly on the one below, so that its whole face can hold it.
std::vector<Part> draw_rider_stack(Random& random, const Proportions& proportions) {
    std::vector<Part> parts(random.integer(1, 3));
    const ShapeKind kind = random.pick({ShapeKind::Box, ShapeKind::Box, ShapeKind::Disc});
    Shape shape = proportions.draw_shape(random, kind, proportions.draw_length(random));
    const Quaternion rotation = random.rotation_about(y_axis);
    for (Part& part : parts) {
        part = {shape, {.rotation = rotation}, proportions.draw_mass(random)};
        const float shrinkage = random.chance(0.3) ? 1 : random.uniform(0.45F, 1);
        shape.size *= std::max(shrinkage, shortest_length / shape.length());
    }
    stack_up(parts);
    return parts;
}

/// The sideways acceleration, over gravity, at which some upper part of the stack would tip.
float tipping_ratio(std::span<const Part> parts) {
    float ratio = 1;
    float mass = 0;
    float moment = 0;
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        mass += part->mass;
        moment += part->mass * part->pose.position.y;
        const float base = part->pose.position.y - part->shape.size.y / 2;
        ratio = std::min(ratio, part->shape.size.z / 2 / (moment / mass - base));
    }
    return ratio;
}

/// Goes back and forth from rest.
Path shuttle(Vector3 greatest_acceleration, float rate) {
    return [=](float seconds) {
        return Pose{greatest_acceleration * ((1 - std::cos(rate * seconds)) / (rate * rate))};
    };
}

/// Gathers speed evenly, and then keeps it.
struct SpinUp {
    /// The fastest that asks no more than `acceleration` of a point at `radius`.
    SpinUp(float acceleration, float radius)
        : rate(std::sqrt(0.8F * acceleration / radius)), duration(rate * radius / (0.6F * acceleration)) {}

    Quaternion at(float seconds) const {
        const float radians =
            rate * (seconds < duration ? seconds * seconds / (2 * duration) : seconds - duration / 2);
        return Quaternion::angle_axis(radians * degrees_per_radian, y_axis);
    }

    float rate;
    float duration;
};

/// No point within `radius` of the platform's centre is accelerated sideways by more than `grip` times its
/// weight.
Path draw_ride(Random& random, Scene& scene, float grip, float radius) {
    const float effort = safety * random.uniform(0.3F, 1);
    const float sideways = effort * grip * earth_gravity;
    const float rate = random.log_uniform(1.5F, 8);
    switch (random.integer(0, 5)) {
        case 0: {
            // Without bounciness even a sudden start throws nothing, as long as the lift does not slow down.
            scene.kind = "sudden lift";
            const float speed = random.log_uniform(0.1F, 3);
            return [=](float seconds) { return Pose{y_axis * (speed * seconds)}; };
        }
        case 1:
            scene.kind = "lift";
            return shuttle(y_axis * random.either_sign(effort * earth_gravity), rate);
        case 2:
            scene.kind = "shuttle";
            return shuttle(x_axis * sideways, rate);
        case 3: {
            scene.kind = "orbit";
            const Vector3 arm = x_axis * (radius * random.log_uniform(0.3F, 3));
            const SpinUp turn(sideways, arm.x);
            scene.spin = turn.rate;
            return [=](float seconds) { return Pose{turn.at(seconds) * arm - arm}; };
        }
        default: {
            // Sinking takes weight off the riders, and grip with it.
            const float lightening = random.pick({0.F, 0.F, 0.3F});
            scene.kind = lightening > 0 ? "turntable on a lift" : "turntable";
            const Path lift = shuttle(y_axis * (lightening * earth_gravity), rate);
            const SpinUp turn(sideways * (1 - lightening), radius);
            scene.spin = turn.rate;
            return [=](float seconds) { return Pose{lift(seconds).position, turn.at(seconds)}; };
        }
    }
}

}  // namespace

Scene draw_riders(std::uint64_t seed) {
    Random random(seed);
    const Proportions proportions(random);
    Scene scene = empty_scene(proportions.step, true);
    scene.promises.keeps_places = true;
    const float friction = random.uniform(0.3F, 1);
    set_material(scene, {.dynamic_friction = friction, .static_friction = friction});

    std::vector<Part> parts = draw_rider_stack(random, proportions);
    const float length = parts[0].shape.length();
    const float offset = length * random.uniform(0, 4);
    for (Part& part : parts) {
        part.pose.position.x = offset;
        add_rigidbody(scene, part).set_angular_damping(0);
    }
    scene.reach = offset + 0.71F * length;

    const GameObject platform = scene.world.create_object("Platform");
    platform.add_component<BoxCollider>(
        {.center = {0, -length / 2, 0}, .size = {4 * scene.reach, length, 4 * scene.reach}});
    const Path ride = draw_ride(random, scene, std::min(friction, tipping_ratio(parts)), scene.reach);
    // The longest wait lets the riders fall asleep first.
    const float wait = random.pick({0.F, 0.2F, 0.7F});
    scene.mover = {platform.add_component<Rigidbody>({.is_kinematic = true}),
                   [=](float seconds) { return ride(std::max(seconds - wait, 0.F)); }};
    return scene;
}

}  // namespace sabot::generated
