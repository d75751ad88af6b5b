// Islands that are too large for one work item.

#include <algorithm>

#include "components/fixtures.h"

namespace sabot {
namespace {

Vector3 on_grid(int index, int side, float pitch, float height) {
    const int row = index / side;
    const float middle = static_cast<float>(side - 1) / 2;
    return {(static_cast<float>(index % side) - middle) * pitch, height,
            (static_cast<float>(row) - middle) * pitch};
}

TEST(GpuCrowds, APyramidStandsSleepsAndWakesAsOne) {
    World world({.backend = "gpu"});
    add_floor(world);
    std::vector<Rigidbody> cubes;
    for (int row = 0; row < 20; ++row) {
        for (int i = 0; i < 20 - row; ++i)
            cubes.push_back(add_body<BoxCollider>(
                world,
                {.position = {0.525F * static_cast<float>(2 * i + row), 0.5F + static_cast<float>(row), 0}}));
    }
    const Vector3 top = cubes.back().position();
    world.step(100);
    EXPECT_TRUE(is_near(cubes.back().position(), top, 0.05F));
    EXPECT_TRUE(std::ranges::all_of(cubes, &Rigidbody::is_sleeping));
    cubes.front().wake_up();
    world.step();
    EXPECT_TRUE(std::ranges::none_of(cubes, &Rigidbody::is_sleeping));
}

// The tray has far more bonds than there are colours.
TEST(GpuCrowds, ATrayPassesOnTheWeightOfAllThatItCarries) {
    World world({.sleep_threshold = 0, .backend = "gpu"});
    const BoxCollider floor = add_floor(world);
    add_body<BoxCollider>(world, {.position = {0, 0.25F, 0}}, {.size = {20, 0.5F, 20}}).set_mass(20);
    for (int i = 0; i < 225; ++i) add_body<BoxCollider>(world, {.position = on_grid(i, 15, 1.2F, 1)});
    world.step(40);
    float force = 0;
    floor.game_object().on_collision_stay(
        [&](const Collision& collision) { force += magnitude(collision.impulse); });
    world.step(50);
    EXPECT_NEAR(force, 245 * g, 0.01F * 245 * g);
}

TEST(GpuCrowds, EveryJointOfALongRopeCarriesWhatHangsBelowIt) {
    constexpr int links = 200;
    World world({.sleep_threshold = 0, .backend = "gpu"});
    std::vector<BallJoint> joints;
    std::optional<Rigidbody> above;
    for (int i = 0; i < links; ++i) {
        const Rigidbody link =
            add_body<SphereCollider>(world, {.position = {0, -static_cast<float>(i), 0}}, {.radius = 0.3F});
        joints.push_back(
            link.game_object().add_component<BallJoint>({.connected_body = above, .anchor = {0, 0.5F, 0}}));
        above = link;
    }
    world.step(20);
    EXPECT_NEAR(above->position().y, 1 - links, 0.01F);
    for (int i = 0; i < links; i += 33) {
        const float weight = static_cast<float>(links - i) * g;
        EXPECT_NEAR(magnitude(joints[i].current_force()), weight, 0.02F * weight);
    }
}

// Its joints are too entangled to be solved exactly, so they are coloured.
TEST(GpuCrowds, ANetHangsFromItsRim) {
    constexpr int side = 14;
    World world({.backend = "gpu"});
    std::vector<Rigidbody> knots;
    for (int i = 0; i < side * side; ++i) {
        const Rigidbody knot = knots.emplace_back(
            add_body<SphereCollider>(world, {.position = on_grid(i, side, 1, 0)}, {.radius = 0.3F}));
        const auto tie = [&](std::optional<Rigidbody> other, Vector3 anchor) {
            knot.game_object().add_component<BallJoint>({.connected_body = other, .anchor = anchor});
        };
        tie(i % side > 0 ? std::optional(knots[i - 1]) : std::nullopt, {-0.5F, 0, 0});
        tie(i >= side ? std::optional(knots[i - side]) : std::nullopt, {0, 0, -0.5F});
        if (i % side == side - 1) tie(std::nullopt, {0.5F, 0, 0});
        if (i >= side * (side - 1)) tie(std::nullopt, {0, 0, 0.5F});
    }
    world.step(60);
    for (int i = 1; i < side; ++i)
        EXPECT_NEAR(distance(knots[7 * side + i].position(), knots[7 * side + i - 1].position()), 1, 0.02F);
    EXPECT_GT(knots[7 * side + 7].position().y, -0.7F);
}

// Floats can hardly tell its joints' rows apart.
TEST(GpuCrowds, ALongWeldedBeamStaysWhole) {
    World world({.backend = "gpu"});
    std::optional<Rigidbody> last;
    for (float x = 0; x < 40; x += 0.25F) {
        const Rigidbody link = add_body<SphereCollider>(world, {.position = {x, 0, 0}}, {.radius = 0.1F});
        link.game_object().add_component<FixedJoint>({.connected_body = last});
        last = link;
    }
    const Vector3 tip = last->position();
    world.step(50);
    EXPECT_LT(distance(last->position(), tip), 0.1F * tip.x);
}

TEST(GpuCrowds, ABallBouncesOffTilesAsOffTheFloorUnderThem) {
    World world({.sleep_threshold = 0, .backend = "gpu"});
    add_floor(world);
    for (int i = 0; i < 225; ++i)
        add_body<BoxCollider>(world, {.position = on_grid(i, 15, 1, 0.25F)}, {.size = {1, 0.5F, 1}});
    const PhysicsMaterial rubber({.bounciness = 0.8F, .bounce_combine = PhysicsMaterialCombine::Maximum});
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, 2, 0}}, {.material = rubber});
    float fall = 0;
    float rise = 0;
    for (int i = 0; i < 28; ++i) {
        world.step();
        fall = std::max(fall, -ball.linear_velocity().y);
        rise = std::max(rise, ball.linear_velocity().y);
    }
    EXPECT_NEAR(rise / fall, 0.8F, 0.1F);
}

TEST(GpuCrowds, APressLaunchesNothingThatItCrushes) {
    constexpr float press_speed = 2;
    World world({.backend = "gpu"});
    add_floor(world);
    const Rigidbody press = add_body<BoxCollider>(world, {.position = {0, 1.1F, 0}}, {.size = {20, 1, 20}});
    press.set_is_kinematic(true);
    std::vector<Rigidbody> crates;
    for (int i = 0; i < 225; ++i)
        crates.push_back(
            add_body<BoxCollider>(world, {.position = on_grid(i, 15, 1, 0.25F)}, {.size = {1, 0.5F, 1}}));
    for (int i = 0; i < 25; ++i) {
        press.move_position({0, std::max(press.position().y - press_speed * dt, 0.8F), 0});
        world.step();
        for (const Rigidbody& crate : crates) ASSERT_LT(magnitude(crate.linear_velocity()), 2 * press_speed);
    }
}

TEST(GpuCrowds, KeepTheirMomentumAndGainNoEnergyInABreak) {
    World world({.gravity = {0, 0, 0}, .backend = "gpu"});
    const PhysicsMaterial rubber({.bounciness = 0.9F});
    std::vector<Rigidbody> balls;
    for (int i = 0; i < 225; ++i)
        balls.push_back(
            add_body<SphereCollider>(world, {.position = on_grid(i, 15, 1, 0)}, {.material = rubber}));
    balls[100].set_linear_velocity({20, 0, 5});
    world.step(20);
    Vector3 momentum;
    float twice_the_energy = 0;
    for (const Rigidbody& ball : balls) {
        momentum += ball.linear_velocity();
        twice_the_energy += sqr_magnitude(ball.linear_velocity());
    }
    EXPECT_TRUE(is_near(momentum, {20, 0, 5}, 0.01F));
    EXPECT_LT(twice_the_energy, 425);
}

}  // namespace
}  // namespace sabot
