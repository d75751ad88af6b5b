#include "adapter/solver/fixtures.h"

namespace sabot {
namespace {

TEST(SmallThings, CoinsStackToTheirHeight) {
    for (const float rate : step_rates) {
        for (const auto& [radius, thickness, count] : {std::tuple{0.008F, 0.0015F, 6}, {0.02F, 0.003F, 15}}) {
            SCOPED_TRACE(words(rate, "Hz, radius", radius));
            World world = world_at(rate);
            add_floor(world);
            Dice dice(1);
            Bodies coins;
            for (int i = 0; i < count; ++i) {
                const Vector3 place{dice.between(-0.03F, 0.03F) * radius,
                                    (static_cast<float>(i) + 0.5F) * thickness, 0};
                coins.push_back(add_body<CylinderCollider>(world, {.position = place},
                                                           {.radius = radius, .height = thickness}));
                coins.back().set_mass(0.007F);
            }
            EXPECT_LT(greatest_shift(world, 3, coins), thickness / 2);
            EXPECT_TRUE(all_sleep_within(world, 1, coins));
        }
    }
}

TEST(SmallThings, AJengaTowerStandsWithBlocksTakenOut) {
    for (const auto& [rate, width] :
         {std::pair{30.F, 0.025F}, {50.F, 0.025F}, {50.F, 0.015F}, {240.F, 0.025F}}) {
        SCOPED_TRACE(words(rate, "Hz, width", width));
        World world = world_at(rate);
        add_floor(world);
        Bodies blocks;
        for (int layer = 0; layer < 18; ++layer) {
            const Quaternion turn = Quaternion::angle_axis(layer % 2 == 0 ? 20 : 110, y_axis);
            for (const float slot : {-1.03F, 0.F, 1.03F}) {
                if (slot == 0 && layer % 3 == 1) continue;
                const Vector3 place{slot, 0.6F * (static_cast<float>(layer) + 0.5F), 0};
                blocks.push_back(
                    add_block(world, turn * place * width, Vector3{1, 0.6F, 3} * width, 0.02F, turn));
            }
        }
        EXPECT_LT(greatest_shift(world, 4, blocks), 0.15F * width);
        EXPECT_TRUE(all_sleep_within(world, 1, blocks));
    }
}

TEST(SmallThings, MarblesRestInATubeWithoutOverlapping) {
    for (const float rate : step_rates) {
        for (const float radius : {0.005F, 0.012F}) {
            SCOPED_TRACE(words(rate, "Hz, radius", radius));
            World world = world_at(rate);
            add_floor(world);
            for (const Vector3 side : {x_axis, -x_axis, z_axis, -z_axis})
                world.create_object("Wall", {.position = side * (0.5F + 1.05F * radius)})
                    .add_component<BoxCollider>();
            Bodies marbles;
            for (int i = 0; i < 8; ++i) {
                const float shift = i % 2 == 0 ? 0.04F : -0.04F;
                marbles.push_back(add_ball(
                    world, Vector3{shift, 1.2F + 2.2F * static_cast<float>(i), 0} * radius, radius, 0.005F));
            }
            EXPECT_TRUE(all_sleep_within(world, 5, marbles));
            EXPECT_NEAR(marbles.back().position().y, 15 * radius, 0.3F * radius);
        }
    }
}

TEST(HeavyOnLight, IsCarriedUpToTenThousandTimes) {
    for (const float rate : step_rates) {
        for (const float ratio : {100.F, 10000.F}) {
            for (const auto& [side, count] : {std::pair{0.05F, 1}, {0.6F, 3}, {4.F, 1}}) {
                SCOPED_TRACE(words(rate, "Hz, ratio", ratio, "side", side));
                World world = world_at(rate);
                add_floor(world);
                const Bodies cubes = add_column(world, {}, count + 1, side);
                cubes.back().set_mass(ratio);
                EXPECT_LT(greatest_shift(world, 3, cubes), 0.02F * side);
                EXPECT_TRUE(all_sleep_within(world, 1, cubes));
            }
        }
    }
}

TEST(Columns, StandWithoutTheHelpOfSleep) {
    for (const float rate : step_rates) {
        for (const auto& [count, side] : {std::pair{12, 0.04F}, {50, 0.5F}, {50, 2.F}}) {
            SCOPED_TRACE(words(rate, "Hz,", count, "cubes of", side));
            World world = world_at(rate);
            world.set_sleep_threshold(0);
            add_floor(world);
            const Bodies cubes = add_column(world, {}, count, side);
            EXPECT_LT(greatest_shift(world, 8, {cubes.back()}), 0.1F * side);
        }
    }
}

TEST(ThinBoards, ComeToRestInALoosePile) {
    for (const float rate : step_rates) {
        for (const Vector3 size : {Vector3{0.5F, 0.015F, 0.3F}, {1.2F, 0.012F, 0.8F}}) {
            SCOPED_TRACE(words(rate, "Hz, length", size.x));
            World world = world_at(rate);
            add_floor(world);
            Dice dice(3);
            Bodies boards;
            for (int i = 1; i <= 14; ++i) {
                const Vector3 place{dice.between(-0.4F, 0.4F), 0.2F * static_cast<float>(i),
                                    dice.between(-0.4F, 0.4F)};
                const Vector3 turn{dice.between(-5, 5), dice.between(0, 360), dice.between(-5, 5)};
                boards.push_back(add_block(world, place * size.x, size, 0.5F, Quaternion::euler(turn)));
            }
            EXPECT_TRUE(all_sleep_within(world, 8, boards));
            for (const Rigidbody& board : boards) EXPECT_GT(board.position().y, 0.4F * size.y);
        }
    }
}

}  // namespace
}  // namespace sabot
