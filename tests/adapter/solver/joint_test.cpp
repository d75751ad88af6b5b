#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

TEST(HardJoints, ASmallBobOnALongHingeKeepsItsArmAndItsEnergy) {
    for (const float rate : step_rates) {
        for (const auto& [arm, radius] : {std::pair{0.5F, 0.01F}, {2.F, 0.04F}, {20.F, 0.1F}}) {
            SCOPED_TRACE(words(rate, "Hz, arm", arm));
            World world = world_at(rate);
            const Vector3 start = Quaternion::angle_axis(70, x_axis) * Vector3{0, -arm, 0};
            const Bodies bob{add_ball(world, start, radius, 3)};
            const HingeJoint hinge = join<HingeJoint>(bob[0], {.anchor = -start, .axis = x_axis});
            const float energy = totals_of(bob).energy;
            const float swing_energy = 3 * g * (arm + start.y);
            EXPECT_LT(peak_over(world, 3, [&] { return totals_of(bob).energy - energy; }),
                      0.01F * swing_energy);
            EXPECT_LT(peak_over(world, 3, [&] { return anchor_gap(hinge); }), 0.01F);
            EXPECT_GT(totals_of(bob).energy - energy, -0.2F * swing_energy) << "It must not be damped";
        }
    }
}

TEST(HardJoints, ASlenderBladeFollowsTheHandThatSwingsIt) {
    for (const float rate : step_rates) {
        for (const auto& [length, mass] : {std::pair{0.3F, 0.1F}, {1.2F, 1.5F}, {3.F, 40.F}}) {
            SCOPED_TRACE(words(rate, "Hz, length", length));
            World world = world_at(rate);
            const Rigidbody hand = world.create_object().add_component<Rigidbody>({.is_kinematic = true});
            const Rigidbody blade =
                add_block(world, {0, 0, length / 2}, Vector3{0.01F, 0.03F, 1} * length, mass);
            join<FixedJoint>(blade, {.connected_body = hand, .anchor = {0, 0, -length / 2}});
            const float lag = peak_over(world, 3, [&] {
                const float now = distance(blade.transform().transform_point({0, 0, length / 2}),
                                           hand.transform().transform_point({0, 0, length}));
                const float stroke = 1 - std::cos(5 * static_cast<float>(world.time()));
                hand.move({0.1F * stroke, 0, 0}, Quaternion::angle_axis(60 * stroke, {1, 2, 0.5F}));
                return now;
            });
            EXPECT_LT(lag, std::max(0.01F, 0.02F * length));
        }
    }
}

TEST(HardJoints, AMotorSpinsASlenderArmOnItsPivot) {
    for (const float rate : step_rates) {
        for (const auto& [length, torque] : {std::pair{0.2F, 1e6F}, {1.5F, 500.F}, {6.F, 1e6F}}) {
            SCOPED_TRACE(words(rate, "Hz, length", length));
            World world = world_at(rate);
            const Rigidbody arm = add_block(world, {0, 0, length / 2}, Vector3{0.02F, 0.02F, 1} * length, 4);
            const HingeJoint hinge =
                join<HingeJoint>(arm, {.anchor = {0, 0, -length / 2},
                                       .axis = y_axis,
                                       .use_motor = true,
                                       .motor = {.target_velocity = 500, .force = torque}});
            EXPECT_LT(peak_over(world, 3, [&] { return anchor_gap(hinge); }),
                      std::max(0.01F, 0.02F * length));
            EXPECT_NEAR(hinge.velocity(), 500, 10);
        }
    }
}

TEST(HardLimits, BeatAHingeMotorOfAnyStrength) {
    for (const float rate : step_rates) {
        for (const float torque : {50.F, 3e4F, 1e6F}) {
            for (const float mass : {0.2F, 30.F}) {
                SCOPED_TRACE(words(rate, "Hz,", torque, "N m,", mass, "kg"));
                World world = world_at(rate);
                const Rigidbody gate = add_block(world, {0, 0, 0.7F}, {0.03F, 1, 1.4F}, mass);
                const HingeJoint hinge =
                    join<HingeJoint>(gate, {.anchor = {0, 0, -0.7F},
                                            .axis = y_axis,
                                            .use_limits = true,
                                            .limits = {.min = -70, .max = 10},
                                            .use_motor = true,
                                            .motor = {.target_velocity = -150, .force = torque}});
                EXPECT_LT(peak_over(world, 2, [&] { return -hinge.angle(); }), 71);
                EXPECT_NEAR(hinge.angle(), -70, 1);
                EXPECT_LT(anchor_gap(hinge), 0.01F);
            }
        }
    }
}

TEST(HardLimits, BeatASliderSpringOfAnyStrength) {
    for (const float rate : step_rates) {
        for (const float spring : {100.F, 1e4F, 1e6F}) {
            SCOPED_TRACE(words(rate, "Hz,", spring, "N/m"));
            World world = world_at(rate);
            const SliderJoint slider = join<SliderJoint>(
                add_cube(world, {}, 0.2F),
                {.use_limits = true,
                 .limits = {.min = -0.3F, .max = 0.3F},
                 .use_spring = true,
                 .spring = {.spring = spring, .damper = spring / 20, .target_position = 2}});
            EXPECT_LT(peak_over(world, 2, [&] { return slider.position(); }), 0.31F);
            EXPECT_NEAR(slider.position(), 0.3F, 0.005F);
        }
    }
}

TEST(Welds, HoldAWeightAtTheEndOfALightBeamStill) {
    for (const float rate : step_rates) {
        for (const auto& [count, weight] : {std::pair{2, 8.F}, {3, 100.F}, {5, 1000.F}}) {
            SCOPED_TRACE(words(rate, "Hz,", count, "blocks,", weight, "kg"));
            World world = world_at(rate);
            Bodies beam;
            std::optional<Rigidbody> last;
            for (int i = 0; i < count; ++i) {
                beam.push_back(add_block(world, {0, 0, 0.4F * static_cast<float>(i)}, {0.1F, 0.15F, 0.4F},
                                         i + 1 == count ? weight : 1));
                join<FixedJoint>(beam.back(), {.connected_body = last, .anchor = {0, 0, -0.2F}});
                last = beam.back();
            }
            EXPECT_LT(greatest_shift(world, 2, beam), 0.02F * 0.4F * static_cast<float>(count));
            EXPECT_LT(greatest_shift(world, 1, beam), 0.001F);
            EXPECT_TRUE(all_sleep_within(world, 2, beam));
        }
    }
}

TEST(Welds, LetAWallStopWhatTheyPushAgainstIt) {
    for (const float rate : step_rates) {
        for (const auto& [side, mass] : {std::pair{0.1F, 0.2F}, {0.3F, 2.F}, {1.F, 80.F}}) {
            for (const bool round : {false, true}) {
                SCOPED_TRACE(words(rate, "Hz,", round ? "ball" : "cube", side));
                World world = world_at(rate, {});
                world.create_object("Wall", {.position = {0, 0, side + 1}})
                    .add_component<BoxCollider>({.size = {8, 8, 2}});
                const Rigidbody held =
                    round ? add_ball(world, {}, side / 2, mass) : add_cube(world, {}, side, mass);
                const Rigidbody hand = world.create_object().add_component<Rigidbody>({.is_kinematic = true});
                join<FixedJoint>(held, {.connected_body = hand});
                // They touch when the hand has gone half a side.
                const auto push_to = [&](float goal) {
                    return peak_over(world, 2, [&] {
                        hand.move_position(move_towards(hand.position(), {0, 0, goal}, side / rate));
                        return held.position().z - side / 2;
                    });
                };
                EXPECT_LT(push_to(1.3F * side), 0.05F * side);
                push_to(0);
                EXPECT_TRUE(is_near(held.position(), {}, 0.01F * side));
            }
        }
    }
}

/// Links of 0.1 kg and 0.2 m, straight out from the origin, and then the weight.
Bodies add_weighted_chain(World& world, int count, float weight, Quaternion from_down) {
    Bodies links;
    std::optional<Rigidbody> last;
    for (int i = 0; i <= count; ++i) {
        const float width = i == count ? 0.2F : 0.03F;
        links.push_back(add_block(world, from_down * Vector3{0, -0.2F * static_cast<float>(i) - 0.1F, 0},
                                  {width, 0.2F, width}, i == count ? weight : 0.1F, from_down));
        join<BallJoint>(links.back(), {.connected_body = last, .anchor = {0, 0.1F, 0}});
        last = links.back();
    }
    return links;
}

TEST(TautChains, HangAtTheirLengthAndCarryTheWholeWeight) {
    for (const float rate : step_rates) {
        for (const auto& [count, weight] : {std::pair{15, 100.F}, {60, 30.F}}) {
            SCOPED_TRACE(words(rate, "Hz,", count, "links"));
            World world = world_at(rate);
            const Bodies chain = add_weighted_chain(world, count, weight, {});
            EXPECT_LT(greatest_shift(world, 2, chain), 0.005F * 0.2F * static_cast<float>(count));
            const float load = totals_of(chain).mass * g;
            EXPECT_TRUE(is_near(collider_of<Joint>(chain[0]).current_force(), {0, load, 0}, 0.02F * load));
        }
    }
}

TEST(TautChains, SwingWithoutOpeningOrGainingEnergy) {
    for (const auto& [rate, count, weight] :
         {std::tuple{30.F, 12, 100.F}, {50.F, 40, 50.F}, {240.F, 20, 10.F}}) {
        SCOPED_TRACE(words(rate, "Hz,", count, "links"));
        World world = world_at(rate);
        const Bodies chain = add_weighted_chain(world, count, weight, Quaternion::angle_axis(40, z_axis));
        const std::vector<Joint> joints = world.find_components<Joint>();
        const Totals start = totals_of(chain);
        const float swing_energy = start.mass * g * (magnitude(start.center()) + start.center().y);
        float gap = 0;
        const float gain = peak_over(world, 3, [&] {
            gap = std::max(gap, widest_gap(joints));
            return totals_of(chain).energy - start.energy;
        });
        EXPECT_LT(gap, 0.01F);
        EXPECT_LT(gain, 0.01F * swing_energy);
        EXPECT_GT(totals_of(chain).energy - start.energy, -0.2F * swing_energy) << "It must not be damped";
    }
}

TEST(Ragdolls, WithStiffMusclesHoldTheirPose) {
    for (const float rate : step_rates) {
        for (const float spring : {2e4F, 1e6F}) {
            SCOPED_TRACE(words(rate, "Hz,", spring, "N m/rad"));
            World world = world_at(rate);
            const Bodies doll = add_ragdoll(world, {0, 3, 0}, Quaternion::euler({75, 20, 30}),
                                            {.position_spring = spring, .position_damper = spring / 25});
            join<FixedJoint>(doll[0]);
            // The trunk's joint carries under 150 N m, which bends the softer muscle by 0.0075 rad.
            EXPECT_LT(greatest_shift(world, 2, doll), 0.02F);
            EXPECT_LT(greatest_shift(world, 1, doll), 0.001F);
            EXPECT_TRUE(all_sleep_within(world, 2, doll));
        }
    }
}

TEST(Ragdolls, FallAsleepWhereTheyLand) {
    for (const float rate : step_rates) {
        for (const Vector3 turn : {Vector3{20, 0, 10}, {100, 40, 0}, {170, 10, 60}, {-50, 200, 85}}) {
            SCOPED_TRACE(words(rate, "Hz, turned", testing::PrintToString(turn)));
            World world = world_at(rate);
            add_floor(world);
            const Bodies doll = add_ragdoll(world, {0, 1.5F, 0}, Quaternion::euler(turn));
            EXPECT_TRUE(all_sleep_within(world, 10, doll));
            EXPECT_LT(widest_gap(world.find_components<Joint>()), 0.01F);
        }
    }
}

}  // namespace
}  // namespace sabot
