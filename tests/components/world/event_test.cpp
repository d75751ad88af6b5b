#include <memory>

#include "components/fixtures.h"

namespace sabot {
namespace {

using Lines = std::vector<std::string>;

/// A floor, and a log with lines such as "Ball: collision enter Floor".
class Events : public testing::Test {
protected:
    World world;
    BoxCollider floor = add_floor(world);
    Lines lines;

    void log(const GameObject& object,
             EventFlags kinds = ~(EventFlags::CollisionStay | EventFlags::TriggerStay)) {
        const auto trigger = [&](const char* what) {
            return [this, start = object.name() + ": " + what](const Collider& other) {
                lines.push_back(start + " " + (other.alive() ? other.game_object().name() : "(dead)"));
            };
        };
        const auto collision = [&](const char* what) {
            return [add = trigger(what)](const Collision& given) { add(given.collider); };
        };
        if (has_flag(kinds, EventFlags::CollisionEnter))
            object.on_collision_enter(collision("collision enter"));
        if (has_flag(kinds, EventFlags::CollisionStay)) object.on_collision_stay(collision("collision stay"));
        if (has_flag(kinds, EventFlags::CollisionExit)) object.on_collision_exit(collision("collision exit"));
        if (has_flag(kinds, EventFlags::TriggerEnter)) object.on_trigger_enter(trigger("trigger enter"));
        if (has_flag(kinds, EventFlags::TriggerStay)) object.on_trigger_stay(trigger("trigger stay"));
        if (has_flag(kinds, EventFlags::TriggerExit)) object.on_trigger_exit(trigger("trigger exit"));
    }

    Lines step(int count = 1) {
        world.step(count);
        return std::exchange(lines, {});
    }

    /// By default it rests on the floor.
    Rigidbody add_ball(Vector3 position = {0, 0.5F, 0}) {
        const Rigidbody ball = add_body<SphereCollider>(world, {.position = position});
        ball.game_object().set_name("Ball");
        return ball;
    }

    BoxCollider add_zone(Vector3 position = {0, 1, 0}) {
        return world.create_object("Zone", {.position = position})
            .add_component<BoxCollider>({.is_trigger = true});
    }

    /// A body whose colliders are on children, resting on the floor.
    GameObject add_table(int legs) {
        const GameObject table = world.create_object("Table", {.position = {0, 0.5F, 0}});
        table.add_component<Rigidbody>();
        for (int leg = 0; leg < legs; ++leg) {
            const Vector3 place{static_cast<float>(leg % 2 * 4), 0, leg < 2 ? 0.F : 4.F};
            world.create_object("Leg", {.position = place, .parent = table.transform()})
                .add_component<BoxCollider>();
        }
        return table;
    }
};

TEST_F(Events, FollowUnitysMatrixOfBodiesAndTriggers) {
    enum Kind : std::uint8_t { Static, Kinematic, Dynamic };
    floor.destroy();
    for (int pair = 0; pair < 36; ++pair) {
        const std::array kinds{pair % 3, pair / 3 % 3};
        const std::array triggers{pair / 9 % 2 == 1, pair / 18 == 1};
        for (const int side : {0, 1}) {
            const GameObject object = world.create_object(
                side == 0 ? "A" : "B", {.position = {0.9F * static_cast<float>(side), 0, 0}});
            object.add_component<BoxCollider>({.is_trigger = triggers[side]});
            if (kinds[side] != Static)
                object.add_component<Rigidbody>({.is_kinematic = kinds[side] == Kinematic});
            log(object);
        }
        const int most_mobile = std::max(kinds[0], kinds[1]);
        Lines expected;
        if (triggers[0] || triggers[1]) {
            if (most_mobile != Static) expected = {"A: trigger enter B", "B: trigger enter A"};
        } else if (most_mobile == Dynamic) {
            expected = {"A: collision enter B", "B: collision enter A"};
        }
        EXPECT_EQ(step(), expected) << pair;
        for (const GameObject& object : world.roots()) object.destroy();
    }
}

TEST_F(Events, OfACollisionComePerColliderPairAndOnlyToTheBodysObject) {
    const GameObject table = add_table(4);
    log(table);
    log(table.transform().children()[0].game_object());
    EXPECT_EQ(step(), Lines(4, "Table: collision enter Floor"));
}

TEST_F(Events, OfATriggerReachTheCollidersObjectAndItsBodys) {
    log(add_zone().game_object());
    const GameObject table = add_table(1);
    log(table, EventFlags::Trigger);
    log(table.transform().children()[0].game_object());
    EXPECT_EQ(step(),
              (Lines{"Zone: trigger enter Leg", "Leg: trigger enter Zone", "Table: trigger enter Zone"}));
}

TEST_F(Events, OfTriggersComeFirstAndTheOlderColliderGetsEachFirst) {
    const Rigidbody ball = add_ball();
    log(ball.game_object());
    log(floor.game_object());
    log(add_zone().game_object());
    EXPECT_EQ(step(), (Lines{"Ball: trigger enter Zone", "Zone: trigger enter Ball",
                             "Floor: collision enter Ball", "Ball: collision enter Floor"}));
    ball.set_position({0, 9, 0});
    EXPECT_EQ(step(), (Lines{"Ball: trigger exit Zone", "Zone: trigger exit Ball",
                             "Floor: collision exit Ball", "Ball: collision exit Floor"}));
}

TEST_F(Events, EnterComesAStepAfterTheGapClosesAndSeesSolvedVelocities) {
    world.set_gravity({});
    const Rigidbody ball = add_ball({0, 0.6F, 0});
    ball.set_linear_velocity({0, -5, 0});
    std::optional<float> speed;
    ball.game_object().on_collision_enter([&](const Collision&) { speed = ball.linear_velocity().y; });
    world.step();
    EXPECT_FALSE(speed);
    world.step();
    EXPECT_NEAR(speed.value(), 0, 0.01F);
}

TEST_F(Events, CollisionStayStopsInSleepButTriggerStayGoesOn) {
    const Rigidbody ball = add_ball();
    add_zone();
    log(ball.game_object(), EventFlags::All);
    const Lines awake{"Ball: trigger stay Zone", "Ball: collision stay Floor"};
    EXPECT_EQ(step(), (Lines{"Ball: trigger enter Zone", "Ball: collision enter Floor"}));
    EXPECT_EQ(step(), awake);
    for (const std::string& line : step(50)) EXPECT_NE(line.find("stay"), std::string::npos);
    ASSERT_TRUE(ball.is_sleeping());
    EXPECT_EQ(step(), Lines{awake[0]});
    ball.wake_up();
    EXPECT_EQ(step(), awake);
}

TEST_F(Events, ComeOncePerStepWhateverTheSubsteps) {
    world.set_substeps(4);
    log(add_ball().game_object(), EventFlags::All);
    EXPECT_EQ(step(2), (Lines{"Ball: collision enter Floor", "Ball: collision stay Floor"}));
}

TEST_F(Events, ALateListenerGetsNoEnterForAnOldContactButItsExit) {
    const Rigidbody ball = add_ball();
    world.step(2);
    log(ball.game_object());
    EXPECT_EQ(step(), Lines{});
    ball.set_position({0, 9, 0});
    EXPECT_EQ(step(), Lines{"Ball: collision exit Floor"});
}

TEST_F(Events, RemovingAColliderSendsNoExitAndRestoringItANewEnter) {
    const Rigidbody ball = add_ball();
    log(floor.game_object());
    log(add_zone().game_object());
    const Lines enters = step();
    ASSERT_EQ(enters.size(), 2U);
    collider_of(ball).set_enabled(false);
    ball.set_use_gravity(false);
    EXPECT_EQ(step(), Lines{});
    collider_of(ball).set_enabled(true);
    EXPECT_EQ(step(), enters);
    ball.game_object().set_active(false);
    EXPECT_EQ(step(), Lines{});
    ball.game_object().set_active(true);
    EXPECT_EQ(step(), enters);
    ball.game_object().destroy();
    EXPECT_EQ(step(), Lines{});
}

TEST_F(Events, SendExitOnDestroyNamesTheColliderThatIsGone) {
    world.set_send_exit_on_destroy(true);
    const GameObject table = add_table(2);
    const auto leg = table.get_components_in_children<BoxCollider>()[0];
    const BoxCollider zone = add_zone();
    log(table);
    log(zone.game_object());
    std::optional<Collision> last;
    floor.game_object().on_collision_exit([&](const Collision& collision) { last = collision; });
    step();
    leg.game_object().destroy();
    EXPECT_EQ(step(), (Lines{"Table: trigger exit Zone", "Zone: trigger exit (dead)",
                             "Table: collision exit Floor"}));
    EXPECT_EQ(last.value().collider, leg);
    EXPECT_EQ(last.value().collider.type(), ComponentType::BoxCollider);
    EXPECT_EQ(last.value().game_object, table);
}

TEST_F(Events, SendExitOnDestroyTellsTheOldBodyOfAColliderThatMoves) {
    world.set_send_exit_on_destroy(true);
    const GameObject table = add_table(1);
    const GameObject cart = world.create_object("Cart");
    cart.add_component<Rigidbody>();
    log(table);
    log(cart);
    step();
    table.transform().children()[0].set_parent(cart.transform());
    EXPECT_EQ(step(), (Lines{"Table: collision exit Floor", "Cart: collision enter Floor"}));
}

TEST_F(Events, SendExitOnDestroySendsNoExitWithoutItsEnter) {
    world.set_send_exit_on_destroy(true);
    const GameObject ball = add_ball().game_object();
    log(ball);
    floor.game_object().on_collision_enter([&](const Collision&) { floor.destroy(); });
    EXPECT_EQ(step(2), Lines{});
}

TEST_F(Events, ACollisionIsDescribedFromEachReceiversSide) {
    world.set_gravity({});
    const Rigidbody ball = add_ball({3, 0.5F, 0});
    ball.set_linear_velocity({0, -5, 0});
    Collision of_ball;
    Collision of_floor;
    ball.game_object().on_collision_enter([&](const Collision& given) { of_ball = given; });
    floor.game_object().on_collision_enter([&](const Collision& given) { of_floor = given; });
    world.step();

    EXPECT_TRUE(is_near(of_ball.relative_velocity, {0, 5, 0}));
    EXPECT_TRUE(is_near(of_floor.relative_velocity, {0, -5, 0}));
    EXPECT_TRUE(is_near(of_ball.get_contact(0).normal, {0, 1, 0}));
    EXPECT_TRUE(is_near(of_floor.get_contact(0).normal, {0, -1, 0}));
    EXPECT_TRUE(is_near(of_ball.get_contact(0).point, {3, 0, 0}));
    EXPECT_EQ(of_ball.get_contact(0).this_collider, collider_of(ball));
    EXPECT_EQ(of_ball.get_contact(0).other_collider, floor);
    EXPECT_EQ(of_floor.rigidbody, ball);
    EXPECT_FALSE(of_floor.this_rigidbody);
    EXPECT_NEAR(std::abs(of_ball.impulse.y), 5, 0.01F);
    EXPECT_EQ(of_ball.impulse, of_floor.impulse);
    EXPECT_THROW(of_ball.get_contact(1), InvalidValueError);
}

TEST_F(Events, TheOtherObjectIsItsBodysAndAnExitHasNoContacts) {
    const GameObject table = add_table(1);
    Collision exit;
    floor.game_object().on_collision_exit([&](const Collision& given) { exit = given; });
    world.step();
    table.transform().set_position({0, 9, 0});
    world.step();
    EXPECT_EQ(exit.collider.game_object().name(), "Leg");
    EXPECT_EQ(exit.transform(), table.transform());
    EXPECT_TRUE(exit.contacts.empty());
}

TEST_F(Events, ARestingBodysImpulseIsItsWeightTimesTheStep) {
    const Rigidbody box = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    box.set_mass(10);
    box.set_sleep_threshold(0);
    Collision last;
    box.game_object().on_collision_stay([&](const Collision& given) { last = given; });
    for (const int substeps : {1, 3}) {
        world.set_substeps(substeps);
        world.step(30);
        EXPECT_NEAR(magnitude(last.impulse), 10 * g * dt, 0.01F) << substeps;
        EXPECT_EQ(last.contacts.size(), 4U);
    }
}

TEST_F(Events, ContactsBeginWithinTheSumOfTheContactOffsets) {
    world.set_gravity({});
    add_ball({0, 0.515F, 0});
    add_ball({5, 0.525F, 0});
    std::vector<float> gaps;
    floor.game_object().on_collision_enter(
        [&](const Collision& given) { gaps.push_back(given.get_contact(0).separation); });
    world.step();
    ASSERT_EQ(gaps.size(), 1U);
    EXPECT_NEAR(gaps[0], 0.015F, 1e-4F);
}

TEST_F(Events, AreSkippedOnceAHandlerDestroysEitherCollider) {
    const Rigidbody ball = add_ball();
    log(ball.game_object());
    floor.game_object().on_collision_enter([&](const Collision& given) {
        given.game_object.destroy();
        EXPECT_THROW(given.collider.bounds(), DeadHandleError);
        // This one takes the freed places, and must not inherit events or handlers.
        add_ball({9, 0.5F, 0}).game_object().set_active(false);
    });
    EXPECT_EQ(step(3), Lines{});
    EXPECT_THROW(ball.mass(), DeadHandleError);
}

TEST_F(Events, DoNotReachAnObjectThatAHandlerHasDeactivated) {
    log(add_ball().game_object());
    floor.game_object().on_collision_enter(
        [](const Collision& given) { given.game_object.set_active(false); });
    EXPECT_EQ(step(), Lines{});
}

TEST_F(Events, DestroyAfterStepLetsTheOtherSideHearFirst) {
    const GameObject ground = floor.game_object();
    log(add_ball().game_object());
    ground.on_collision_enter([&](const Collision&) { ground.destroy_after_step(); });
    EXPECT_EQ(step(), Lines{"Ball: collision enter Floor"});
    EXPECT_FALSE(ground.alive());
}

TEST_F(Events, AHandlerMayDestroyItsOwnObjectAndIsFreedWithIt) {
    const GameObject ball = add_ball().game_object();
    auto calls = std::make_shared<int>();
    const Listener listener = ball.on_collision_enter([ball, calls](const Collision&) {
        ball.destroy();
        ++*calls;
    });
    log(ball);
    EXPECT_EQ(step(2), Lines{});
    EXPECT_EQ(*calls, 1);
    EXPECT_EQ(calls.use_count(), 1);
    EXPECT_FALSE(listener.active());
}

TEST_F(Events, AHandlerMayDestroyTheWorld) {
    const GameObject ball = add_ball().game_object();
    const Listener listener =
        floor.game_object().on_collision_enter([&](const Collision&) { world = World(); });
    log(ball);
    EXPECT_EQ(step(5), Lines{});
    EXPECT_FALSE(ball.alive());
    EXPECT_EQ(world.step_count(), 0);
    listener.remove();
}

TEST_F(Events, ListenersCanBeRemovedAndAddedFromAHandler) {
    const GameObject ball = add_ball().game_object();
    Listener first;
    Listener second;
    first = ball.on_collision_stay([&](const Collision&) {
        first.remove();
        second.remove();
        log(ball, EventFlags::CollisionStay);
        lines.emplace_back("first");
    });
    second = ball.on_collision_stay([&](const Collision&) { lines.emplace_back("second"); });
    EXPECT_EQ(step(3), (Lines{"first", "Ball: collision stay Floor"}));
    EXPECT_THROW(ball.on_trigger_exit({}), InvalidValueError);
}

TEST_F(Events, AThrowingHandlerCostsNobodyAnEventAndEndsTheCallAfterItsStep) {
    log(add_ball().game_object());
    floor.game_object().on_collision_enter([](const Collision&) { throw std::range_error("first"); });
    floor.game_object().on_collision_enter([](const Collision&) { throw std::range_error("second"); });
    EXPECT_TRUE(throws_naming<std::range_error>("first", [&] { world.step(10); }));
    EXPECT_EQ(world.step_count(), 1);
    EXPECT_EQ(step(), Lines{"Ball: collision enter Floor"});
}

TEST_F(Events, AHandlerCannotStepItsOwnWorld) {
    World other;
    add_ball().game_object().on_collision_enter([&](const Collision&) {
        other.step();
        EXPECT_THROW(world.simulate(dt), InvalidOperationError);
        EXPECT_THROW(world.advance(1), InvalidOperationError);
        world.step();
    });
    EXPECT_TRUE(throws_naming<InvalidOperationError>("from a handler", [&] { world.step(); }));
    EXPECT_EQ(world.step_count(), 1);
    EXPECT_EQ(other.step_count(), 1);
}

TEST_F(Events, TheArrayListsOnlyWhatIsAskedFor) {
    const Rigidbody ball = add_ball();
    add_ball({5, 0.5F, 0});
    log(floor.game_object(), EventFlags::All);
    ball.game_object().set_reported_events(EventFlags::CollisionEnter);
    world.step();
    const auto [pairs, contacts, joint_breaks] = world.events();
    ASSERT_EQ(pairs.size(), 1U);
    EXPECT_EQ(pairs[0].kind, EventFlags::CollisionEnter);
    EXPECT_EQ(world.find_collider(pairs[0].colliders[0]), floor);
    EXPECT_EQ(pairs[0].game_objects[1], ball.game_object().id());
    EXPECT_TRUE(is_near(contacts[pairs[0].first_contact].normal, {0, -1, 0}));
    EXPECT_TRUE(is_near(pairs[0].impulse, {0, -g * dt, 0}, 0.02F));

    world.step();
    EXPECT_TRUE(world.events().pairs.empty());
    world.set_reported_events(EventFlags::All);
    world.step();
    EXPECT_EQ(world.events().pairs.size(), 2U);
    floor.destroy();
    EXPECT_FALSE(world.find_collider(floor.id()));
    EXPECT_FALSE(world.find_collider(0));
}

TEST_F(Events, AnIgnoredPairHasNoneAndIgnoringEndsAnOverlap) {
    const Rigidbody ball = add_ball();
    const BoxCollider zone = add_zone();
    log(ball.game_object(), EventFlags::TriggerEnter | EventFlags::TriggerExit);
    step();
    world.ignore_collision(zone, collider_of(ball));
    EXPECT_EQ(step(2), Lines{"Ball: trigger exit Zone"});
    world.ignore_collision(collider_of(ball), zone, false);
    EXPECT_EQ(step(2), Lines{"Ball: trigger enter Zone"});
}

TEST(Listening, DoesNotChangeTheSimulation) {
    const auto hash_of = [](EventFlags kinds) {
        World world({.reported_events = kinds});
        add_floor(world);
        for (const float height : {1.F, 2.5F, 4.F})
            add_body<BoxCollider>(world, {.position = {height / 5, height, 0}});
        world.step(100);
        return world.state_hash();
    };
    EXPECT_EQ(hash_of(EventFlags::All), hash_of(EventFlags::None));
}

}  // namespace
}  // namespace sabot
