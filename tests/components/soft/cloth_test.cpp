#include "components/soft/drapery.h"

namespace sabot {
namespace {

/// Over the corners, the middles of the edges and the centre of every triangle.
template <class Measure>
float least_over_surface(const SoftBody& cloth, Measure measure) {
    const Mesh mesh = deformed_mesh(cloth);
    const std::span<const Vector3> at = mesh.vertices();
    float least = infinite;
    for (const auto& [i, j, k] : mesh.triangles()) {
        const Vector3 a = at[i];
        const Vector3 b = at[j];
        const Vector3 c = at[k];
        for (const Vector3 point : {a, b, c, (a + b) / 2, (b + c) / 2, (c + a) / 2, (a + b + c) / 3})
            least = std::min(least, measure(point));
    }
    return least;
}

TEST(Cloth, DrapesOverASphereWithoutPassingThrough) {
    World world;
    world.create_object("Sphere").add_component<SphereCollider>({.radius = 0.5F});
    const SoftBody cloth = add_soft(world, {0, 1, 0}, {.mesh = sheet_mesh(2, 32)});
    ASSERT_EQ(cloth.vertex_count(), 32 * 32);
    float nearest = infinite;
    for (int i = 0; i < 150; ++i) {
        world.step();
        nearest =
            std::min(nearest, least_over_surface(cloth, [](Vector3 point) { return magnitude(point); }));
    }
    EXPECT_GT(nearest, 0.5F);
    RecordProperty("nearest", std::to_string(nearest));
    EXPECT_NEAR(cloth.bounds().max.y, 0.5F + cloth.thickness(), 0.01F);
    EXPECT_LT(cloth.bounds().min.y, -0.5F);
}

TEST(Cloth, PinnedHoldsUpABox) {
    for (const float mass : {1.F, 20.F}) {
        World world;
        const SoftBody cloth = add_hammock(world, 32);
        const Rigidbody box = add_crate(world, {0, 0.6F, 0}, 0.4F, mass);
        world.step(250);
        // Tethers 2% longer than the half diagonal let the middle sag by about 0.28 m.
        EXPECT_GT(box.position().y, 0.2F - 0.4F) << mass;
        EXPECT_LT(box.position().y, 0.2F) << mass;
        EXPECT_TRUE(box.is_sleeping()) << mass;
        const Bounds held = collider_of(box).bounds();
        EXPECT_NEAR(held.min.y, cloth.vertices()[32 * 16 + 16].position.y, 0.04F) << mass;

        cloth.unpin(vertices_where(cloth, [](Vector3) { return true; }));
        world.step(50);
        EXPECT_LT(box.position().y, -2) << mass;
    }
}

TEST(Cloth, HoldsAStackSteadily) {
    World world;
    add_hammock(world, 16);
    const Rigidbody lower = add_crate(world, {0, 0.12F, 0}, 0.2F, 2);
    collider_of<BoxCollider>(lower).set_size({0.8F, 0.2F, 0.8F});
    const Rigidbody upper = add_crate(world, {0, 0.37F, 0}, 0.3F, 4);
    world.step(300);
    EXPECT_NEAR(upper.position().y - lower.position().y, 0.25F, 0.01F);
    EXPECT_GT(lower.position().y, -0.3F);
    EXPECT_TRUE(upper.is_sleeping());
}

TEST(Cloth, CatchesAFastBallSmallerThanItsCells) {
    World world = weightless_world();
    add_hammock(world, 8);
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0.05F, 3, 0.1F}}, {.radius = 0.04F});
    ball.set_mass(0.05F);
    ball.set_linear_velocity({0, -40, 0});
    world.step(20);
    EXPECT_GT(ball.position().y, -0.5F);
    EXPECT_GT(ball.linear_velocity().y, -0.5F);
}

TEST(Cloth, DoesNotTunnelThroughAnyKindOfFloor) {
    for (int kind = 0; kind < 4; ++kind) {
        World world;
        const GameObject floor = world.create_object("Floor");
        if (kind == 0) floor.add_component<BoxCollider>({.center = {0, -0.005F, 0}, .size = {9, 0.01F, 9}});
        if (kind == 1) floor.add_component<MeshCollider>({.mesh = meshgen::plane()});
        if (kind == 2) floor.add_component<MeshCollider>({.mesh = square_mesh(), .convex = true});
        if (kind == 3)
            floor.add_component<CylinderCollider>({.center = {0, -0.05F, 0}, .radius = 5, .height = 0.1F});
        const SoftBody cloth = add_soft(world, {0, 3, 0}, {.mesh = sheet_mesh(1, 6), .drag_coefficient = 0});
        cloth.add_force({0, -100, 0}, ForceMode::VelocityChange);
        world.step(50);
        EXPECT_NEAR(cloth.bounds().min.y, cloth.thickness(), 0.006F) << kind;
        EXPECT_TRUE(cloth.is_sleeping()) << kind;
    }
}

TEST(Cloth, StartingInTheFloorDoesNotLaunchIt) {
    World world;
    add_floor(world);
    const SoftBody cloth = add_soft(world, {}, {.mesh = sheet_mesh(1, 6)});
    for (int i = 0; i < 20; ++i) {
        world.step();
        EXPECT_LT(cloth.bounds().max.y, 2 * cloth.thickness());
    }
}

TEST(Cloth, StartingDeepInTheFloorComesOut) {
    World world;
    add_floor(world);
    const SoftBody cloth = add_soft(world, {0, -0.02F, 0}, {.mesh = sheet_mesh(1, 6)});
    const SoftBody deep = add_soft(world, {3, -0.3F, 0}, {.mesh = sheet_mesh(1, 6)});
    world.step(50);
    for (const SoftBody& body : {cloth, deep}) EXPECT_NEAR(body.world_center_of_mass().y, 0.01F, 0.002F);
}

TEST(Cloth, SlidesByCoulombsLaw) {
    for (const float slope : {20 * degree, 40 * degree}) {
        World world({.gravity = {g * std::sin(slope), -g * std::cos(slope), 0}});
        add_floor(world, with_friction(0.4F));
        const SoftBody cloth =
            add_soft(world, {0, 0.01F, 0}, {.mesh = sheet_mesh(1, 6), .drag_coefficient = 0});
        world.step(50);
        const float acceleration = std::max(g * (std::sin(slope) - 0.5F * std::cos(slope)), 0.F);
        EXPECT_NEAR(cloth.linear_velocity().x, acceleration, 0.03F);
    }
}

TEST(Cloth, FallsAtTheTerminalSpeedOfAFlatPlate) {
    World world;
    const SoftBody cloth = add_soft(world, {}, {.mesh = sheet_mesh(2, 2)});
    world.step(75);
    EXPECT_NEAR(-cloth.linear_velocity().y, std::sqrt(2 * g / (1.2F * 4)), 0.04F);
}

TEST(Cloth, AFlagStreamsDownwindAndFlutters) {
    World world;
    const GameObject object = world.create_object("Flag", {.rotation = Quaternion::euler({90, 0, 0})});
    const auto flag =
        object.add_component<SoftBody>({.mesh = sheet_mesh(1, 10), .mass = 0.1F, .wind = {0, 0, 12}});
    flag.pin(vertices_where(flag, [](Vector3 v) { return v.x < -0.499F; }));
    world.step(100);
    float leftmost = infinite;
    float rightmost = -infinite;
    for (int i = 0; i < 50; ++i) {
        world.step();
        EXPECT_GT(flag.world_center_of_mass().z, 0.35F);
        leftmost = std::min(leftmost, flag.world_center_of_mass().x);
        rightmost = std::max(rightmost, flag.world_center_of_mass().x);
    }
    EXPECT_GT(rightmost - leftmost, 0.02F);
}

TEST(Cloth, IgnoresTriggersAndIgnoredLayers) {
    World world;
    add_floor(world).set_is_trigger(true);
    add_floor(world).game_object().set_layer(8);
    world.ignore_layer_collision(0, 8);
    const SoftBody cloth = add_soft(world, {0, 0.5F, 0}, {.mesh = sheet_mesh(1, 3)});
    world.step(50);
    EXPECT_LT(cloth.bounds().max.y, -1);
}

TEST(Cloth, WakesWhenItsFloorGoesAndRidesAKinematicOne) {
    World world;
    const BoxCollider floor = add_floor(world);
    const auto lift = floor.game_object().add_component<Rigidbody>({.is_kinematic = true});
    const SoftBody cloth = add_soft(world, {0, 0.01F, 0}, {.mesh = sheet_mesh(1, 4)});
    world.step(40);
    ASSERT_TRUE(cloth.is_sleeping());
    for (int i = 0; i < 50; ++i) {
        lift.move_position(lift.position() + Vector3{0.2F, 0.5F, 0} * dt);
        world.step();
    }
    EXPECT_TRUE(is_near(cloth.world_center_of_mass(), {0.2F, 0.51F, 0}, 0.01F));
    world.step(60);
    ASSERT_TRUE(cloth.is_sleeping());
    floor.destroy();
    world.step(25);
    EXPECT_LT(cloth.bounds().max.y, 0);
}

TEST(Cloth, FallsWhateverTheStepInWhichItsTableGoes) {
    for (int steps = 15; steps < 45; ++steps) {
        World world({.threads = 1});
        const GameObject table = world.create_object("Table", {.position = {0, -0.5F, 0}});
        table.add_component<BoxCollider>({.size = {4, 1, 4}});
        const SoftBody cloth = world.create_object("Cloth", {.position = {0, 0.1F, 0}})
                                   .add_component<SoftBody>({.mesh = meshgen::plane({1, 1, 4, 4})});
        world.step(steps);
        table.destroy();
        world.step(50);
        EXPECT_LT(cloth.world_center_of_mass().y, -1) << steps;
    }
}

}  // namespace
}  // namespace sabot
