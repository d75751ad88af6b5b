#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

/// How far the body climbs above the lowest that it has been, or above `rest_height` if that is higher.
float greatest_hop(World& world, float seconds, const Rigidbody& body, float rest_height) {
    float lowest = body.position().y;
    return peak_over(world, seconds, [&] {
        lowest = std::min(lowest, body.position().y);
        return body.position().y - std::max(lowest, rest_height);
    });
}

TEST(DullImpacts, AHeavyLoadDoesNotHopOffALightOne) {
    for (const float rate : step_rates) {
        for (const float mass : {1.F, 20.F, 1000.F}) {
            for (const bool round : {false, true}) {
                SCOPED_TRACE(words(rate, "Hz,", mass, "kg", round ? "ball" : "cube"));
                World world = world_at(rate);
                add_floor(world);
                add_block(world, {0, 0.2F, 0}, {1.5F, 0.4F, 1.2F});
                const Rigidbody load =
                    round ? add_ball(world, {0, 2, 0}, 0.4F, mass) : add_cube(world, {0, 2, 0}, 0.8F, mass);
                EXPECT_LT(greatest_hop(world, 2, load, 0.8F), 0.01F);
                EXPECT_NEAR(load.position().y, 0.8F, 0.01F);
            }
        }
    }
}

TEST(DullImpacts, ALiftThatStartsDoesNotThrowItsLoad) {
    for (const float rate : step_rates) {
        for (const float speed : {0.5F, 4.F}) {
            for (const int count : {1, 4}) {
                SCOPED_TRACE(words(rate, "Hz,", speed, "m/s,", count, "cubes"));
                World world = world_at(rate);
                const Rigidbody lift = add_kinematic(world, {0, -0.5F, 0}, {3, 1, 3});
                const Rigidbody top = add_column(world, {}, count, 0.5F).back();
                run_for(world, 1);
                const float height = top.position().y - lift.position().y;
                const float hop = peak_over(world, 1.5F, [&] {
                    const float now = top.position().y - lift.position().y - height;
                    lift.move_position(lift.position() + y_axis * (speed / rate));
                    return now;
                });
                EXPECT_LT(hop, 0.01F);
                EXPECT_NEAR(top.linear_velocity().y, speed, 0.01F);
            }
        }
    }
}

TEST(Bounces, ABreakKeepsMomentumAndAddsNoEnergy) {
    for (const float rate : step_rates) {
        for (const auto& [radius, speed] : {std::pair{0.026F, 3.F}, {0.11F, 8.F}}) {
            for (const float bounciness : {0.8F, 1.F}) {
                SCOPED_TRACE(words(rate, "Hz, radius", radius, "bounciness", bounciness));
                World world = world_at(rate, {});
                const PhysicsMaterial resin = with_bounce(bounciness, 0.04F);
                Bodies balls{add_ball(world, Vector3{0.2F, 0, -6} * radius, radius, 0.2F, resin)};
                balls[0].set_collision_detection_mode(CollisionDetectionMode::ContinuousSpeculative);
                balls[0].set_linear_velocity({0, 0, speed});
                for (int row = 0; row < 6; ++row) {
                    for (int across = -row; across <= row; across += 2) {
                        const Vector3 place{static_cast<float>(across), 0,
                                            std::sqrt(3.F) * static_cast<float>(row)};
                        balls.push_back(add_ball(world, place * (1.001F * radius), radius, 0.2F, resin));
                    }
                }
                const Totals start = totals_of(balls);
                EXPECT_LT(peak_over(world, 0.6F, [&] { return totals_of(balls).energy; }),
                          1.01F * start.energy);
                EXPECT_TRUE(
                    is_near(totals_of(balls).momentum, start.momentum, 0.001F * magnitude(start.momentum)));
                EXPECT_LT(balls[0].linear_velocity().z, speed / 2) << "It must have struck";
            }
        }
    }
}

TEST(Bounces, ARowOfBallsPassesABlowOnWhole) {
    for (const float rate : step_rates) {
        for (const auto& [count, radius] : {std::pair{3, 0.5F}, {5, 0.15F}, {9, 0.25F}}) {
            SCOPED_TRACE(words(rate, "Hz,", count, "balls"));
            World world = world_at(rate, {});
            Bodies balls;
            for (int i = 0; i < count; ++i) {
                const float x = 2 * radius * static_cast<float>(i) - (i == 0 ? 0.33F : 0);
                balls.push_back(add_ball(world, {x, 0, 0}, radius, 2, with_bounce(1)));
            }
            balls[0].set_linear_velocity({3, 0, 0});
            run_for(world, 0.6F);
            for (int i = 0; i < count; ++i)
                EXPECT_TRUE(is_near(balls[i].linear_velocity(), {i + 1 == count ? 3.F : 0, 0, 0}, 0.06F))
                    << i;
        }
    }
}

TEST(Bounces, ANewtonsCradleLiftsItsLastBallAsHighAsItsFirstWas) {
    for (const float rate : step_rates) {
        for (const auto& [cord, radius] : {std::pair{1.F, 0.1F}, {3.F, 0.25F}}) {
            SCOPED_TRACE(words(rate, "Hz, cord", cord));
            World world = world_at(rate);
            Bodies balls;
            for (int i = 0; i < 5; ++i) {
                const Vector3 pivot{2 * radius * static_cast<float>(i), cord, 0};
                const Vector3 arm = Quaternion::angle_axis(i == 0 ? -60 : 0, z_axis) * Vector3{0, -cord, 0};
                balls.push_back(add_ball(world, pivot + arm, radius, 1, with_bounce(1)));
                join<HingeJoint>(balls.back(), {.anchor = -arm, .axis = z_axis});
            }
            const float drop = balls[0].position().y;
            float others = 0;
            // Down, up, and a little way back.
            const float rise = peak_over(world, 4 * std::sqrt(cord / g), [&] {
                for (int i = 1; i < 4; ++i) others = std::max(others, balls[i].position().y);
                return balls[4].position().y;
            });
            EXPECT_GT(rise, 0.9F * drop);
            EXPECT_LT(rise, 1.01F * drop);
            EXPECT_LT(others, 0.02F * drop);
        }
    }
}

/// The bounciness that a body shows when it falls `drop` from rest: the root of the share that it climbs
/// again.
float rebound_of(World& world, const Rigidbody& body, float drop) {
    const float landing_height = body.position().y - drop;
    for (int left = steps_in(world, 3); left > 0 && body.linear_velocity().y <= 0; --left) world.step();
    const float top = peak_over(world, std::sqrt(2 * drop / g), [&] { return body.position().y; });
    return std::sqrt((top - landing_height) / drop);
}

TEST(Bounces, SpeculativeContactsKeepThemFromAnyHeight) {
    for (const float rate : step_rates) {
        for (const auto& [radius, bounciness] : {std::pair{0.03F, 0.9F}, {0.4F, 0.6F}}) {
            for (float drop = 1.5F; drop < 4; drop += 0.19F) {
                SCOPED_TRACE(words(rate, "Hz, radius", radius, "drop", drop));
                World world = world_at(rate);
                add_floor(world);
                const Rigidbody ball =
                    add_ball(world, {0, drop + radius, 0}, radius, 1, with_bounce(bounciness));
                ball.set_collision_detection_mode(CollisionDetectionMode::ContinuousSpeculative);
                EXPECT_NEAR(rebound_of(world, ball, drop), bounciness, 0.02F);
            }
        }
    }
}

TEST(Bounces, ABallLeavesARestingCrateAsItWouldTheFloor) {
    for (const float rate : step_rates) {
        for (const float crate_mass : {0.5F, 5.F, 100.F}) {
            SCOPED_TRACE(words(rate, "Hz, crate of", crate_mass, "kg"));
            World world = world_at(rate);
            add_floor(world);
            const Rigidbody crate = add_cube(world, {0, 0.5F, 0}, 1, crate_mass);
            const Rigidbody ball = add_ball(world, {0, 3.3F, 0}, 0.3F, 1, with_bounce(0.8F));
            EXPECT_NEAR(rebound_of(world, ball, 2), 0.8F, 0.02F);
            EXPECT_TRUE(is_near(crate.position(), {0, 0.5F, 0}, 0.005F));
        }
    }
}

TEST(Bounces, ABallLeavesAShutDoorAsItWouldAWall) {
    World world = world_at(50, {});
    const Rigidbody door = add_block(world, {}, {1, 2, 0.1F}, 5);
    const HingeJoint hinge = join<HingeJoint>(
        door, {.anchor = {-0.5F, 0, 0}, .axis = y_axis, .use_limits = true, .limits = {.min = 0, .max = 0}});
    const Rigidbody ball = add_ball(world, {0.2F, 0, -0.5F}, 0.2F, 5, with_bounce(0.9F));
    ball.set_linear_velocity({0, 0, 5});
    run_for(world, 0.2F);
    EXPECT_NEAR(ball.linear_velocity().z, -0.9F * 5, 0.2F);
    EXPECT_NEAR(hinge.angle(), 0, 1);
}

TEST(Bounces, SweptBallsThatMeetHeadOnShareTheBlowFromAnyDistance) {
    constexpr float speed = 8;
    for (float gap = 0.3F; gap < 0.46F; gap += 0.02F) {
        SCOPED_TRACE(words("gap", gap));
        World world = world_at(50, {});
        const Bodies balls{add_ball(world, {}, 0.03F, 0.2F, with_bounce(0.9F)),
                           add_ball(world, {gap, 0, 0}, 0.03F, 0.2F, with_bounce(0.9F))};
        for (const Rigidbody& ball : balls)
            ball.set_collision_detection_mode(CollisionDetectionMode::ContinuousDynamic);
        balls[0].set_linear_velocity({speed, 0, 0});
        run_for(world, 0.2F);
        EXPECT_NEAR(balls[1].linear_velocity().x, 0.95F * speed, 0.02F * speed);
    }
}

TEST(Bounces, AFourLeggedStoolLeavesTheFloorFlat) {
    for (const float rate : step_rates) {
        for (const auto& [width, round] : {std::pair{0.5F, true}, {1.F, false}, {2.F, true}}) {
            SCOPED_TRACE(words(rate, "Hz, width", width));
            World world = world_at(rate);
            add_floor(world, with_bounce(0.7F, 0.6F));
            const Rigidbody stool = add_block(world, {0, 2.5F, 0}, {width, 0.1F, 0.7F * width}, 6);
            for (const float x : {-0.4F, 0.4F}) {
                for (const float z : {-0.25F, 0.25F}) {
                    const Vector3 foot{x * width, -0.4F, z * width};
                    if (round)
                        stool.game_object().add_component<SphereCollider>({.center = foot, .radius = 0.1F});
                    else
                        stool.game_object().add_component<BoxCollider>(
                            {.center = foot, .size = {0.1F, 0.2F, 0.1F}});
                }
            }
            EXPECT_NEAR(rebound_of(world, stool, 2), 0.7F, 0.02F);
            EXPECT_LT(magnitude(stool.angular_velocity()), 0.05F);
            EXPECT_LT(magnitude(project_on_plane(stool.linear_velocity(), y_axis)), 0.02F);
        }
    }
}

}  // namespace
}  // namespace sabot
