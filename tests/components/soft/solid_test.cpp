#include "components/soft/drapery.h"

namespace sabot {
namespace {

TEST(SoftSolid, FallsFreelyEvenFarFromTheOrigin) {
    World world;
    const Vector3 start{5000, 0, -5000};
    const SoftBody ball =
        add_soft(world, start,
                 {.mesh = meshgen::sphere(), .shape_stiffness = 500, .pressure = 200, .drag_coefficient = 0});
    world.step(50);
    EXPECT_TRUE(is_near(ball.linear_velocity(), {0, -g, 0}, 0.01F));
    EXPECT_TRUE(is_near(ball.world_center_of_mass(), start + Vector3{0, -g / 2, 0}, 0.02F));
}

TEST(SoftSolid, GasAndFillingBalanceAsBoyleAndHookeSay) {
    World world = weightless_world();
    const SoftBody ball = add_soft(world, {},
                                   {.mesh = meshgen::icosphere(),
                                    .stretch_stiffness = 0,
                                    .bend_stiffness = 0,
                                    .volume_stiffness = 1000,
                                    .pressure = 750,
                                    .internal_damping = 50});
    world.step(50);
    // 750 / r = 1000 (r - 1)
    EXPECT_NEAR(meshgen::volume(deformed_mesh(ball)) / meshgen::volume(ball.mesh()), 1.5, 0.015);
}

TEST(SoftSolid, PressureCarriesTheWeightOnAPatchOfTheRightSize) {
    const auto height_at = [](float pressure) {
        World world;
        add_floor(world);
        const SoftBody ball = add_soft(world, {0, 0.6F, 0},
                                       {.mesh = meshgen::icosphere({.subdivisions = 3}),
                                        .mass = 2,
                                        .pressure = pressure,
                                        .linear_damping = 3});
        world.step(100);
        return ball.bounds().size().y;
    };
    // A cap of height d rests on about 2 pi r d, which times the pressure is the weight.
    const float squash = 2 * g / (100 * std::numbers::pi_v<float>);
    EXPECT_NEAR(1 - height_at(100), squash, squash / 2);
    EXPECT_GT(1 - height_at(0), 2 * squash);
}

TEST(SoftSolid, AJellyCubeSquashesKeepsItsVolumeAndRecovers) {
    World world;
    add_floor(world);
    const SoftBody jelly = add_soft(world, {0, 0.51F, 0},
                                    {.mesh = meshgen::box({.segments = 4}),
                                     .mass = 5,
                                     .stretch_stiffness = 100,
                                     .shape_stiffness = 3000,
                                     .volume_stiffness = 1e5F,
                                     .internal_damping = 10});
    const Rigidbody lid = add_crate(world, {0, 1.1F, 0}, 1, 15);
    collider_of<BoxCollider>(lid).set_size({1.5F, 0.1F, 1.5F});
    lid.set_constraints(RigidbodyConstraints::FreezeRotation);
    world.step(100);
    EXPECT_LT(jelly.bounds().size().y, 0.95F);
    EXPECT_NEAR(lid.position().y - 0.05F, jelly.bounds().max.y + jelly.thickness(), 0.01F);
    EXPECT_NEAR(meshgen::volume(deformed_mesh(jelly)), 1, 0.01);
    lid.game_object().destroy();
    world.step(100);
    EXPECT_NEAR(jelly.bounds().size().y, 1, 0.03F);
}

TEST(SoftSolid, KnocksASleepingBoxAwayAndKeepsMomentum) {
    World world = weightless_world();
    const Rigidbody box = add_crate(world, {2, 0, 0}, 1, 2);
    box.sleep();
    const SoftBody ball =
        add_soft(world, {}, {.mesh = meshgen::icosphere(), .pressure = 500, .drag_coefficient = 0});
    ball.add_force({4, 0, 0}, ForceMode::Impulse);
    world.step(50);
    EXPECT_TRUE(is_near(ball.linear_velocity() + box.linear_velocity() * 2, {4, 0, 0}, 0.03F));
    // Between a collision that sticks and one that loses nothing.
    EXPECT_GT(box.linear_velocity().x, 4.F / 3);
    EXPECT_LT(box.linear_velocity().x, 8.F / 3);
}

TEST(SoftSolid, RestsOnALighterCrate) {
    World world;
    add_floor(world);
    const Rigidbody crate = add_crate(world, {0, 0.5F, 0}, 1, 1);
    const SoftBody jelly = add_soft(world, {0, 1.4F, 0},
                                    {.mesh = meshgen::box({{0.6F, 0.6F, 0.6F}, 3}),
                                     .mass = 10,
                                     .shape_stiffness = 1e4F,
                                     .internal_damping = 10});
    world.step(200);
    EXPECT_NEAR(jelly.bounds().min.y, 1 + jelly.thickness(), 0.01F);
    EXPECT_TRUE(is_near(crate.position(), {0, 0.5F, 0}, 0.02F));
    EXPECT_TRUE(is_near(jelly.linear_velocity(), {}, 0.03F));
}

TEST(SoftSolid, KeepsTheMeshsVerticesSeamsAndSharpEdges) {
    World world = weightless_world();
    const Mesh cube = meshgen::box({.segments = 2});
    const GameObject object = world.create_object(
        "Cube", {.position = {1, 2, 3}, .rotation = Quaternion::euler({10, 20, 30}), .scale = {-2, 1, 1}});
    const auto body = object.add_component<SoftBody>({.mesh = cube, .volume_stiffness = 1000});
    world.step(10);
    const std::vector<SoftVertex> local = body.local_vertices();
    const std::vector<SoftVertex> placed = body.vertices();
    ASSERT_EQ(local.size(), cube.vertices().size());
    for (std::size_t i = 0; i < local.size(); ++i) {
        const Vector3 normal = cube.attributes().normals[i];
        EXPECT_TRUE(is_near(local[i].position, cube.vertices()[i], 1e-3F));
        EXPECT_TRUE(is_near(local[i].normal, normal, 0.01F));
        EXPECT_TRUE(
            is_near(placed[i].position, object.transform().transform_point(cube.vertices()[i]), 1e-3F));
        EXPECT_TRUE(
            is_near(placed[i].normal, object.transform().rotation() * scale(normal, {-1, 1, 1}), 0.01F));
    }
    body.move_pin(0, {3, 3, 3});
    world.step(10);
    EXPECT_TRUE(meshgen::watertightness(deformed_mesh(body)).watertight);
}

}  // namespace
}  // namespace sabot
