#include <filesystem>

#include "components/articulations/fixtures.h"
#include "components/soft/drapery.h"

namespace sabot {
namespace {

/// A level bar of 1 kg and 1 m, on a spring of 200 N m per radian.
ArticulationBody add_sprung_bar(World& world) {
    return add_bar(add_base(world), {}, {.stiffness = 200, .damping = 20});
}

TEST(SoftOnLinks, ARopeBendsAnArmByItsLoadAndIsSavedWithIt) {
    World world;
    const ArticulationBody bar = add_sprung_bar(world);
    const SoftBody rope = add_cord(world, {1, 0, 0}, {.mass = 0.5F});
    rope.attach(std::array{0}, bar);
    rope.attach(std::array{10}, add_crate(world, {1, -1.1F, 0}, 0.2F, 1));
    world.step(250);
    const float angle = (0.5F + 0.5F + 1) * g / 200;
    EXPECT_NEAR(std::abs(bar.joint_position()[0]), angle, 0.03F * angle);
    EXPECT_TRUE(is_near(rope.vertices()[0].position, bar.transform().transform_point({0.5F, 0, 0}), 0.005F));

    const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "sabot_soft_link.json";
    world.save(path);
    const World loaded = load(path).world;
    EXPECT_EQ(loaded.find_components<SoftBody>()[0].pins()[0].body.value().type(),
              ComponentType::ArticulationBody);
}

TEST(SoftOnLinks, AJellyRestsOnAnArm) {
    World world;
    const ArticulationBody bar = add_sprung_bar(world);
    collider_of<BoxCollider>(bar).set_size({1, 0.1F, 0.6F});
    const SoftBody jelly = add_soft(world, {0.5F, 0.25F, 0},
                                    {.mesh = meshgen::box({{0.3F, 0.3F, 0.3F}, 2}),
                                     .mass = 2,
                                     .shape_stiffness = 2000,
                                     .internal_damping = 10});
    world.step(200);
    const float angle = (0.5F + 2 * jelly.world_center_of_mass().x) * g / 200;
    EXPECT_NEAR(std::abs(bar.joint_position()[0]), angle, 0.03F * angle);
    EXPECT_NEAR(jelly.world_center_of_mass().x, 0.5F, 0.05F);
}

}  // namespace
}  // namespace sabot
