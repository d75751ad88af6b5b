#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <sstream>
#include <vector>

#include "components/joints/fixtures.h"
#include "sabot/sabot.h"

namespace sabot {

using Bodies = std::vector<Rigidbody>;

/// The longest step that the solver is meant for, the default one, and the shortest. In Hz.
constexpr std::array<float, 3> step_rates{30, 50, 240};

/// Numbers that are the same with every standard library.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(engine_() >> 8) / (1 << 24);
    }
    std::uint32_t below(std::uint32_t count) { return engine_() % count; }

private:
    std::mt19937 engine_;
};

/// Names one case of a loop, for SCOPED_TRACE.
template <class... Parts>
std::string words(const Parts&... parts) {
    std::ostringstream text;
    ((text << parts << ' '), ...);
    return text.str();
}

inline World world_at(float rate, Vector3 gravity = {0, -g, 0}) {
    return World({.gravity = gravity, .fixed_delta_time = 1 / rate, .threads = 1});
}

inline int steps_in(const World& world, float seconds) {
    return static_cast<int>(std::lround(seconds / world.fixed_delta_time()));
}

inline void run_for(World& world, float seconds) { world.step(steps_in(world, seconds)); }

/// The greatest value that `measure` gives after any step, or NaN if it ever gives that. It may also set the
/// inputs of the next step.
template <class Measure>
float peak_over(World& world, float seconds, Measure measure) {
    float peak = -infinite;
    for (int left = steps_in(world, seconds); left > 0; --left) {
        world.step();
        const float value = measure();
        if (value > peak || std::isnan(value)) peak = value;
    }
    return peak;
}

inline bool all_sleep_within(World& world, float seconds, const Bodies& bodies) {
    for (int left = steps_in(world, seconds); left > 0; --left) {
        world.step();
        if (std::ranges::all_of(bodies, &Rigidbody::is_sleeping)) return true;
    }
    return false;
}

inline PhysicsMaterial with_bounce(float bounciness, float friction = 0) {
    return PhysicsMaterial({.dynamic_friction = friction,
                            .static_friction = friction,
                            .bounciness = bounciness,
                            .bounce_combine = PhysicsMaterialCombine::Maximum});
}

inline Rigidbody add_block(World& world, Vector3 position, Vector3 size, float mass = 1,
                           Quaternion rotation = {}) {
    const Rigidbody body =
        add_body<BoxCollider>(world, {.position = position, .rotation = rotation}, {.size = size});
    body.set_mass(mass);
    return body;
}

inline Rigidbody add_cube(World& world, Vector3 position, float side, float mass = 1) {
    return add_block(world, position, {side, side, side}, mass);
}

inline Rigidbody add_ball(World& world, Vector3 position, float radius, float mass = 1,
                          const std::optional<PhysicsMaterial>& material = {}) {
    const Rigidbody body =
        add_body<SphereCollider>(world, {.position = position}, {.radius = radius, .material = material});
    body.set_mass(mass);
    return body;
}

inline Rigidbody add_kinematic(World& world, Vector3 position, Vector3 size) {
    const Rigidbody body = add_block(world, position, size);
    body.set_is_kinematic(true);
    return body;
}

/// Each cube is off the middle by up to 1% of its side.
inline Bodies add_column(World& world, Vector3 foot, int count, float side) {
    Dice dice(count);
    Bodies cubes;
    for (int i = 0; i < count; ++i) {
        const Vector3 place{dice.between(-0.01F, 0.01F), static_cast<float>(i) + 0.5F,
                            dice.between(-0.01F, 0.01F)};
        cubes.push_back(add_cube(world, foot + place * side, side));
    }
    return cubes;
}

/// Eleven parts, with the pelvis first and at `place`. `muscle` holds each joint in the pose that it starts
/// in.
inline Bodies add_ragdoll(World& world, Vector3 place, Quaternion turn, const JointDrive& muscle = {}) {
    Bodies parts{add_block(world, place, {0.32F, 0.18F, 0.22F}, 11, turn)};
    const auto add_limb = [&](std::size_t parent, Vector3 from, Vector3 to, float radius, float mass,
                              float swing) {
        using enum ConfigurableJointMotion;
        const float length = distance(from, to);
        const Rigidbody limb =
            add_body<CapsuleCollider>(world,
                                      {.position = place + turn * ((from + to) / 2),
                                       .rotation = turn * Quaternion::from_to_rotation(x_axis, to - from)},
                                      {.radius = radius, .height = length, .direction = 0});
        limb.set_mass(mass);
        join<ConfigurableJoint>(limb, {.connected_body = parts[parent],
                                       .anchor = {-length / 2, 0, 0},
                                       .x_motion = Locked,
                                       .y_motion = Locked,
                                       .z_motion = Locked,
                                       .angular_x_motion = Limited,
                                       .angular_y_motion = Limited,
                                       .angular_z_motion = Limited,
                                       .low_angular_x_limit = {.limit = -25},
                                       .high_angular_x_limit = {.limit = 25},
                                       .angular_y_limit = {.limit = swing},
                                       .angular_z_limit = {.limit = 30},
                                       .rotation_drive_mode = RotationDriveMode::Slerp,
                                       .slerp_drive = muscle});
        parts.push_back(limb);
        return parts.size() - 1;
    };
    const std::size_t trunk = add_limb(0, {0, 0.09F, 0}, {0, 0.55F, 0}, 0.15F, 22, 25);
    add_limb(trunk, {0, 0.55F, 0}, {0, 0.8F, 0}, 0.1F, 4.5F, 35);
    for (const float side : {-1.F, 1.F}) {
        const Vector3 knee{0.12F * side, -0.52F, 0.03F};
        const Vector3 elbow{0.47F * side, 0.42F, 0};
        const std::size_t thigh = add_limb(0, {0.1F * side, -0.09F, 0}, knee, 0.075F, 8, 55);
        add_limb(thigh, knee, {0.12F * side, -0.95F, 0}, 0.05F, 3.5F, 65);
        const std::size_t arm = add_limb(trunk, {0.17F * side, 0.45F, 0}, elbow, 0.045F, 2, 75);
        add_limb(arm, elbow, {0.78F * side, 0.4F, 0.05F}, 0.035F, 1.5F, 65);
    }
    for (const Rigidbody& part : parts) part.set_angular_damping(Rigidbody::Properties().angular_damping);
    return parts;
}

/// Hinged planks of 5 kg and half a metre, which hang in an arc from `end` along Z. Both ends are fixed.
inline Bodies add_bridge(World& world, Vector3 end, int count) {
    const Vector3 edge{0, 0, 0.25F};
    Bodies planks;
    for (int i = 0; i < count; ++i) {
        const Quaternion slope =
            Quaternion::angle_axis(30 - 60 * static_cast<float>(i) / static_cast<float>(count - 1), x_axis);
        const Rigidbody plank = add_block(world, end + slope * edge, {2, 0.12F, 0.45F}, 5, slope);
        join<HingeJoint>(
            plank, {.connected_body = i > 0 ? std::optional(planks.back()) : std::nullopt, .anchor = -edge});
        planks.push_back(plank);
        end += slope * edge * 2;
    }
    join<HingeJoint>(planks.back(), {.anchor = edge});
    return planks;
}

inline ArticulationBody add_root(World& world, Vector3 position, bool immovable, float mass = 1) {
    return world.create_object("Root", {.position = position})
        .add_component<ArticulationBody>(
            {.mass = mass, .linear_damping = 0, .angular_damping = 0, .immovable = immovable});
}

/// A box without damping or joint friction. `offset` is from the parent.
inline ArticulationBody add_box_link(const ArticulationBody& parent, Vector3 offset, Vector3 size,
                                     ArticulationBody::Properties properties) {
    const GameObject object = parent.world().create_object("Link", {.parent = parent.transform()});
    object.transform().set_local_position(offset);
    object.add_component<BoxCollider>({.size = size});
    properties.linear_damping = properties.angular_damping = properties.joint_friction = 0;
    return object.add_component<ArticulationBody>(properties);
}

/// A floating row of links along Z, whose driven joints turn about X and Y by turns.
inline std::vector<ArticulationBody> add_snake(World& world, Vector3 tail, int count, float length,
                                               float mass) {
    const Vector3 size = Vector3{0.25F, 0.25F, 0.9F} * length;
    const float moment = mass * length * length;
    std::vector<ArticulationBody> links{add_root(world, tail, false, mass)};
    links[0].game_object().add_component<BoxCollider>({.size = size});
    for (int i = 1; i < count; ++i) {
        links.push_back(add_box_link(links.back(), {0, 0, length}, size,
                                     {.mass = mass,
                                      .joint_type = ArticulationJointType::RevoluteJoint,
                                      .anchor_position = {0, 0, -length / 2},
                                      .anchor_rotation = Quaternion::euler({0, 0, i % 2 == 0 ? 0.F : 90.F}),
                                      .x_drive = {.stiffness = 400 * moment, .damping = 25 * moment}}));
    }
    return links;
}

/// Sets the targets for the next step of a wave that runs along the snake.
inline void wriggle(const std::vector<ArticulationBody>& snake) {
    const auto time = static_cast<float>(snake[0].world().time());
    for (std::size_t i = 1; i < snake.size(); ++i) {
        snake[i].set_drive_target(ArticulationDriveAxis::X,
                                  35 * std::min(time, 1.F) * std::sin(5 * time + static_cast<float>(i)));
    }
}

/// Sums over Rigidbodies and links.
struct Totals {
    float mass = 0;
    Vector3 mass_moment{};
    Vector3 momentum{};
    /// About the origin.
    Vector3 angular_momentum{};
    /// Kinetic, and potential from the origin.
    float energy = 0;

    Vector3 center() const { return mass_moment / mass; }
};

template <class Body>
Totals totals_of(const std::vector<Body>& bodies, Totals sum = {}) {
    for (const Body& body : bodies) {
        const Quaternion axes = body.transform().rotation() * body.inertia_tensor_rotation();
        const Vector3 spin = axes * scale(body.inertia_tensor(), inverse(axes) * body.angular_velocity());
        const Vector3 center = body.world_center_of_mass();
        const Vector3 momentum = body.linear_velocity() * body.mass();
        sum.mass += body.mass();
        sum.mass_moment += center * body.mass();
        sum.momentum += momentum;
        sum.angular_momentum += cross(center, momentum) + spin;
        sum.energy += (dot(momentum, body.linear_velocity()) + dot(spin, body.angular_velocity())) / 2 -
                      body.mass() * dot(body.world().gravity(), center);
    }
    return sum;
}

/// The furthest that any of the bodies gets from where it is now.
inline float greatest_shift(World& world, float seconds, const Bodies& bodies) {
    std::vector<Vector3> starts;
    for (const Rigidbody& body : bodies) starts.push_back(body.position());
    return peak_over(world, seconds, [&] {
        float shift = 0;
        for (std::size_t i = 0; i < bodies.size(); ++i)
            shift = std::max(shift, distance(bodies[i].position(), starts[i]));
        return shift;
    });
}

inline float widest_gap(const std::vector<Joint>& joints) {
    float gap = 0;
    for (const Joint& joint : joints) gap = std::max(gap, anchor_gap(joint));
    return gap;
}

}  // namespace sabot
