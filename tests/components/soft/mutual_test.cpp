#include "components/soft/drapery.h"

namespace sabot {
namespace {

SoftBody add_balloon(World& world, Vector3 position) {
    return add_soft(world, position, {.mesh = meshgen::icosphere(), .pressure = 500, .drag_coefficient = 0});
}

TEST(SoftPairs, TwoBallsCollideAndKeepMomentum) {
    World world = weightless_world();
    const SoftBody thrown = add_balloon(world, {});
    const SoftBody struck = add_balloon(world, {2, 0, 0});
    thrown.add_force({6, 0, 0}, ForceMode::Impulse);
    world.step(50);
    EXPECT_TRUE(is_near(thrown.linear_velocity() + struck.linear_velocity(), {6, 0, 0}, 0.02F));
    // Between a collision that sticks and one that loses nothing.
    EXPECT_GT(struck.linear_velocity().x, 3);
    EXPECT_LT(struck.linear_velocity().x, 6);
    EXPECT_GT(struck.bounds().min.x, thrown.bounds().max.x);
}

TEST(SoftPairs, AClothHoldsABallAndARopeUnlessTheirLayersAreApart) {
    for (const bool ignored : {false, true}) {
        World world;
        add_hammock(world, 12).game_object().set_layer(8);
        world.ignore_layer_collision(0, 8, ignored);
        const SoftBody ball =
            add_soft(world, {0, 1, 0}, {.mesh = meshgen::icosphere({0.3F, 1}), .pressure = 500});
        const SoftBody rope = add_soft(world, {0, 0.1F, 0.4F},
                                       {.mesh = rope_mesh({{-0.5F, 0, 0}, {0.5F, 0, 0}}, 10), .mass = 0.1F});
        world.step(150);
        for (const SoftBody& body : {ball, rope}) EXPECT_EQ(body.bounds().min.y < -0.4F, ignored);
    }
}

TEST(SoftPairs, AJellyFallsWhenTheOneUnderItGoes) {
    World world;
    add_floor(world);
    const SoftBodyProperties jelly{
        .mesh = meshgen::box({.segments = 3}), .shape_stiffness = 2000, .internal_damping = 20};
    const SoftBody lower = add_soft(world, {0, 0.51F, 0}, jelly);
    const SoftBody upper = add_soft(world, {0.05F, 1.6F, 0.1F}, jelly);
    world.step(150);
    EXPECT_NEAR(upper.world_center_of_mass().y, 1.53F, 0.05F);
    ASSERT_TRUE(upper.is_sleeping());
    lower.destroy();
    world.step(100);
    EXPECT_NEAR(upper.world_center_of_mass().y, 0.51F, 0.02F);
}

TEST(SoftPairs, SelfCollisionKeepsOneLayerOnAnother) {
    const Mesh sheet = sheet_mesh(1, 8);
    const Mesh layers =
        meshgen::combine(std::array{sheet, meshgen::transformed(sheet, {0.03F, 0.5F, 0.02F})});
    for (const bool collides : {true, false}) {
        World world;
        add_floor(world);
        const SoftBody cloth = add_soft(world, {0, 0.01F, 0}, {.mesh = layers, .self_collision = collides});
        world.step(60);
        EXPECT_NEAR(cloth.vertices()[64 + 27].position.y, collides ? 0.03F : 0.01F, 0.003F);
    }
}

}  // namespace
}  // namespace sabot
