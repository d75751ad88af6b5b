// More joints than the motion needs, or many on one body.

#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

float greatest_force(const std::vector<Joint>& joints) {
    float force = 0;
    for (const Joint& joint : joints) force = std::max(force, magnitude(joint.current_force()));
    return force;
}

TEST(RedundantJoints, ADoorsTwoHingesBearLittleMoreThanItsWeight) {
    for (const float rate : step_rates) {
        for (const float place : {3.F, 100.F}) {
            SCOPED_TRACE(words(rate, "Hz, at", place));
            World world = world_at(rate);
            const Rigidbody door =
                add_block(world, {place, 1, 2}, {1, 2, 0.05F}, 20, Quaternion::angle_axis(31, y_axis));
            for (const float y : {-0.8F, 0.8F})
                join<HingeJoint>(door, {.anchor = {-0.5F, y, 0}, .axis = y_axis});
            door.set_angular_velocity({0, 2, 0});
            run_for(world, 0.1F);
            const std::vector<Joint> hinges = world.find_components<Joint>();
            EXPECT_LT(peak_over(world, 2, [&] { return greatest_force(hinges); }), 2 * 20 * g);
            EXPECT_GT(door.angular_velocity().y, 0.3F);
        }
    }
}

TEST(RedundantJoints, AWeldedWallStandsUnbrokenAndIsNotFlungByABall) {
    constexpr int side = 3;
    constexpr float ball_speed = 15;

    World world = world_at(50);
    add_floor(world);
    Bodies bricks;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        bricks.push_back(add_cube(
            world, Vector3{static_cast<float>(i % side), static_cast<float>(row) + 0.5F, 0} / 2, 0.5F));
        if (i % side > 0) join<FixedJoint>(bricks[i], {.connected_body = bricks[i - 1]});
        if (row > 0) join<FixedJoint>(bricks[i], {.connected_body = bricks[i - side]});
    }
    const std::vector<Joint> welds = world.find_components<Joint>();
    EXPECT_LT(peak_over(world, 0.6F, [&] { return greatest_force(welds); }), 2 * totals_of(bricks).mass * g);

    const Rigidbody ball = add_ball(world, {0.75F, 0.75F, -2}, 0.5F, 10);
    ball.set_linear_velocity({0, 0, ball_speed});
    bricks.push_back(ball);
    const float energy = totals_of(bricks).energy;
    EXPECT_LT(peak_over(world, 0.5F, [&] { return totals_of(bricks).energy; }), 1.01F * energy);
}

TEST(RedundantJoints, ABeamPutsHalfItsWeightOnEachWeldedEnd) {
    World world = world_at(50);
    const Rigidbody beam = add_block(world, {}, {2, 0.1F, 0.3F}, 100);
    for (const float x : {-1.F, 1.F}) join<FixedJoint>(beam, {.anchor = {x, 0, 0}});
    run_for(world, 0.2F);
    const std::vector<Joint> welds = world.find_components<Joint>();
    ASSERT_EQ(welds.size(), 2U);
    for (const Joint& weld : welds) EXPECT_NEAR(magnitude(weld.current_force()), 50 * g, 0.01F * 50 * g);
}

TEST(RedundantJoints, FrozenAxesTakeNoForce) {
    World world = world_at(50);
    std::optional<Rigidbody> last;
    for (float x = 0.125F; x < 1.5F; x += 0.25F) {
        const Rigidbody link = add_ball(world, {x, 0, 0}, 0.1F);
        link.set_constraints(RigidbodyConstraints::FreezePositionZ | RigidbodyConstraints::FreezeRotationX |
                             RigidbodyConstraints::FreezeRotationY);
        join<HingeJoint>(link, {.connected_body = last, .anchor = {-0.125F, 0, 0}, .axis = z_axis});
        last = link;
    }
    const std::vector<Joint> hinges = world.find_components<Joint>();
    const auto sideways = [&] {
        float force = 0;
        for (const Joint& hinge : hinges) force = std::max(force, std::abs(hinge.current_force().z));
        return force;
    };
    EXPECT_LT(peak_over(world, 3, sideways), 0.01F * g);
}

TEST(Hubs, HoldAHundredBallsStill) {
    for (const float hub_mass : {1.F, 20.F}) {
        SCOPED_TRACE(words("hub of", hub_mass, "kg"));
        World world = world_at(50);
        const Rigidbody hub = add_cube(world, {}, 1, hub_mass);
        join<FixedJoint>(hub, {});
        for (float x = -2; x < 0.9F; x += 0.3F) {
            for (float z = -2; z < 0.9F; z += 0.3F)
                join<FixedJoint>(add_ball(world, {x, -1, z}, 0.1F), {.connected_body = hub});
        }
        const std::vector<Joint> welds = world.find_components<Joint>();
        EXPECT_LT(peak_over(world, 0.3F, [&] { return widest_gap(welds); }), 0.01F);
    }
}

/// Too many for a direct solve.
TEST(Hubs, SettleUnderTwoHundredBalls) {
    World world = world_at(50);
    const Rigidbody hub = add_cube(world, {}, 1, 20);
    join<FixedJoint>(hub, {});
    for (int i = 0; i < 200; ++i) {
        const int row = i / 14;
        const Vector3 place{0.3F * static_cast<float>(i % 14) - 2, -1, 0.3F * static_cast<float>(row) - 2};
        join<HingeJoint>(add_ball(world, place, 0.1F), {.connected_body = hub, .anchor = {0, 0.2F, 0}});
    }
    const std::vector<Joint> joints = world.find_components<Joint>();
    // No joint opens farther than a ball would fall in a fifth of a second.
    EXPECT_LT(peak_over(world, 2, [&] { return widest_gap(joints); }), g * 0.2F * 0.2F / 2);
    EXPECT_LT(widest_gap(joints), 1e-3F);
}

}  // namespace
}  // namespace sabot
