// Scenes that other engines get wrong.

#include <algorithm>

#include "components/fixtures.h"

namespace sabot {
namespace {

Mesh cube_corners(float side) {
    std::vector<Vector3> corners;
    for (const float x : {-0.5F, 0.5F}) {
        for (const float y : {-0.5F, 0.5F}) {
            for (const float z : {-0.5F, 0.5F}) corners.push_back(Vector3{x, y, z} * side);
        }
    }
    return {std::move(corners), {}};
}

TEST(Hulls, RestWithoutAMarginAloneStackedOrTiny) {
    World world;
    add_floor(world);
    const auto add_hull = [&](Vector3 position, float side) {
        return add_body<MeshCollider>(world, {.position = position},
                                      {.mesh = cube_corners(side), .convex = true});
    };
    const Rigidbody box = add_body<BoxCollider>(world, {.position = {-4, 0.6F, 0}});
    const Rigidbody hull = add_hull({-2, 0.6F, 0}, 1);
    const Rigidbody tiny = add_hull({2, 0.05F, 0}, 0.02F);
    Rigidbody top;
    for (const float height : {0.52F, 1.54F, 2.56F, 3.58F}) top = add_hull({0, height, 0}, 1);
    world.step(150);
    EXPECT_NEAR(box.position().y, 0.5F, 0.002F);
    EXPECT_NEAR(hull.position().y, 0.5F, 0.002F);
    EXPECT_NEAR(top.position().y, 3.5F, 0.01F);
    EXPECT_NEAR(tiny.position().y, 0.01F, 0.001F);
}

/// Level, with cells of 1 m from the origin.
void add_cells(World& world, bool as_terrain, const PhysicsMaterial& material) {
    constexpr std::uint32_t side = 26;
    const GameObject ground = world.create_object("Ground");
    if (as_terrain) {
        ground.add_component<TerrainCollider>(
            {.height_field = {side, side, std::vector<float>(std::size_t{side} * side)},
             .material = material});
        return;
    }
    std::vector<Vector3> vertices;
    std::vector<Triangle> triangles;
    for (std::uint32_t z = 0; z < side; ++z) {
        for (std::uint32_t x = 0; x < side; ++x) {
            vertices.push_back({static_cast<float>(x), 0, static_cast<float>(z)});
            if (x == 0 || z == 0) continue;
            const std::uint32_t at = z * side + x;
            triangles.push_back({at - side - 1, at - 1, at});
            triangles.push_back({at - side - 1, at, at - side});
        }
    }
    ground.add_component<MeshCollider>(
        {.mesh = {std::move(vertices), std::move(triangles)}, .material = material});
}

TEST(InnerEdges, OfAMeshOrTerrainBumpNeitherARollingBallNorASlidingBox) {
    for (int scene = 0; scene < 8; ++scene) {
        const bool rolls = (scene & 1) != 0;
        const Vector3 velocity = (scene & 2) != 0 ? Vector3{3, 0, 4} : Vector3{5, 0, 0};
        const PhysicsMaterial material = with_friction(rolls ? 0.6F : 0);
        World world;
        add_cells(world, (scene & 4) != 0, material);
        const ObjectOptions start{.position = {2, 0.5F, 2}};
        const Rigidbody body = rolls ? add_body<SphereCollider>(world, start, {.material = material})
                                     : add_body<BoxCollider>(world, start, {.material = material});
        body.set_linear_velocity(velocity);
        if (rolls) body.set_angular_velocity(cross({0, 2, 0}, velocity));
        float bump = 0;
        for (int step = 0; step < 200; ++step) {
            world.step();
            bump = std::max(bump, std::abs(body.linear_velocity().y));
        }
        EXPECT_LT(bump, 0.01F) << scene;
        EXPECT_TRUE(is_near(body.linear_velocity(), velocity, 0.05F)) << scene;
    }
}

TEST(Lifetimes, EndInAnyOrderAndLeaveOnlyErrors) {
    std::array order{0, 1, 2, 3};
    do {
        std::optional<World> world = World();
        std::optional<Mesh> mesh = tetrahedron_mesh();
        const Rigidbody body = add_body<MeshCollider>(*world, {}, {.mesh = *mesh, .convex = true});
        const Collider collider = collider_of(body);
        const Listener listener = body.game_object().on_collision_stay([](const Collision&) {});
        add_floor(*world);
        for (const int part : order) {
            if (world) world->step(2);
            if (part == 0) world.reset();
            if (part == 1) mesh.reset();
            if (part == 2 && world) body.destroy();
            if (part == 3 && world) collider.destroy();
        }
        EXPECT_THROW(body.add_force({}), DeadHandleError);
        EXPECT_THROW(collider.bounds(), DeadHandleError);
        EXPECT_FALSE(listener.active());
    } while (std::ranges::next_permutation(order).found);
}

TEST(OwnGravity, ReplacesTheWorldsAndObeysUseGravity) {
    World world;
    const auto body = world.create_object().add_component<Rigidbody>({.gravity = Vector3{2, 0, 0}});
    world.step(50);
    EXPECT_TRUE(is_near(body.linear_velocity(), {2, 0, 0}));
    body.set_use_gravity(false);
    world.step();
    body.set_use_gravity(true);
    body.set_gravity(std::nullopt);
    world.step();
    EXPECT_TRUE(is_near(body.linear_velocity(), {2, -g * dt, 0}));
}

TEST(OwnGravity, WakesASleeperWhenItChanges) {
    World world;
    add_floor(world);
    const Rigidbody box = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    world.step(50);
    box.set_gravity(Vector3{0, 5, 0});
    world.step(50);
    EXPECT_NEAR(box.linear_velocity().y, 5, 0.1F);
}

TEST(RollingFriction, SlowsABallByItsTorqueAndThenHoldsIt) {
    constexpr float length = 0.05F;
    const PhysicsMaterial felt({.rolling_friction = length});
    World world;
    add_floor(world, felt);
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, 0.5F, 0}}, {.material = felt});
    ball.set_linear_velocity({2, 0, 0});
    ball.set_angular_velocity({0, 0, -4});
    world.step(50);
    // The torque is length * m g, and a rolling ball has 7/5 of its mass to slow.
    EXPECT_NEAR(ball.linear_velocity().x, 2 - length * g / (1.4F * 0.5F), 0.02F);
    world.step(150);
    EXPECT_TRUE(ball.is_sleeping());
}

}  // namespace
}  // namespace sabot
