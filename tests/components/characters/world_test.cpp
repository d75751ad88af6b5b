// A controller among bodies, triggers, queries and files.

#include <filesystem>
#include <random>

#include "components/characters/course.h"

namespace sabot {
namespace {

using Company = Course;

TEST(CharacterOnABody, TakesNoPartInItsMass) {
    for (const bool same_object : {false, true}) {
        World world;
        const Rigidbody boat = add_body<BoxCollider>(world, {.position = {300, 0, -40}}, {.size = {6, 1, 2}});
        const GameObject rider =
            world.create_object("Rider", {.position = {1, 2, 0}, .parent = boat.transform()});
        (same_object ? boat.game_object() : rider).add_component<CharacterController>();
        boat.reset_center_of_mass();
        EXPECT_TRUE(is_near(boat.center_of_mass(), {}));
        EXPECT_TRUE(is_near(boat.inertia_tensor(), Vector3{1 + 4, 36 + 4, 36 + 1} / 12));
    }
}

TEST(CharacterOnABody, GetsTheEventsOfAHandlerThatIsAddedLate) {
    World world;
    const GameObject player = world.create_object("Player");
    const auto controller = player.add_component<CharacterController>();
    player.add_component<Rigidbody>({.is_kinematic = true});
    world.create_object("Zone", {.position = {5, 0, 0}}).add_component<BoxCollider>({.is_trigger = true});
    world.step();

    int enters = 0;
    player.on_trigger_enter([&](const Collider&) { ++enters; });
    controller.move({5, 0, 0});
    world.step(5);
    EXPECT_EQ(enters, 1);
}

TEST_F(Company, HitsAreReportedDuringTheMoveAndPushNothing) {
    const Rigidbody crate =
        add_body<BoxCollider>(world_, {.position = {2, 0.75F, 0}}, {.size = {1, 1.5F, 1}});
    world_.step(40);
    std::vector<ControllerColliderHit> hits;
    player_.on_controller_collider_hit([&](const ControllerColliderHit& hit) { hits.push_back(hit); });
    controller_.move({3, -0.1F, 0});

    ASSERT_EQ(hits.size(), 2U);
    EXPECT_EQ(hits[0].controller, controller_);
    EXPECT_EQ(hits[0].rigidbody, crate);
    EXPECT_NEAR(hits[0].point.x, 1.5F, 1e-3F);
    EXPECT_TRUE(is_near(hits[0].normal, {-1, 0, 0}, 1e-3F));
    EXPECT_TRUE(is_near(hits[0].move_direction, {1, 0, 0}));
    EXPECT_EQ(hits[1].collider, floor_);
    world_.step(10);
    EXPECT_NEAR(crate.position().x, 2, 1e-4F);
}

TEST_F(Company, AHandlerMayMoveAgainOrDestroyAnything) {
    int calls = 0;
    const Listener again = player_.on_controller_collider_hit([&](const auto&) {
        ++calls;
        controller_.move({0, -1, 0});
    });
    controller_.move({0, -1, 0});
    EXPECT_EQ(calls, 4);
    again.remove();

    add_block({1, 0, -5}, {2, 5, 5});
    player_.on_controller_collider_hit([&](const auto&) { world_ = World(); });
    EXPECT_EQ(controller_.move({2, -1, 0}), CollisionFlags::Sides | CollisionFlags::Below);
    EXPECT_FALSE(controller_.alive());
}

TEST_F(Company, TriggersFireWithoutARigidbodyAndBlockNothing) {
    const BoxCollider zone = add_block({2, 0, -1}, {3, 2, 1});
    zone.set_is_trigger(true);
    std::string log;
    zone.game_object().on_trigger_enter(
        [&](const Collider& other) { log += other == controller_ ? "in " : "? "; });
    player_.on_trigger_exit([&](const Collider& other) { log += other == zone ? "out" : "?"; });
    world_.update_helper().on_before_step([&](float) { controller_.simple_move({5, 0, 0}); });
    world_.step(50);
    EXPECT_EQ(log, "in out");
    EXPECT_NEAR(position().x, 5, 1e-3F);
}

TEST_F(Company, QueriesAndBodiesSeeItWhereItHasJustGone) {
    controller_.set_is_trigger(true);
    controller_.move({4, 0, 0});
    const RaycastHit hit = world_.raycast({0, 1, 0}, {1, 0, 0}).value();
    EXPECT_EQ(hit.collider, controller_);
    EXPECT_NEAR(hit.distance, 3.5F, 1e-4F);

    const Rigidbody ball = add_body<SphereCollider>(world_, {.position = {4, 3, 0}});
    for (int i = 0; i < 100; ++i) {
        controller_.simple_move({});
        world_.step();
    }
    EXPECT_NEAR(ball.position().y, standing + 1.5F, 0.01F);
    EXPECT_TRUE(ball.is_sleeping());

    controller_.set_detect_collisions(false);
    world_.step(100);
    EXPECT_NEAR(ball.position().y, 0.5F, 0.01F);
}

TEST_F(Company, BlocksOtherCharactersUnlessItDetectsNoCollisions) {
    const auto other =
        world_.create_object("Other", {.position = {3, standing, 0}}).add_component<CharacterController>();
    controller_.move({5, 0, 0});
    EXPECT_NEAR(position().x, 3 - 0.5F - reach, 1e-3F);
    other.set_detect_collisions(false);
    EXPECT_EQ(controller_.move({5, 0, 0}), CollisionFlags::None);
    EXPECT_EQ(other.move({0, -1, 0}), CollisionFlags::Below);
}

TEST_F(Company, ObeysLayersAndIgnoredPairsAndCarriesItsOwnColliders) {
    add_block({1, 0, -5}, {2, 5, 5}).game_object().set_layer(8);
    world_.ignore_layer_collision(0, 8);
    world_.ignore_collision(controller_, add_block({3, 0, -5}, {4, 5, 5}));
    add_block({5, 0, -5}, {6, 5, 5}).set_exclude_layers(LayerMask::from_bits(1));
    const auto shield = world_.create_object("Shield", {.position = {1, 0, 0}, .parent = player_.transform()})
                            .add_component<BoxCollider>();
    EXPECT_EQ(controller_.move({8, 0, 0}), CollisionFlags::None);
    world_.step();
    EXPECT_TRUE(is_near(shield.bounds().center(), {9, standing, 0}));
}

TEST_F(Company, APlatformCarriesItOnlyAsItsParent) {
    const Rigidbody platform =
        add_block({-5, 2, -5}, {5, 3, 5}).game_object().add_component<Rigidbody>({.is_kinematic = true});
    teleport({0, 3 + standing, 0});
    const auto ride = [&] {
        for (int i = 0; i < 10; ++i) {
            platform.move_position(platform.position() + Vector3{0.1F, 0, 0});
            world_.step();
            EXPECT_TRUE(controller_.simple_move({}));
        }
    };
    ride();
    EXPECT_EQ(position().x, 0);
    player_.transform().set_parent(platform.transform());
    ride();
    EXPECT_TRUE(is_near(position(), {1, 3 + standing, 0}));
    EXPECT_FALSE(controller_.attached_rigidbody());
}

TEST_F(Company, FollowsAnOriginShift) {
    world_.step();
    world_.shift_origin({10, 1, 0});
    EXPECT_EQ(walk({1, 0, 0}, 1), CollisionFlags::Below);
    EXPECT_TRUE(is_near(position(), {-9, standing - 1, 0}));
}

TEST_F(Company, BadInputIsRefusedByName) {
    EXPECT_TRUE(
        throws_naming<InvalidValueError>("move: motion", [&] { controller_.move({not_a_number, 0, 0}); }));
    EXPECT_TRUE(throws_naming<InvalidValueError>("delta_time", [&] { controller_.simple_move({}, -1.F); }));
    EXPECT_TRUE(throws_naming<InvalidOperationError>("already has",
                                                     [&] { player_.add_component<CharacterController>(); }));
    player_.set_active(false);
    EXPECT_TRUE(
        throws_naming<InvalidOperationError>("'Player' cannot move", [&] { controller_.move({1, 0, 0}); }));
    controller_.destroy();
    EXPECT_THROW(controller_.move({}), DeadHandleError);
    world_.step();
}

TEST_F(Company, AFallReplaysExactlyFromASnapshot) {
    teleport({0, 20, 0});
    const auto fall = [&] {
        for (int i = 0; i < 20; ++i) controller_.simple_move({1, 0, 0});
        return std::pair(position(), world_.state_hash());
    };
    fall();
    const Snapshot saved = world_.snapshot();
    const auto ending = fall();
    EXPECT_NE(ending.second, saved.state_hash());
    world_.restore(saved);
    EXPECT_EQ(fall(), ending);
}

TEST_F(Company, AFallGoesOnFromASavedScene) {
    controller_.set_slope_limit(30);
    teleport({0, 20, 0});
    for (int i = 0; i < 20; ++i) controller_.simple_move({1, 0, 0});
    const auto path = std::filesystem::path(testing::TempDir()) /
                      ("character" + std::to_string(std::random_device()()) + ".json");
    world_.save(path);
    const LoadedScene loaded = load(path);
    std::filesystem::remove(path);

    const auto copy = loaded.world.find_components<CharacterController>().at(0);
    EXPECT_EQ(copy.slope_limit(), 30);
    EXPECT_EQ(copy.velocity(), controller_.velocity());
    copy.simple_move({});
    controller_.simple_move({});
    EXPECT_EQ(copy.transform().position(), position());
}

}  // namespace
}  // namespace sabot
