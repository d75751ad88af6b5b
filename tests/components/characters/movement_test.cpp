#include <algorithm>
#include <random>

#include "components/characters/course.h"

namespace sabot {
namespace {

using enum CollisionFlags;
using Movement = Course;

TEST_F(Movement, HasUnitysDefaults) {
    EXPECT_EQ(controller_.height(), 2);
    EXPECT_EQ(controller_.radius(), 0.5F);
    EXPECT_EQ(controller_.slope_limit(), 45);
    EXPECT_EQ(controller_.step_offset(), 0.3F);
    EXPECT_EQ(controller_.skin_width(), 0.08F);
    EXPECT_EQ(controller_.min_move_distance(), 0.001F);
}

TEST_F(Movement, StaysUprightScalesAndIgnoresGravity) {
    player_.transform().set_euler_angles({40, 10, 70});
    player_.transform().set_local_scale({2, 3, 1});
    teleport({0, 10, 0});
    world_.step(20);
    EXPECT_TRUE(is_near(controller_.bounds().size(), {2, 6, 2}));
    EXPECT_TRUE(is_near(controller_.bounds().center(), {0, 10, 0}));
}

TEST_F(Movement, LandsWithItsSkinBetweenItAndTheFloor) {
    controller_.set_center({0, 1, 0});
    teleport({0, 5, 0});
    EXPECT_EQ(controller_.move({0, -1, 0}), None);
    EXPECT_EQ(controller_.move({0, -10, 0}), Below);
    EXPECT_TRUE(is_near(position(), {0, 0.08F, 0}));
}

TEST_F(Movement, IsTheSameHoweverManyCollidersAreNear) {
    add_block({1, 0, -5}, {5, 0.2F, 5});
    add_block({3, 0, -5}, {4, 3, 5});
    const auto walk_from_inside_the_floor = [&] {
        teleport({0, standing - 0.3F, 0});
        walk({0.1F, 0, 0.02F}, 40);
        return position();
    };
    const Vector3 end = walk_from_inside_the_floor();
    EXPECT_TRUE(is_near(end, {3 - reach, standing + 0.2F, 0.8F}, 0.02F));
    // Just out of its way.
    for (int i = 0; i < 60; ++i) {
        add_block({-5, 2.52F, -5}, {5, 3, 5});
        ASSERT_EQ(walk_from_inside_the_floor(), end) << i;
    }
}

TEST_F(Movement, ReportsEachSideAndSlidesAlongWalls) {
    add_block({2, 0, -10}, {3, 5, 10});
    add_block({-10, 3, -10}, {10, 4, 10});
    EXPECT_EQ(controller_.move({3, -1, 3}), Sides | Below);
    EXPECT_TRUE(is_near(position(), {2 - reach, standing, 3}, 1e-3F));
    EXPECT_EQ(controller_.move({0, 5, 0}), Above);
    EXPECT_NEAR(position().y, 3 - standing, 1e-4F);
}

TEST_F(Movement, SkipsMovesThatAreTooShort) {
    controller_.set_min_move_distance(0.1F);
    EXPECT_EQ(controller_.move({0.09F, -0.09F, 0}), None);
    EXPECT_EQ(position(), (Vector3{0, standing, 0}));
    controller_.move({0.11F, 0, 0});
    EXPECT_NEAR(position().x, 0.11F, 1e-6F);
}

TEST_F(Movement, GroundingAndVelocityAreOfTheLastMoveOnly) {
    controller_.move({0.1F, -0.1F, 0});
    EXPECT_TRUE(controller_.is_grounded());
    EXPECT_TRUE(is_near(controller_.velocity(), {0.1F / dt, 0, 0}));
    controller_.move({});
    EXPECT_FALSE(controller_.is_grounded());
    EXPECT_EQ(controller_.velocity(), Vector3{});

    world_.advance(0.01);
    controller_.move({0.1F, 0, 0});
    EXPECT_NEAR(controller_.velocity().x, 10, 1e-3F);
    controller_.move({0.1F, 0, 0}, 0.5F);
    EXPECT_NEAR(controller_.velocity().x, 0.2F, 1e-5F);
}

TEST_F(Movement, SimpleMoveFallsLikeABodyAndIgnoresY) {
    teleport({0, 10, 0});
    for (int i = 0; i < 50; ++i) EXPECT_FALSE(controller_.simple_move({2, 100, 0}));
    EXPECT_TRUE(is_near(position(), {2, 10 - g * dt * dt * 50 * 51 / 2, 0}, 1e-3F));
    for (int i = 0; i < 50; ++i) controller_.simple_move({});
    // Even in frames so short that gravity moves it by less than min_move_distance.
    for (int i = 0; i < 10; ++i) EXPECT_TRUE(controller_.simple_move({}, 1.F / 240));
}

TEST_F(Movement, StandsOnASlopeWithoutDrifting) {
    add_ramp(-5, 30);
    teleport({0, 8, 0});
    controller_.move({0, -10, 0});
    const Vector3 landed = position();
    EXPECT_TRUE(is_near(landed, {0, 5 * std::tan(30 * degree) + reach / std::cos(30 * degree) + 0.5F, 0}));
    EXPECT_EQ(walk({}, 500), Below);
    EXPECT_EQ(position(), landed);
}

TEST_F(Movement, KeepsItsPaceUpAGentleSlope) {
    add_ramp(1, 44);
    EXPECT_EQ(walk({0.1F, 0, 0}, 50), Below);
    EXPECT_TRUE(
        is_near(position(), {5, 4 * std::tan(44 * degree) + reach / std::cos(44 * degree) + 0.5F, 0}, 1e-3F));
}

TEST_F(Movement, IsBlockedBySlopesOverItsLimit) {
    add_ramp(2, 60);
    for (const float stride : {0.005F, 0.1F, 3.F}) {
        teleport({1, standing, 0});
        EXPECT_EQ(walk({stride, 0, 0}, 200), Sides | Below);
        EXPECT_TRUE(is_near(position(), {2 - reach * std::tan(30 * degree), standing, 0}, 1e-3F)) << stride;
    }
    controller_.set_slope_limit(65);
    walk({0.1F, 0, 0}, 20);
    EXPECT_GT(position().y, 4);
}

TEST_F(Movement, ALowLimitHoldsOnSlopesThatItsStepCouldClear) {
    add_ramp(2, 25);
    controller_.set_slope_limit(20);
    walk({0.1F, 0, 0}, 100);
    EXPECT_NEAR(position().y, standing, 1e-3F);
}

TEST_F(Movement, DoesNotSlideDownASteepSlopeButFallsPastAWall) {
    add_ramp(-2, 60);
    add_ramp(20, 88);
    teleport({0, 9, 0});
    walk({}, 200);
    EXPECT_EQ(position().x, 0);
    teleport({19.7F, 15, 0});
    walk({}, 400);
    EXPECT_NEAR(position().y, standing, 1e-3F);
}

TEST_F(Movement, ClimbsStepsUpToItsOffsetAtAnySpeed) {
    for (const float height : {0.05F, 0.25F, 0.3F, 0.32F, 0.4F, 0.6F}) {
        const BoxCollider step = add_block({1, 0, -5}, {50, height, 5});
        for (const float stride : {0.01F, 0.1F, 0.5F, 3.F}) {
            teleport({0, standing, 0});
            walk({stride, 0, 0}, static_cast<int>(std::lround(3 / stride)));
            const float rest =
                height < reach ? std::sqrt(reach * reach - std::pow(reach - height, 2.F)) : reach;
            const Vector3 expected =
                height <= 0.3F ? Vector3{3, standing + height, 0} : Vector3{1 - rest, standing, 0};
            EXPECT_TRUE(is_near(position(), expected, 2e-3F)) << height << " m in strides of " << stride;
        }
        step.destroy();
    }
}

TEST_F(Movement, ClimbsSteepStairsAndALog) {
    world_.create_object("Log", {.position = {1.5F, 0.125F, 0}})
        .add_component<CapsuleCollider>({.radius = 0.125F, .height = 10, .direction = 2});
    for (float i = 0; i < 10; ++i) add_block({3 + 0.3F * i, 0, -5}, {20, 0.28F * (i + 1), 5});
    for (const float stride : {0.02F, 0.1F, 0.4F}) {
        teleport({0, standing, 0});
        walk({stride, 0, 0}, static_cast<int>(std::lround(8 / stride)));
        EXPECT_TRUE(is_near(position(), {8, standing + 2.8F, 0}, 0.2F)) << stride;
    }
}

TEST_F(Movement, TakesNoStepWhileRising) {
    add_block({1, 0, -5}, {5, 0.25F, 5});
    EXPECT_EQ(controller_.move({2, 0.01F, 0}), Sides);
    EXPECT_LT(position().x, 1);
}

TEST_F(Movement, PassesADoorwayWithNoRoomToStep) {
    add_block({1, 2.2F, -5}, {2, 3, 5});
    EXPECT_EQ(walk({0.1F, 0, 0}, 30), Below);
    EXPECT_NEAR(position().x, 3, 1e-4F);
}

TEST_F(Movement, ComesToRestInASharpCorner) {
    for (const float side : {-1.F, 1.F}) {
        world_
            .create_object("Wall", {.position = {6, 0, 0}, .rotation = Quaternion::euler({0, 15 * side, 0})})
            .add_component<BoxCollider>({.center = {0, 0, side / 2}, .size = {20, 10, 1}});
    }
    teleport({0, standing, 0.4F});
    walk({0.1F, 0, 0.01F}, 100);
    const Vector3 wedged = position();
    EXPECT_TRUE(is_near(wedged, {6 - reach / std::sin(15 * degree), standing, 0}, 2e-3F));
    for (int i = 0; i < 100; ++i) {
        EXPECT_EQ(walk({0.1F, 0, 0.01F}, 1), Sides | Below);
        ASSERT_TRUE(is_near(position(), wedged, 1e-4F));
    }
}

TEST_F(Movement, StopsAtAThinWallHoweverLongTheMove) {
    add_block({20, 0, -5}, {20.1F, 5, 5});
    EXPECT_EQ(controller_.move({100, 0, 0}), Sides);
    EXPECT_NEAR(position().x, 20 - reach, 1e-4F);
}

TEST_F(Movement, CrossesSeamsFarFromTheOrigin) {
    for (float i = 0; i < 12; ++i) add_block({3000 + i, 4, -1}, {3001 + i, 5, 1});
    teleport({3001, 5 + standing, 0});
    for (int i = 0; i < 80; ++i) ASSERT_EQ(walk({0.125F, 0, 0}, 1), Below) << i;
    EXPECT_TRUE(is_near(position(), {3011, 5 + standing, 0}, 5e-3F));
}

TEST_F(Movement, WandersOverRoughTerrainWithoutSinkingOrSticking) {
    constexpr int side = 40;
    std::vector<float> heights;
    for (int i = 0; i < side * side; ++i)
        heights.push_back(1 + 0.25F * std::sin(static_cast<float>(i * i % 97)));
    const auto ground =
        world_.create_object("Ground", {.position = {-20, 0, -20}})
            .add_component<TerrainCollider>({.height_field = HeightField(side, side, heights)});
    teleport({0, 5, 0});
    controller_.move({0, -10, 0});
    for (int i = 0; i < 1500; ++i) {
        const float turn = static_cast<float>(i) / 80;
        const Vector3 stride{0.1F * std::cos(turn), 0, 0.1F * std::sin(turn)};
        const Vector3 before = position();
        ASSERT_EQ(controller_.move(stride + Vector3{0, -0.2F, 0}), Below) << i;
        ASSERT_TRUE(is_near(scale(position() - before, {1, 0, 1}), stride, 1e-3F)) << i;
        const Vector3 foot = position() - Vector3{0, 0.5F, 0};
        ASSERT_EQ(std::ranges::count(world_.overlap_sphere(foot, reach - 0.002F), ground), 0) << i;
    }
}

TEST_F(Movement, NeverEntersAnyShapeInAJumble) {
    std::mt19937 random(1);
    const auto within = [&](float limit) { return (static_cast<float>(random() % 2001) / 1000 - 1) * limit; };
    const auto anywhere = [&](float limit) { return Vector3{within(limit), within(limit), within(limit)}; };
    for (int i = 0; i < 120; ++i) {
        const GameObject thing =
            world_.create_object("Thing", {.position = scale(anywhere(10), {1, 0.1F, 1}),
                                           .rotation = Quaternion::euler(anywhere(180)),
                                           .scale = Vector3{1.2F, 1.2F, 1.2F} + anywhere(1)});
        if (i % 4 == 0) thing.add_component<BoxCollider>();
        if (i % 4 == 1) thing.add_component<CylinderCollider>();
        if (i % 4 == 2) thing.add_component<SphereCollider>();
        if (i % 4 == 3) thing.add_component<MeshCollider>({.mesh = tetrahedron_mesh()});
    }
    controller_.set_enable_overlap_recovery(false);
    teleport({0, 8, 0});
    float travelled = 0;
    for (int leg = 0; leg < 300; ++leg) {
        const Vector3 stride =
            normalized(scale(anywhere(10) - position(), {1, 0, 1})) * (0.3F + within(0.29F));
        for (int i = 0; i < 12; ++i) {
            const Vector3 before = position();
            controller_.move(stride + Vector3{0, i == 0 ? within(2) : -0.3F, 0});
            const float progress = magnitude(scale(position() - before, {1, 0, 1}));
            travelled += progress;
            const Vector3 half{0, 0.5F, 0};
            ASSERT_EQ(world_.overlap_capsule(position() - half, position() + half, reach - 0.005F).size(), 1U)
                << leg;
        }
    }
    EXPECT_GT(travelled, 300);
}

TEST_F(Movement, RecoversFromOverlapsUnlessToldNotTo) {
    teleport({0, 0.7F, 0});
    controller_.set_enable_overlap_recovery(false);
    controller_.move({0.1F, -0.1F, 0});
    EXPECT_TRUE(is_near(position(), {0.1F, 0.7F, 0}));
    controller_.set_enable_overlap_recovery(true);
    controller_.move({});
    EXPECT_TRUE(is_near(position(), {0.1F, standing, 0}));
}

TEST_F(Movement, UndoesATransformEditThatPhysicsHasNotSeen) {
    world_.step();
    player_.transform().set_position({9, standing, 0});
    controller_.move({1, 0, 0});
    EXPECT_TRUE(is_near(position(), {1, standing, 0}));

    controller_.set_enabled(false);
    player_.transform().set_position({9, standing, 0});
    controller_.set_enabled(true);
    controller_.move({1, 0, 0});
    EXPECT_TRUE(is_near(position(), {10, standing, 0}));

    world_.set_auto_sync_transforms(true);
    player_.transform().set_position({0, standing, 0});
    controller_.move({1, 0, 0});
    EXPECT_TRUE(is_near(position(), {1, standing, 0}));
}

TEST_F(Movement, ClimbsTheSameStepsAtAnyFrameRateAndSlant) {
    controller_.set_radius(0.3F);
    controller_.set_skin_width(0.02F);
    controller_.set_step_offset(0.4F);
    controller_.set_min_move_distance(0);
    for (const float height : {0.1F, 0.31F, 0.35F, 0.39F, 0.42F}) {
        const BoxCollider step = add_block({0.33F, 0, -20}, {20, height, 20});
        for (const float slant : {0.F, 45.F, 70.F, 80.F}) {
            for (const float rate : {20.F, 60.F, 240.F, 1000.F}) {
                teleport({0, 1.02F, 0});
                const Vector3 stride = Vector3{std::cos(slant * degree), 0, std::sin(slant * degree)} / rate;
                walk(stride, static_cast<int>(0.45F / stride.x));
                EXPECT_NEAR(position().y - 1.02F, height < 0.4F ? height : 0, 2e-3F)
                    << height << " m at " << slant << " degrees and " << rate << " Hz";
            }
        }
        step.destroy();
    }
}

TEST_F(Movement, IsNotPressedThroughAFloorOrAWall) {
    floor_.destroy();
    const Rigidbody press = add_body<BoxCollider>(world_, {}, {.size = {8, 2, 8}});
    press.set_is_kinematic(true);
    for (const bool is_mesh : {true, false}) {
        for (const Vector3 out : {Vector3{0, 1, 0}, Vector3{1, 0, 0}, Vector3{0, -1, 0}}) {
            const Quaternion facing = Quaternion::from_to_rotation({0, 1, 0}, out);
            const GameObject sheet = world_.create_object("Sheet", {.rotation = facing});
            if (is_mesh) sheet.add_component<MeshCollider>({.mesh = meshgen::plane()});
            if (!is_mesh) sheet.add_component<BoxCollider>({.size = {10, 0.01F, 10}});
            teleport(out * 1.1F);
            for (int i = -110; i < 110; ++i) {
                press.move(out * (1.1F + 0.02F * static_cast<float>(std::abs(i))), facing);
                world_.step();
                controller_.move(out * -0.05F);
                ASSERT_GT(dot(position(), out), out.x > 0 ? 0.49F : 0.99F) << is_mesh << " " << i;
            }
            sheet.destroy();
        }
    }
}

TEST_F(Movement, IsStoppedByTheEdgeOfASheetButWalksOnInsideOne) {
    world_.create_object("Shelf", {.position = {7, 1, 0}})
        .add_component<MeshCollider>({.mesh = meshgen::plane()});
    walk({0.1F, 0, 0}, 40);
    EXPECT_NEAR(position().x, 2 - reach, 1e-3F);
    controller_.set_enable_overlap_recovery(false);
    teleport({4, 1.9F, 0});
    walk({0.1F, 0, 0}, 40);
    EXPECT_NEAR(position().x, 8, 1e-3F);
}

}  // namespace
}  // namespace sabot
