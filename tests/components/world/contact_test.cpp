#include "components/fixtures.h"

namespace sabot {
namespace {

using Combine = PhysicsMaterialCombine;

Rigidbody add_slab(World& world, const std::optional<PhysicsMaterial>& material) {
    return add_body<BoxCollider>(world, {.position = {0, 0.1F, 0}},
                                 {.size = {1, 0.2F, 1}, .material = material});
}

/// The coefficient of friction that a sliding slab's loss of speed implies.
float measure_friction(World& world, const Rigidbody& slab) {
    world.step(10);
    slab.set_linear_velocity({10, 0, 0});
    world.step(25);
    return (10 - slab.linear_velocity().x) / (25 * dt * g);
}

float friction_between(const PhysicsMaterial::Properties& a, const PhysicsMaterial::Properties& b) {
    World world;
    add_floor(world, PhysicsMaterial(a));
    return measure_friction(world, add_slab(world, PhysicsMaterial(b)));
}

float rebound(float speed, const std::optional<PhysicsMaterial>& ball,
              const std::optional<PhysicsMaterial>& floor) {
    World world = weightless_world();
    add_floor(world, floor);
    const Rigidbody body = add_body<SphereCollider>(world, {.position = {0, 0.505F, 0}}, {.material = ball});
    body.set_linear_velocity({0, -speed, 0});
    world.step(5);
    return body.linear_velocity().y;
}

std::vector<float> apexes_after_drop(float bounciness, std::size_t count) {
    World world;
    const PhysicsMaterial material({.bounciness = bounciness});
    add_floor(world, material);
    const Rigidbody ball =
        add_body<SphereCollider>(world, {.position = {0, 10.5F, 0}}, {.material = material});
    std::vector<float> apexes;
    while (apexes.size() < count && world.step_count() < 5000) {
        const bool rising = ball.linear_velocity().y > 0;
        const float height = ball.position().y - 0.5F;
        world.step();
        if (rising && ball.linear_velocity().y <= 0) apexes.push_back(height);
    }
    return apexes;
}

TEST(Friction, StopsASlidingBoxAtTheSameDistanceOnAnyHeading) {
    for (const bool improved : {true, false}) {
        for (const float heading : {0.F, 22.F, 45.F, 160.F}) {
            SCOPED_TRACE(testing::Message() << "improved " << improved << ", heading " << heading);
            World world({.improved_patch_friction = improved});
            add_floor(world, with_friction(0.5F));
            const Rigidbody slab = add_slab(world, with_friction(0.5F));
            const Vector3 direction = Quaternion::euler({0, heading, 0}) * Vector3{1, 0, 0};
            slab.set_linear_velocity(direction * 5);
            world.step(100);
            const float distance = improved ? 2.5F : 1.225F;
            EXPECT_TRUE(is_near(slab.position(), direction * distance + Vector3{0, 0.1F, 0},
                                distance * (improved ? 0.02F : 0.03F)));
            EXPECT_TRUE(is_near(slab.rotation(), Quaternion{}, degree));
        }
    }
}

TEST(Friction, RollsABallDownASlopeAsOwnOrChildCollider) {
    for (const bool on_child : {false, true}) {
        World world;
        const Quaternion tilt = Quaternion::euler({0, 0, 20});
        world.create_object("Slope", {.rotation = tilt})
            .add_component<BoxCollider>({.center = {0, -0.5F, 0}, .size = {50, 1, 50}});
        const GameObject ball = world.create_object("Ball", {.position = tilt * Vector3{0, 0.5F, 0}});
        (on_child ? world.create_object("Shape", {.parent = ball.transform()}) : ball)
            .add_component<SphereCollider>();
        const Rigidbody body = ball.add_component<Rigidbody>({.angular_damping = 0});
        world.step(50);
        EXPECT_NEAR(magnitude(body.linear_velocity()), 5.0 / 7 * g * std::sin(20 * degree), 0.01);
    }
}

TEST(Friction, DoesNotResistRolling) {
    World world;
    add_floor(world);
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, 0.5F, 0}});
    ball.set_linear_velocity({2, 0, 0});
    ball.set_angular_velocity({0, 0, -4});
    world.step(250);
    EXPECT_NEAR(ball.linear_velocity().x, 2, 0.02);
}

TEST(Friction, StaticHoldsUntilExceededAndThenDynamicApplies) {
    World world;
    const PhysicsMaterial material({.dynamic_friction = 0.2F, .static_friction = 0.8F});
    add_floor(world, material);
    const Rigidbody slab = add_slab(world, material);
    const auto push = [&](float share_of_weight) {
        const float before = slab.linear_velocity().x;
        for (int step = 0; step < 25; ++step) {
            slab.add_force({share_of_weight * g, 0, 0});
            world.step();
        }
        return (slab.linear_velocity().x - before) / (25 * dt * g);
    };
    world.step(10);
    EXPECT_NEAR(push(0.7F), 0, 0.005);
    EXPECT_GT(push(0.9F), 0.1);
    EXPECT_NEAR(push(0.7F), 0.5, 0.01);
}

TEST(Friction, StaticIsNeverBelowDynamic) {
    World world({.gravity = {0.4F * g, -g, 0}});
    const PhysicsMaterial material({.dynamic_friction = 0.6F, .static_friction = 0});
    add_floor(world, material);
    const Rigidbody slab = add_slab(world, material);
    world.step(50);
    EXPECT_NEAR(slab.position().x, 0, 0.005);
}

TEST(Materials, APairUsesTheHigherRankedCombineMode) {
    const auto combined = [](Combine a, Combine b) {
        return friction_between({.dynamic_friction = 0.4F, .friction_combine = a},
                                {.dynamic_friction = 0.5F, .friction_combine = b});
    };
    EXPECT_NEAR(combined(Combine::Average, Combine::Average), 0.45, 0.01);
    EXPECT_NEAR(combined(Combine::Average, Combine::Minimum), 0.4, 0.01);
    EXPECT_NEAR(combined(Combine::Multiply, Combine::Minimum), 0.2, 0.01);
    EXPECT_NEAR(combined(Combine::Multiply, Combine::Maximum), 0.5, 0.01);
}

TEST(Materials, AColliderWithoutOneUsesTheWorldsDefault) {
    World world;
    const BoxCollider floor = add_floor(world);
    const Rigidbody slab = add_slab(world, {});
    EXPECT_NEAR(measure_friction(world, slab), 0.6, 0.01);
    world.set_default_material(with_friction(0.1F));
    EXPECT_NEAR(measure_friction(world, slab), 0.1, 0.01);
    EXPECT_FALSE(floor.material());
}

TEST(Materials, AnEditReachesEveryUserInEveryWorldButNotAClone) {
    const PhysicsMaterial shared = with_friction(0.5F);
    const PhysicsMaterial clone = shared.clone();
    std::vector<World> worlds(3);
    std::vector<Rigidbody> slabs;
    for (World& world : worlds) {
        const PhysicsMaterial material = &world == &worlds.back() ? clone : shared;
        add_floor(world, material);
        slabs.push_back(add_slab(world, material));
        world.step();
    }
    collider_of(slabs[0]).material()->set_dynamic_friction(0.1F);
    EXPECT_NEAR(measure_friction(worlds[0], slabs[0]), 0.1, 0.01);
    EXPECT_NEAR(measure_friction(worlds[1], slabs[1]), 0.1, 0.01);
    EXPECT_NEAR(measure_friction(worlds[2], slabs[2]), 0.5, 0.01);

    worlds[0] = World();
    shared.set_dynamic_friction(0.3F);
    EXPECT_NEAR(measure_friction(worlds[1], slabs[1]), 0.3, 0.01);
}

TEST(Bounce, NeedsAClosingSpeedAboveTheThreshold) {
    const PhysicsMaterial material({.bounciness = 0.8F});
    EXPECT_NEAR(rebound(1.9F, material, material), 0, 0.01);
    EXPECT_NEAR(rebound(2.1F, material, material), 0.8 * 2.1, 0.02);
}

TEST(Bounce, CombinesByItsOwnMode) {
    EXPECT_NEAR(rebound(5, PhysicsMaterial({.bounciness = 1, .friction_combine = Combine::Maximum}), {}), 2.5,
                0.03);
    EXPECT_NEAR(rebound(5, PhysicsMaterial({.bounciness = 1, .bounce_combine = Combine::Maximum}), {}), 5,
                0.05);
}

TEST(Bounce, OfOneHalfReturnsAQuarterOfTheHeight) { EXPECT_NEAR(apexes_after_drop(0.5F, 1).at(0), 2.5, 0.1); }

TEST(Bounce, OfOneAddsNoEnergy) {
    const std::vector<float> apexes = apexes_after_drop(1, 20);
    ASSERT_EQ(apexes.size(), 20U);
    for (const float apex : apexes) EXPECT_NEAR(apex, 10, 0.4);
    EXPECT_LT(apexes.back(), apexes.front() + 0.05);
}

TEST(Resting, LeavesNoGapWhateverTheContactOffset) {
    World world;
    add_floor(world);
    const Rigidbody box = add_body<BoxCollider>(world, {.position = {0, 1, 0}}, {.contact_offset = 0.2F});
    world.step(100);
    EXPECT_NEAR(box.position().y, 0.5, 0.002);
}

TEST(Resting, HeightFollowsScale) {
    World world;
    add_floor(world);
    const Rigidbody capsule =
        add_body<CapsuleCollider>(world, {.position = {0, 2.2F, 0}, .scale = {2, 2, 2}}, {.height = 2});
    const Rigidbody sphere = add_body<SphereCollider>(world, {.position = {9, 2, 0}, .scale = {1, 3, 1}});
    world.step(100);
    EXPECT_NEAR(capsule.position().y, 2, 0.002);
    EXPECT_NEAR(sphere.position().y, 1.5, 0.002);
}

TEST(Resting, IsSteadyOnAHugeThinBox) {
    World world({.sleep_threshold = 0});
    world.create_object().add_component<BoxCollider>(
        {.center = {0, -0.0005F, 0}, .size = {20000, 0.001F, 20000}});
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {3, 0.5F, 7}});
    const Rigidbody capsule =
        add_body<CapsuleCollider>(world, {.position = {-20, 0.5F, 11}}, {.height = 2, .direction = 0});
    for (int step = 0; step < 250; ++step) {
        world.step();
        ASSERT_NEAR(ball.position().y, 0.5, 0.001);
        ASSERT_NEAR(capsule.position().y, 0.5, 0.001);
    }
}

TEST(Stacks, ALightCubeCarriesOneAHundredTimesHeavier) {
    World world;
    add_floor(world);
    add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    const Rigidbody heavy = add_body<BoxCollider>(world, {.position = {0, 1.5F, 0}});
    heavy.set_mass(100);
    for (int step = 0; step < 250; ++step) {
        world.step();
        ASSERT_GT(heavy.position().y, 1.4);
    }
}

TEST(Stacks, ColumnsOfTenAndTwentyCubesStandWithoutSleep) {
    for (const int height : {10, 20}) {
        World world({.sleep_threshold = 0});
        add_floor(world);
        Rigidbody top;
        for (int level = 0; level < height; ++level) {
            top = add_body<BoxCollider>(world, {.position = {0, 0.5F + static_cast<float>(level), 0}});
        }
        world.step(1000);
        EXPECT_LT(std::hypot(top.position().x, top.position().z), 0.05) << height;
        EXPECT_GT(top.position().y, height - 1) << height;
    }
}

TEST(Filtering, TriggersAndBodiesThatDetectNothingFallThrough) {
    World world;
    add_floor(world);
    const Rigidbody trigger = add_body<SphereCollider>(world, {.position = {0, 1, 0}}, {.is_trigger = true});
    const Rigidbody blind = add_body<SphereCollider>(world, {.position = {5, 1, 0}});
    blind.set_detect_collisions(false);
    world.step(50);
    EXPECT_NEAR(trigger.position().y, 1 - 5.0031, 1e-3);
    EXPECT_NEAR(blind.position().y, 1 - 5.0031, 1e-3);
}

TEST(Filtering, TheLayerMatrixAppliesToEachCollidersOwnObject) {
    World world;
    add_floor(world);
    world.ignore_layer_collision(9, 0);
    const GameObject object = world.create_object("Body", {.position = {0, 0.5F, 0}, .layer = 9});
    const GameObject child = world.create_object("Shape", {.parent = object.transform()});
    child.add_component<SphereCollider>();
    object.add_component<Rigidbody>();
    world.step(50);
    EXPECT_NEAR(object.transform().position().y, 0.5, 0.01);
    child.set_layer(9);
    world.step(50);
    EXPECT_LT(object.transform().position().y, -3);
}

TEST(Meshes, AreOneSidedEvenWhenMirrored) {
    for (const float mirror : {1.F, -1.F}) {
        World world = weightless_world();
        world.create_object("Square", {.scale = {2 * mirror, 1, 1}})
            .add_component<MeshCollider>({.mesh = square_mesh()});
        const Rigidbody from_above = add_body<SphereCollider>(world, {.position = {8, 1, 1}});
        const Rigidbody from_below = add_body<SphereCollider>(world, {.position = {-8, -1, 1}});
        from_above.set_linear_velocity({0, -1, 0});
        from_below.set_linear_velocity({0, 1, 0});
        world.step(100);
        EXPECT_NEAR(from_above.position().y, 0.5, 0.01);
        EXPECT_GT(from_below.position().y, 0.9);
    }
}

TEST(Meshes, AConvexOneRestsOnItsFace) {
    World world;
    add_floor(world);
    const Rigidbody body = add_body<MeshCollider>(world, {.position = {0, 0.2F, 0}},
                                                  {.mesh = tetrahedron_mesh(), .convex = true});
    world.step(100);
    EXPECT_NEAR(body.position().y, 0, 0.002);
}

TEST(Compounds, CollidersOfOneBodyNeverMeet) {
    World world = weightless_world();
    const Rigidbody body = add_body<BoxCollider>(world);
    body.game_object().add_component<SphereCollider>({.center = {0.2F, 0, 0}});
    world.step(5);
    EXPECT_TRUE(is_near(body.position(), {}, 1e-6F));
    EXPECT_EQ(world.last_step().contacts, 0);
}

// The scene is symmetric, so whatever moves a cube sideways is the solver's error.
TEST(Landing, CubesDroppedSquarelyOnEachOtherStayInLine) {
    World world;
    world.create_object("Ground", {.position = {0, -0.5F, 0}})
        .add_component<BoxCollider>({.size = {20, 1, 20}});
    for (const float height : {1.F, 2.5F, 4.F}) {
        const GameObject cube = world.create_object("Cube", {.position = {0, height, 0}});
        cube.add_component<BoxCollider>();
        cube.add_component<Rigidbody>();
    }
    world.step(200);
    float height = 0.5F;
    for (const Rigidbody& cube : world.find_components<Rigidbody>())
        EXPECT_LT(magnitude(cube.position() - Vector3{0, height++, 0}), 0.02F);
}

}  // namespace
}  // namespace sabot
