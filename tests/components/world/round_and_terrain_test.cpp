#include "components/fixtures.h"

namespace sabot {
namespace {

/// Rises by `slope` per column.
HeightField ramp_field(int side, float slope, std::vector<std::uint8_t> holes = {}) {
    std::vector<float> heights;
    for (int i = 0; i < side * side; ++i) heights.push_back(slope * static_cast<float>(i % side));
    return {side, side, std::move(heights), std::move(holes)};
}

TEST(Cylinder, HasTheInertiaOfASolidAboutItsOwnAxis) {
    World world;
    const Rigidbody body = add_body<CylinderCollider>(world, {}, {.radius = 1, .height = 4, .direction = 0});
    const float across = (3 + 16) / 12.F;
    EXPECT_TRUE(is_near(body.inertia_tensor(), {0.5F, across, across}));
}

TEST(Cylinder, ScalesLikeACapsuleAndStandsOnItsEnd) {
    World world;
    add_floor(world);
    const Rigidbody body = add_body<CylinderCollider>(world, {.position = {0, 1, 0}, .scale = {1, 0.5F, 3}});
    EXPECT_TRUE(is_near(body.bounds().size(), {3, 1, 3}));
    world.step(100);
    EXPECT_TRUE(is_near(body.position(), {0, 0.5F, 0}, 0.005F));
}

TEST(Cone, HasItsCenterOfMassAQuarterOfTheWayUp) {
    World world;
    const Rigidbody body = add_body<ConeCollider>(world, {}, {.radius = 1, .height = 4});
    EXPECT_TRUE(is_near(body.center_of_mass(), {0, -1, 0}));
    const float across = 3 / 20.F + 3 * 16 / 80.F;
    EXPECT_TRUE(is_near(body.inertia_tensor(), {across, 0.3F, across}));
}

TEST(Cone, PointsAlongItsAxisAndTheOtherWayInAMirror) {
    World world;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float sign : {1.F, -1.F}) {
            Vector3 mirror{1, 1, 1};
            Vector3 center;
            mirror[axis] = sign;
            center[axis] = -0.25F * sign;
            EXPECT_TRUE(is_near(
                add_body<ConeCollider>(world, {.scale = mirror}, {.direction = axis}).center_of_mass(),
                center));
        }
    }
}

TEST(Terrain, RunsFromItsPositionAndIgnoresRotationAndScale) {
    World world;
    const auto terrain =
        world
            .create_object(
                "Land",
                {.position = {1, 2, 3}, .rotation = Quaternion::euler({10, 20, 30}), .scale = {5, 5, 5}})
            .add_component<TerrainCollider>({.height_field = ramp_field(3, 1), .heightmap_scale = {2, 3, 4}});
    EXPECT_TRUE(is_near(terrain.bounds().min, {1, 2, 3}));
    EXPECT_TRUE(is_near(terrain.bounds().max, {5, 8, 11}));
}

TEST(Terrain, CarriesBodiesExceptOverAHole) {
    World world;
    world.create_object().add_component<TerrainCollider>(
        {.height_field = ramp_field(3, 0, {0, 1, 0, 0}), .heightmap_scale = {4, 1, 4}});
    const Rigidbody carried = add_body<SphereCollider>(world, {.position = {2, 1, 6}});
    const Rigidbody lost = add_body<SphereCollider>(world, {.position = {6, 1, 2}});
    world.step(50);
    EXPECT_NEAR(carried.position().y, 0.5F, 0.005F);
    EXPECT_LT(lost.position().y, -3);
}

TEST(Terrain, CanBeNeitherATriggerNorDynamic) {
    World world;
    const GameObject land = world.create_object("Land");
    const auto terrain = land.add_component<TerrainCollider>({.height_field = ramp_field(2, 0)});
    EXPECT_TRUE(throws_naming<InvalidOperationError>("TerrainCollider on 'Land'",
                                                     [&] { terrain.set_is_trigger(true); }));
    EXPECT_THROW(land.add_component<Rigidbody>(), InvalidOperationError);
    EXPECT_NO_THROW(land.add_component<Rigidbody>({.is_kinematic = true}));
}

// No slope is steeper than 17 degrees, and friction holds up to 31.
TEST(Terrain, CubesComeToRestOnRollingHills) {
    constexpr int side = 33;
    std::vector<float> heights;
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x)
            heights.push_back(static_cast<float>(1.5 * std::sin(0.2 * x) * std::cos(0.2 * z)));
    }
    World world;
    world.create_object().add_component<TerrainCollider>({.height_field = HeightField(side, side, heights)});
    for (int z = 5; z < 28; z += 3) {
        for (int x = 5; x < 28; x += 3)
            add_body<BoxCollider>(
                world, {.position = {static_cast<float>(x) + 0.3F, 2.2F, static_cast<float>(z) + 0.2F}});
    }
    world.step(400);
    for (const Rigidbody& cube : world.find_components<Rigidbody>()) EXPECT_TRUE(cube.is_sleeping());
}

}  // namespace
}  // namespace sabot
