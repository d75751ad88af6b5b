#include <algorithm>

#include "families/families.h"
#include "families/grounds.h"
#include "families/parts.h"

namespace sabot::generated {
namespace {

constexpr const char* mode_names[] = {"Discrete", "Continuous", "ContinuousDynamic", "ContinuousSpeculative"};

CollisionDetectionMode draw_mode(Random& random, Scene& scene) {
    const int mode = std::max(random.integer(-2, 3), 0);
    scene.kind.append(", ").append(mode_names[mode]);
    return static_cast<CollisionDetectionMode>(mode);
}

float draw_step(Random& random) {
    return random.chance(0.5) ? 0.02F : random.log_uniform(shortest_step, 1.F / 30);
}

Shape draw_thin_shape(Random& random, float length, float slenderness) {
    using enum ShapeKind;
    /// That of a playing card.
    constexpr float thinnest = 3e-4F;
    const ShapeKind kind = random.pick({Box, Box, Box, Disc, Disc, Prism, Prism, Sphere, Capsule, Rod, Cone});
    const float thickness =
        std::max(length / random.log_uniform(std::sqrt(slenderness), slenderness), thinnest);
    if (kind == Sphere) return {kind, {length, length, length}};
    if (kind == Disc || kind == Cone) return {kind, {length, thickness, length}};
    if (kind == Capsule || kind == Rod) return {kind, {length, thickness, thickness}};
    return {kind, {length, thickness, random.log_uniform(std::max(thickness, length / 4), length)}};
}

float mass_of_wood(const Shape& shape) {
    return std::max(500 * shape.size.x * shape.size.y * shape.size.z, 1e-5F);
}

}  // namespace

Scene draw_litter(std::uint64_t seed) {
    Random random(seed);
    Scene scene = empty_scene(draw_step(random), true);
    const float length = random.log_uniform(0.008F, 1.5F);
    const float slenderness = random.log_uniform(1, 300);
    const bool is_thrown = random.chance(0.4);
    const int count = random.chance(0.4) ? 1 : random.integer(2, 8);
    const float side = std::max(length * static_cast<float>(2 * count + 3), random.uniform(0.5F, 3));

    const Ground ground = draw_ground(random);
    const int squares = random.integer(2, 5);
    const float depth = random.log_uniform(0.002F, 0.5F);
    const Vector3 middle{random.uniform(-5, 5), side / 2, random.uniform(-5, 5)};
    for (const Vector3 inward : {x_axis, y_axis, z_axis, -x_axis, -y_axis, -z_axis}) {
        const GameObject wall =
            scene.world.create_object("Wall", {.position = middle - inward * (side / 2),
                                               .rotation = Quaternion::from_to_rotation(y_axis, inward)});
        pave(scene.world, random, wall,
             {ground, 1.2F * side / static_cast<float>(squares), squares, squares, depth});
    }
    scene.kind = std::string(is_thrown ? "thrown at " : "dropped on ") + name_of(ground);
    const CollisionDetectionMode mode = draw_mode(random, scene);
    const Vector3 half = Vector3{side, side, side} / 2;
    scene.promises = {.room = Bounds{middle - half, middle + half}, .ends_apart = true};
    scene.reach = side;

    for (int index = 0; index < count; ++index) {
        Part part{draw_thin_shape(random, length * random.uniform(0.5F, 1), slenderness)};
        part.mass = mass_of_wood(part.shape);
        const Vector3 stray{random.uniform(-0.3F, 0.3F), -1 - 1.8F * static_cast<float>(index),
                            random.uniform(-0.3F, 0.3F)};
        part.pose = {middle + y_axis * (side / 2) + stray * length,
                     random.rotation(random.pick({5.F, 180.F}))};
        const Rigidbody body = add_rigidbody(scene, part);
        body.set_collision_detection_mode(mode);
        if (!is_thrown) continue;
        const float speed = random.log_uniform(1, 100);
        body.set_linear_velocity(random.direction() * speed);
        body.set_angular_velocity(random.direction() * 7);
    }
    return scene;
}

Scene draw_glider(std::uint64_t seed) {
    Random random(seed);
    Scene scene = empty_scene(draw_step(random), true);
    set_material(scene, {.dynamic_friction = 0, .static_friction = 0});
    scene.world.set_sleep_threshold(0);
    const float length = random.log_uniform(0.02F, 2);
    Part part{draw_thin_shape(random, length, random.log_uniform(1, 50))};
    part.mass = mass_of_wood(part.shape);

    // The ground is as long as the body goes in the time that it is watched.
    const float speed = length * random.log_uniform(0.5F, 12);
    const float way = 2.6F * speed + 2 * length;
    const float square = std::max({way / random.uniform(3, 24), length / 2, 0.05F});
    const int columns = static_cast<int>(std::ceil(way / square));
    const float drift = random.chance(0.5) ? 0 : random.uniform(-0.1F, 0.1F);
    const int rows = 2 * static_cast<int>(std::ceil((std::abs(drift) * way + 1.5F * length) / square));
    const Ground ground = draw_ground(random);
    const Quaternion heading = random.rotation_about(y_axis, random.pick({0.F, 180.F}));
    const Vector3 middle{random.uniform(-5, 5), 0, random.uniform(-5, 5)};
    const GameObject floor = scene.world.create_object("Floor", {.position = middle, .rotation = heading});
    scene.kind = std::string("over ") + name_of(ground);
    if (random.chance(0.3)) {
        const bool is_solid = ground == Ground::BoxTiles || ground == Ground::HullTiles;
        const Rigidbody carrier =
            floor.add_component<Rigidbody>({.mass = 1e3F * part.mass, .is_kinematic = !is_solid});
        carrier.set_constraints(RigidbodyConstraints::FreezeAll);
        scene.kind += is_solid ? " of a dynamic body" : " of a kinematic body";
    }
    pave(scene.world, random, floor, {ground, square, columns, rows, length * random.log_uniform(0.05F, 1)});

    const Vector3 start{length - way / 2, part.shape.size.y / 2, random.pick({0.F, 0.3F, 0.5F}) * length};
    part.pose = {middle + heading * start,
                 heading * random.rotation_about(y_axis, random.pick({0.F, 180.F}))};
    const Rigidbody body = add_rigidbody(scene, part);
    body.set_collision_detection_mode(draw_mode(random, scene));
    body.set_linear_velocity(heading * Vector3{speed, 0, drift * speed});
    scene.promises = {.gains_no_energy = true, .glides = true};
    scene.reach = way;
    return scene;
}

}  // namespace sabot::generated
