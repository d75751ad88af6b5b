#include "components/fixtures.h"
#include "sabot/meshgen.h"
#include "sabot/sabot.h"

namespace sabot {
namespace {

constexpr std::array every_mode{CollisionDetectionMode::Discrete, CollisionDetectionMode::Continuous,
                                CollisionDetectionMode::ContinuousDynamic,
                                CollisionDetectionMode::ContinuousSpeculative};

/// Level at height zero, and 40 m across.
enum class Sheet { Mesh, Terrain, Foil };

World world_on(Sheet sheet) {
    World world({.threads = 1});
    if (sheet == Sheet::Mesh)
        world.create_object("Floor").add_component<MeshCollider>({.mesh = meshgen::plane({40, 40, 40, 40})});
    if (sheet == Sheet::Foil) {
        world.create_object("Floor").add_component<BoxCollider>(
            {.center = {0, -0.001F, 0}, .size = {40, 0.002F, 40}});
    }
    if (sheet == Sheet::Terrain) {
        world.create_object("Floor", {.position = {-20, 0, -20}})
            .add_component<TerrainCollider>(
                {.height_field = HeightField(41, 41, std::vector<float>(41UL * 41))});
    }
    return world;
}

Quaternion some_turn(int number) {
    const auto n = static_cast<float>(number);
    return Quaternion::euler({37 * n, 91 * n, 53 * n});
}

class OnASheet : public testing::TestWithParam<Sheet> {
protected:
    World world = world_on(GetParam());
};
INSTANTIATE_TEST_SUITE_P(, OnASheet, testing::Values(Sheet::Mesh, Sheet::Terrain, Sheet::Foil));

TEST_P(OnASheet, DiceCoinsCardsAndPlatesLandAndLieFlatInEveryMode) {
    std::vector<std::pair<Rigidbody, float>> bodies;
    for (int i = 0; i < 32; ++i) {
        const int row = i / 4;
        const ObjectOptions place{
            .position = {3.3F * static_cast<float>(i % 4) - 5, 0.6F + 0.1F * static_cast<float>(row),
                         3.1F * static_cast<float>(row) - 11},
            .rotation = some_turn(i + 1)};
        const float thickness = std::array{0.016F, 0.002F, 0.0005F, 0.02F}[i % 4];
        const Rigidbody body =
            i % 4 == 0 ? add_body<BoxCollider>(world, place, {.size = {thickness, thickness, thickness}})
            : i % 4 == 2
                ? add_body<BoxCollider>(world, place, {.size = {0.09F, thickness, 0.06F}})
                : add_body<CylinderCollider>(world, place, {.radius = 6 * thickness, .height = thickness});
        body.set_collision_detection_mode(every_mode[row % 4]);
        body.set_angular_damping(2);
        bodies.emplace_back(body, thickness);
    }
    world.step(300);
    for (const auto& [body, thickness] : bodies) {
        // A disc may come to stand on its rim.
        const float height = body.position().y;
        const bool stands = body.game_object().get_component<CylinderCollider>() && height > 5 * thickness;
        EXPECT_NEAR(height, stands ? 6 * thickness : thickness / 2, 0.2F * thickness + 1e-4F) << thickness;
    }
}

TEST_P(OnASheet, ATiltedPlateSettlesWithoutRocking) {
    for (const CollisionDetectionMode mode : every_mode) {
        const Vector3 start{1.3F, 0.12F * std::sin(5 * degree) + 0.011F, -2.4F};
        const Rigidbody plate =
            add_body<CylinderCollider>(world, {.position = start, .rotation = Quaternion::euler({5, 0, 0})},
                                       {.radius = 0.12F, .height = 0.02F});
        plate.set_collision_detection_mode(mode);
        world.step(60);
        EXPECT_NEAR(plate.position().y, 0.01F, 5e-4F);
        EXPECT_TRUE(plate.is_sleeping());
        plate.game_object().destroy();
    }
}

TEST_P(OnASheet, ALeaningPaneFallsFlatAsFastInEveryMode) {
    std::vector<int> times;
    for (const CollisionDetectionMode mode : every_mode) {
        const Rigidbody pane = add_body<BoxCollider>(
            world, {.position = {0.3F, 0.3558F, 0.2F}, .rotation = Quaternion::euler({45, 0, 0})},
            {.size = {1, 0.006F, 1}});
        pane.set_collision_detection_mode(mode);
        int steps = 0;
        for (; steps < 100 && pane.position().y > 0.01F; ++steps) world.step();
        times.push_back(steps);
        world.step(50);
        EXPECT_NEAR(pane.position().y, 0.003F, 5e-4F);
        pane.game_object().destroy();
    }
    // No fall is quicker than a free one. A rod that is hinged at its foot takes 0.36 s.
    for (const int steps : times) {
        EXPECT_GE(static_cast<float>(steps + 1) * dt, std::sqrt(2 * 0.345F / g));
        EXPECT_LE(static_cast<float>(steps - 2) * dt, 0.36F);
    }
}

TEST_P(OnASheet, AWeightDoesNotPressACoinThrough) {
    const Rigidbody coin = add_body<CylinderCollider>(world, {.position = {0.3F, 0.001F, 0.2F}},
                                                      {.radius = 0.012F, .height = 0.002F});
    coin.set_mass(0.005F);
    add_body<BoxCollider>(world, {.position = {0.3F, 2, 0.2F}}).set_mass(500);
    for (int i = 0; i < 100; ++i) {
        world.step();
        ASSERT_GT(coin.position().y, 0) << i;
    }
}

TEST_P(OnASheet, SlenderConesThatAreThrownDownStayAbove) {
    std::vector<Rigidbody> cones;
    for (int i = 0; i < 200; ++i) {
        const auto n = static_cast<float>(i);
        const float height = std::array{0.03F, 0.3F}[i % 2];
        const Rigidbody cone = add_body<ConeCollider>(
            world, {.position = {0.05F * n - 5, 0.5F + 0.003F * n, 0.3F}, .rotation = some_turn(i + 1)},
            {.radius = height / std::array{3.F, 10.F, 40.F}[i % 3], .height = height});
        cone.game_object().set_layer(8);
        cone.set_linear_velocity({0, i % 5 == 0 ? -10.F : -100.F, 0});
        cones.push_back(cone);
    }
    world.ignore_layer_collision(8, 8);
    world.step(15);
    for (const Rigidbody& cone : cones) EXPECT_GT(cone.world_center_of_mass().y, 0);
}

/// Hulls of 10 cm by 2 mm, whose broad sides are made of narrow strips. Returns how deep the worst ends up.
float depth_of_dropped_lenses(World& world) {
    std::vector<Collider> lenses;
    for (int i = 0; i < 24; ++i) {
        const Rigidbody lens = add_body<MeshCollider>(
            world,
            {.position = {static_cast<float>(i) - 11.7F, 0.3F, 0.4F},
             .rotation = some_turn(i + 1),
             .scale = {0.002F, 0.1F, 0.1F}},
            {.mesh = i % 2 == 0 ? meshgen::cone() : meshgen::cylinder({.height = 1}), .convex = true});
        lens.set_angular_damping(1);
        lenses.push_back(collider_of(lens));
    }
    world.step(150);
    float depth = 0;
    for (const Collider& lens : lenses) depth = std::max(depth, -lens.bounds().min.y);
    return depth;
}

TEST_P(OnASheet, FlatHullsOfNarrowFacesComeToLieOnIt) { EXPECT_LT(depth_of_dropped_lenses(world), 3e-3F); }

TEST(Tunnelling, FlatHullsOfNarrowFacesRiseOutOfAKinematicFloor) {
    World world({.threads = 1});
    add_body<BoxCollider>(world, {.position = {0, -5, 0}}, {.size = {40, 10, 40}}).set_is_kinematic(true);
    EXPECT_LT(depth_of_dropped_lenses(world), 3e-3F);
}

TEST_P(OnASheet, AChainAndAnArticulationStayAbove) {
    std::vector<GameObject> pieces;
    for (const bool is_articulated : {false, true}) {
        for (int i = 0; i < 4; ++i) {
            const GameObject piece = world.create_object(
                "Piece", {.position = {0.1F * static_cast<float>(i), 3, is_articulated ? 1.F : 2.F}});
            piece.add_component<BoxCollider>({.size = {0.08F, 0.02F, 0.02F}});
            if (is_articulated) {
                if (i > 0) piece.transform().set_parent(pieces.back().transform());
                piece.add_component<ArticulationBody>({.joint_type = ArticulationJointType::SphericalJoint});
            } else {
                piece.add_component<Rigidbody>();
                if (i > 0)
                    piece.add_component<BallJoint>(
                        {.connected_body = pieces.back().get_component<Rigidbody>()});
            }
            pieces.push_back(piece);
        }
    }
    world.step(100);
    for (const GameObject& piece : pieces) EXPECT_NEAR(piece.transform().position().y, 0.01F, 0.005F);
}

TEST_P(OnASheet, ASmallBallGainsNoHeightByBeingStopped) {
    world.set_default_material(PhysicsMaterial({.bounciness = 1}));
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0.3F, 2, 0.2F}}, {.radius = 0.01F});
    float highest = 0;
    for (int i = 0; i < 600; ++i) {
        world.step();
        ASSERT_LT(ball.position().y, 2.02F);
        if (i > 500) highest = std::max(highest, ball.position().y);
    }
    EXPECT_GT(highest, 1.5F);
}

TEST_P(OnASheet, CrossedBoardsDoNotEndUpInEachOther) {
    std::vector<Rigidbody> boards;
    for (int i = 0; i < 10; ++i) {
        const auto n = static_cast<float>(i);
        const ObjectOptions place{
            .position = {0.2F * std::sin(2 * n), 0.3F + 0.6F * n, 0.2F * std::cos(5 * n)},
            .rotation = Quaternion::euler({20 * std::sin(3 * n), 67 * n, 20 * std::cos(n)})};
        boards.push_back(add_body<BoxCollider>(world, place, {.size = {1, 0.01F, 0.3F}}));
    }
    world.step(250);
    for (const Rigidbody& a : boards) {
        for (const Rigidbody& b : boards) {
            if (a == b) break;
            const auto overlap = world.compute_penetration(collider_of(a), a.position(), a.rotation(),
                                                           collider_of(b), b.position(), b.rotation());
            EXPECT_LT(overlap.value_or(Penetration{}).distance, 0.005F);
        }
    }
}

/// A static wire along Z through the origin.
void add_wire(World& world, bool is_mesh) {
    const GameObject wire = world.create_object("Wire");
    if (is_mesh) wire.add_component<MeshCollider>({.mesh = meshgen::box({.size = {0.01F, 0.01F, 4}})});
    if (!is_mesh) wire.add_component<BoxCollider>({.size = {0.01F, 0.01F, 4}});
}

TEST(Tunnelling, AWireCatchesTheEndOfABoardThatFliesOrSwingsAtIt) {
    for (const bool is_mesh : {false, true}) {
        for (const bool swings : {false, true}) {
            for (int start = 0; start < 8; ++start) {
                SCOPED_TRACE(testing::Message() << is_mesh << swings << start);
                World world = weightless_world();
                add_wire(world, is_mesh);
                const Vector3 position{0.85F, 0.1F + 0.017F * static_cast<float>(start), 0};
                const Rigidbody board =
                    add_body<BoxCollider>(world, {.position = position}, {.size = {2, 0.01F, 0.1F}});
                if (swings) board.set_angular_velocity({0, 0, 7});
                if (!swings) board.set_linear_velocity({0, -8, 0});
                const auto side_of_wire = [&] { return board.transform().inverse_transform_point({}).y; };
                for (int i = 0; i < 4; ++i) {
                    world.step();
                    ASSERT_LT(side_of_wire(), 0);
                }
            }
        }
    }
}

TEST(Tunnelling, WhatOnlyComesNearFliesByUnitysFormula) {
    for (const bool is_mesh : {false, true}) {
        World world({.threads = 1});
        add_wire(world, is_mesh);
        const Rigidbody die =
            add_body<BoxCollider>(world, {.position = {0.014F, 3, 0}}, {.size = {0.016F, 0.016F, 0.016F}});
        world.step(50);
        EXPECT_TRUE(is_near(die.position(), {0.014F, 3 - g * dt * dt * 50 * 51 / 2, 0}));
        EXPECT_TRUE(is_near(die.linear_velocity(), {0, -g, 0}));
    }
}

TEST(Tunnelling, TheBackOfAMeshTriggersAndIgnoredCollidersStopNothing) {
    World world = weightless_world();
    world.create_object("Sheet").add_component<MeshCollider>({.mesh = square_mesh()});
    world.create_object("Zone", {.position = {0, 3, 0}}).add_component<BoxCollider>({.is_trigger = true});
    const BoxCollider ignored =
        world.create_object("Ignored", {.position = {0, 5, 0}}).add_component<BoxCollider>();
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, -1, 0}}, {.radius = 0.01F});
    world.ignore_collision(collider_of(ball), ignored);
    ball.set_linear_velocity({0, 100, 0});
    world.step(5);
    EXPECT_NEAR(ball.position().y, 9, 1e-4F);
}

}  // namespace
}  // namespace sabot
