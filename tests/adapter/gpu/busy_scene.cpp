#include "adapter/gpu/busy_scene.h"

#include "sabot/meshgen.h"

namespace sabot {
namespace {

Rigidbody add_thing(World& world, int kind, Vector3 position, Quaternion rotation = {}) {
    const GameObject object = world.create_object("Thing", {.position = position, .rotation = rotation});
    if (kind == 0) object.add_component<SphereCollider>();
    if (kind == 1) object.add_component<BoxCollider>();
    if (kind == 2) object.add_component<CapsuleCollider>({.radius = 0.3F, .height = 1});
    if (kind == 3) object.add_component<CylinderCollider>({.height = 1});
    if (kind == 4) object.add_component<ConeCollider>({.height = 1});
    if (kind == 5) {
        const Mesh corners({{0, -0.5F, 0.5F}, {0.5F, -0.5F, -0.3F}, {-0.5F, -0.5F, -0.3F}, {0, 0.5F, 0}}, {});
        object.add_component<MeshCollider>({.mesh = corners, .convex = true});
    }
    return object.add_component<Rigidbody>();
}

void add_grounds(World& world) {
    for (const float x : {-5.F, 5.F, 15.F})
        world.create_object("Tile", {.position = {x, -0.5F, 0}})
            .add_component<BoxCollider>({.size = {10, 1, 24}});
    world.create_object("Sheet", {.position = {0, 0, 16}})
        .add_component<MeshCollider>({.mesh = meshgen::plane({16, 8, 8, 4})});
    std::vector<float> heights(std::size_t{17} * 9);
    for (std::size_t i = 0; i < heights.size(); ++i) heights[i] = static_cast<float>(i * 7 % 5) / 32;
    world.create_object("Hills", {.position = {-8, -0.125F, 21}})
        .add_component<TerrainCollider>({.height_field = HeightField(17, 9, heights)});
    const GameObject zone = world.create_object("Zone", {.position = {0, 0.5F, 16}});
    zone.add_component<BoxCollider>({.size = {6, 1, 2}, .is_trigger = true});
    zone.set_reported_events(EventFlags::All);
}

void add_crowd(World& world) {
    constexpr int side = 13;
    const PhysicsMaterial rubber({.bounciness = 0.7F});
    std::vector<Rigidbody> balls;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        balls.push_back(
            add_thing(world, 0, {static_cast<float>(i % side) - 6, 0.5F, static_cast<float>(row) - 6}));
        if (i > 0 && i < 4)
            balls.back().game_object().add_component<HingeJoint>({.connected_body = balls[i - 1]});
    }
    balls[side * side / 2].game_object().get_component<SphereCollider>()->set_material(rubber);
    balls[side * side / 2].set_linear_velocity({3, -3, 0});
    add_thing(world, 1, {2, 1.4F, 2}).game_object().set_reported_events(EventFlags::All);
}

void add_machines(World& world) {
    const Rigidbody first = add_thing(world, 2, {14, 1.6F, -6});
    first.game_object().add_component<HingeJoint>(
        {.anchor = {0, 0.5F, 0}, .use_motor = true, .motor = {90, 50}});
    add_thing(world, 1, {14, 0.5F, -6})
        .game_object()
        .add_component<CharacterJoint>({.connected_body = first});
    add_thing(world, 0, {17, 3, -6}).game_object().add_component<FixedJoint>({.break_force = 5});

    const GameObject platform = world.create_object("Platform", {.position = {15, 1, 4}});
    platform.add_component<BoxCollider>({.size = {4, 0.2F, 4}});
    platform.add_component<Rigidbody>({.is_kinematic = true});
    add_thing(world, 1, {15.5F, 1.6F, 4});
    for (const auto mode : {CollisionDetectionMode::Discrete, CollisionDetectionMode::Continuous}) {
        const Rigidbody bullet =
            add_thing(world, 2, {mode == CollisionDetectionMode::Discrete ? -6.F : 6.F, 2, 18});
        bullet.set_collision_detection_mode(mode);
        bullet.set_linear_velocity({0, -120, 0});
    }
}

}  // namespace

BusyScene::BusyScene(const std::string& backend) : world({.threads = 1, .backend = backend}) {
    add_grounds(world);
    add_crowd(world);
    add_machines(world);
    for (int kind = 0; kind < 6; ++kind) {
        for (const float z : {10.F, 16.F, 25.F})
            add_thing(world, kind, {2 * static_cast<float>(kind) - 5, 0.55F, z},
                      normalized(Quaternion{0.1F, 0.2F, 0.05F, 1}));
    }
}

void BusyScene::step(World& world, int count) {
    const Rigidbody platform = *world.find("Platform")->get_component<Rigidbody>();
    for (int i = 0; i < count; ++i) {
        platform.move_rotation(
            normalized(Quaternion{0, static_cast<float>(world.step_count() + 1) / 256, 0, 1}));
        world.step();
    }
}

}  // namespace sabot
