// What stock Bullet gets wrong, and the other suites do not reach.

#include <random>

#include "components/fixtures.h"
#include "sabot/snapshot.h"

namespace sabot {
namespace {

World bullet_world() { return World({.backend = "bullet"}); }

TEST(OnBullet, AColumnOfTenCubesStandsAndFallsAsleep) {
    World world = bullet_world();
    add_floor(world);
    Rigidbody top;
    for (int level = 0; level < 10; ++level)
        top = add_body<BoxCollider>(world, {.position = {0, 0.5F + static_cast<float>(level), 0}});
    world.step(1000);
    EXPECT_TRUE(is_near(top.position(), {0, 9.5F, 0}, 0.1F));
    EXPECT_TRUE(top.is_sleeping());
}

TEST(OnBullet, ARowOfBallsPassesABlowOnWhole) {
    World world = bullet_world();
    world.set_gravity({});
    const PhysicsMaterial ivory({.bounciness = 1});
    std::vector<Rigidbody> balls;
    for (const float x : {-1.33F, 0.F, 1.F, 2.F, 3.F, 4.F, 5.F})
        balls.push_back(add_body<SphereCollider>(world, {.position = {x, 0, 0}}, {.material = ivory}));
    balls[0].set_linear_velocity({3, 0, 0});
    world.step(30);
    for (const Rigidbody& ball : balls)
        EXPECT_TRUE(is_near(ball.linear_velocity(), {ball == balls.back() ? 3.F : 0, 0, 0}, 0.01F));
}

TEST(OnBullet, ARiderKeepsItsPlaceOnATurntable) {
    World world = bullet_world();
    const Rigidbody table = add_body<BoxCollider>(world, {.scale = {4, 1, 4}});
    table.set_is_kinematic(true);
    const Rigidbody rider =
        add_body<BoxCollider>(world, {.position = {1, 0.55F, 0}, .scale = {0.4F, 0.1F, 0.4F}});
    rider.set_linear_velocity({0, 0, -1.5F});
    rider.set_angular_velocity({0, 1.5F, 0});
    for (int step = 1; step <= 500; ++step) {
        const float degrees = 1.5F * 57.29578F * world.fixed_delta_time() * static_cast<float>(step);
        table.move_rotation(Quaternion::angle_axis(degrees, {0, 1, 0}));
        world.step();
    }
    EXPECT_NEAR(std::hypot(rider.position().x, rider.position().z), 1, 0.005F);
}

TEST(OnBullet, ThreadsChangeNoBit) {
    const auto hash_on = [](int threads) {
        World world({.threads = threads, .backend = "bullet"});
        const Rigidbody deck = add_body<BoxCollider>(world, {.scale = {200, 1, 200}});
        deck.set_is_kinematic(true);
        std::mt19937 random(5);
        const auto jitter = [&] { return static_cast<float>(random() % 100) / 400; };
        for (float x = 0; x < 60; x += 3) {
            for (float z = 0; z < 45; z += 3) {
                for (const float y : {1.F, 2.05F, 3.1F})
                    add_body<BoxCollider>(world, {.position = {x + jitter(), y, z + jitter()}});
            }
        }
        for (int step = 0; step < 20; ++step) {
            deck.move_position({0.01F * static_cast<float>(step), 0, 0});
            world.step();
        }
        return world.state_hash();
    };
    EXPECT_EQ(hash_on(3), hash_on(1));
}

TEST(OnBullet, TheHeaviestBodyRestsOnTheFloor) {
    World world = bullet_world();
    add_floor(world);
    const Rigidbody box = add_body<BoxCollider>(world, {.position = {0, 1, 0}});
    box.set_mass(1e9F);
    world.step(100);
    EXPECT_NEAR(box.position().y, 0.5, 0.002);
}

TEST(OnBullet, RollingFrictionSlowsAHeavyBallAsMuchAsALightOne) {
    const PhysicsMaterial felt({.rolling_friction = 0.05F});
    World world = bullet_world();
    add_floor(world, felt);
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, 0.5F, 0}}, {.material = felt});
    ball.set_mass(500);
    ball.set_linear_velocity({2, 0, 0});
    ball.set_angular_velocity({0, 0, -4});
    world.step(50);
    EXPECT_NEAR(ball.linear_velocity().x, 2 - 0.05F * g / (1.4F * 0.5F), 0.02F);
}

TEST(OnBullet, ABodyThatCannotTurnSlidesOnRollingFriction) {
    const PhysicsMaterial felt(
        {.dynamic_friction = 0.1F, .static_friction = 0.1F, .rolling_friction = 0.05F});
    World world = bullet_world();
    add_floor(world, felt);
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, 0.5F, 0}}, {.material = felt});
    ball.set_constraints(RigidbodyConstraints::FreezeRotation);
    ball.set_linear_velocity({2, 0, 0});
    world.step(50);
    EXPECT_NEAR(ball.linear_velocity().x, 2 - 0.1F * g, 0.02F);
}

TEST(OnBullet, FastTumblingCubesNeverPassThroughAMesh) {
    const PhysicsMaterial rubber({.dynamic_friction = 0, .static_friction = 0, .bounciness = 0.9F});
    std::mt19937 random(1);
    const auto angle = [&] { return static_cast<float>(random() % 360); };
    for (int shot = 0; shot < 100; ++shot) {
        World world = bullet_world();
        world.create_object("Floor", {.scale = {20, 1, 20}})
            .add_component<MeshCollider>({.mesh = square_mesh(), .material = rubber});
        const Rigidbody cube =
            add_body<BoxCollider>(world,
                                  {.position = {0, 1 + angle() / 100, 0},
                                   .rotation = Quaternion::euler({angle(), angle(), angle()})},
                                  {.size = {0.2F, 0.2F, 0.2F}, .material = rubber});
        cube.set_collision_detection_mode(CollisionDetectionMode::Continuous);
        cube.set_linear_velocity({10, -100, 0});
        world.step(10);
        EXPECT_GT(cube.position().y, 0) << shot;
    }
}

TEST(OnBullet, ShapesOfAnySizeLeaveEveryNumberFinite) {
    const Mesh line({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, {{0, 1, 2}});
    const std::vector<Vector3> scales{{0, 0, 0},  {1, 0, 1},   {0, 1, 0},        {1e-6F, 1e-6F, 1e-6F},
                                      {-1, 2, 1}, {1, -1, -1}, {1e5F, 1e-4F, 1}, {1e6F, 1e6F, 1e6F}};
    for (const Vector3 scale : scales) {
        World world = bullet_world();
        const auto object = [&](Vector3 size) { return world.create_object("Shape", {.scale = size}); };
        object(scale).add_component<MeshCollider>({.mesh = square_mesh()});
        object(scale).add_component<MeshCollider>({.mesh = line});
        object(scale).add_component<TerrainCollider>({.height_field = {2, 2, {0, 0, 0, 1}}});
        for (const Vector3 size : {scale, Vector3{1, 1, 1}}) {
            add_body<BoxCollider>(world, {.scale = size});
            add_body<SphereCollider>(world, {.scale = size});
            add_body<CapsuleCollider>(world, {.scale = size}, {.height = 2});
            add_body<CylinderCollider>(world, {.scale = size});
            add_body<ConeCollider>(world, {.scale = size});
            for (const Mesh& mesh : {tetrahedron_mesh(), square_mesh(), line})
                add_body<MeshCollider>(world, {.scale = size}, {.mesh = mesh, .convex = true});
        }
        int mode = 0;
        for (const Rigidbody& body : world.find_components<Rigidbody>()) {
            body.set_collision_detection_mode(static_cast<CollisionDetectionMode>(mode++ % 4));
            body.set_linear_velocity({1, -20, 0});
        }
        world.step(20);
        world.restore(Snapshot::from_bytes(world.snapshot().to_bytes()));
        for (const Rigidbody& body : world.find_components<Rigidbody>())
            EXPECT_TRUE(std::isfinite(magnitude(body.position() + body.linear_velocity())))
                << testing::PrintToString(scale);
    }
}

}  // namespace
}  // namespace sabot
