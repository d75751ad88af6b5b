#include "components/fixtures.h"

namespace sabot {
namespace {

/// It moves 1 m and turns 10 degrees in each step.
Rigidbody add_runner(World& world, RigidbodyInterpolation mode, const ObjectOptions& place = {}) {
    return world.create_object("Runner", place)
        .add_component<Rigidbody>({.angular_damping = 0,
                                   .use_gravity = false,
                                   .interpolation = mode,
                                   .linear_velocity = {1 / dt, 0, 0},
                                   .angular_velocity = {0, 10 * degree / dt, 0}});
}

TEST(StepHooks, KeepTheirOrderAsOthersAreRemoved) {
    World world;
    std::vector<int> called;
    std::vector<Listener> hooks;
    hooks.reserve(6);
    for (int i = 0; i < 6; ++i) {
        hooks.push_back(world.update_helper().on_before_step([&, i](float) {
            called.push_back(i);
            if (i == 2) hooks[2].remove();
            if (i == 3) hooks[4].remove();
        }));
    }
    hooks[0].remove();
    hooks[0].remove();
    world.step(2);
    EXPECT_EQ(called, (std::vector{1, 2, 3, 5, 1, 3, 5}));
}

TEST(Hooks, AForceInEveryFixedStepGivesTheSameSpeedAtAnyFrameRate) {
    for (const int rate : {30, 60, 144}) {
        World world = weightless_world();
        const Rigidbody body = add_body<SphereCollider>(world);
        world.update_helper().on_before_step([&](float) { body.add_force({10, 0, 0}); });
        for (int frame = 0; frame < rate; ++frame) world.advance(1.0 / rate);
        EXPECT_NEAR(body.linear_velocity().x, 10, 1e-4F) << rate;
    }
}

TEST(Hooks, RunAroundTheSyncTheStepAndItsEvents) {
    World world;
    add_floor(world);
    const Rigidbody ball = add_body<SphereCollider>(world, {.position = {0, 9, 0}});
    std::string order;
    world.update_helper().on_after_step([&](float) { order += "after"; });
    ball.game_object().on_collision_enter([&](const Collision&) { order += "event "; });
    world.update_helper().on_before_step([&](float length) {
        EXPECT_EQ(length, dt);
        ball.transform().set_position({0, 0.5F, 0});
        order += "before ";
    });
    world.step();
    EXPECT_EQ(order, "before event after");
}

TEST(Hooks, OneThatThrowsLetsTheFrameFinish) {
    World world;
    const Listener hook = world.update_helper().on_before_step([](float) { throw std::range_error("hook"); });
    EXPECT_THROW(world.advance(3 * dt), std::range_error);
    EXPECT_EQ(world.step_count(), 3);
    hook.remove();
    EXPECT_EQ(world.advance(dt), 1);
}

TEST(Hooks, CanChangeTheStepOrPauseWithinAFrame) {
    World world;
    world.update_helper().on_after_step([&](float) {
        world.set_fixed_delta_time(0.05F);
        if (world.step_count() == 3) world.set_time_scale(0);
    });
    EXPECT_EQ(world.advance(0.3), 3);
    EXPECT_NEAR(world.time(), 0.12, 1e-6);
}

TEST(Simulate, TakesOneStepOfItsOwnLengthWithoutHooks) {
    World world;
    const Rigidbody body = add_body<SphereCollider>(world);
    world.update_helper().on_before_step([](float) { ADD_FAILURE(); });
    world.simulate(0.5F);
    EXPECT_NEAR(body.position().y, -g * 0.25F, 1e-5F);
    EXPECT_EQ(world.time(), 0.5);
    EXPECT_THROW(world.simulate(0), InvalidValueError);
}

TEST(SimulationModes, DecideWhatAFrameSimulatesButNotItsHooks) {
    for (const auto& [mode, steps, seconds] : {std::tuple{SimulationMode::FixedUpdate, 2, 0.04},
                                               {SimulationMode::Update, 1, 0.05},
                                               {SimulationMode::Script, 0, 0.0}}) {
        World world({.simulation_mode = mode});
        int hooks = 0;
        world.update_helper().on_before_step([&](float) { ++hooks; });
        world.advance(0.05);
        EXPECT_EQ(hooks, 2);
        EXPECT_EQ(world.step_count(), steps);
        EXPECT_NEAR(world.time(), seconds, 1e-6);
    }
}

TEST(UpdateHelper, ReportsTheFrameAndDiesWithItsWorld) {
    World world({.time_scale = 2});
    const UpdateHelper helper = world.update_helper();
    EXPECT_EQ(helper.update(), 0);
    EXPECT_EQ(helper.advance(0.0125), 1);
    EXPECT_NEAR(helper.delta_time(), 0.025, 1e-9);
    EXPECT_NEAR(helper.step_fraction(), 0.25F, 1e-5F);
    world = World();
    EXPECT_THROW(helper.advance(1), DeadHandleError);
}

TEST(Substeps, StopABallThatOneStepWouldLetThrough) {
    for (const int substeps : {1, 16}) {
        World world({.gravity = {}, .substeps = substeps});
        add_body<BoxCollider>(world, {.position = {0.5F, 0, 0}}, {.size = {0.1F, 9, 9}})
            .set_is_kinematic(true);
        const Rigidbody ball = add_body<SphereCollider>(world, {}, {.radius = 0.1F});
        ball.set_linear_velocity({50, 0, 0});
        world.step(3);
        EXPECT_EQ(ball.position().x < 0.5F, substeps > 1);
        EXPECT_EQ(world.step_count(), 3);
    }
}

TEST(Interpolation, ShowsAPoseBehindAheadOrAtTheLastStep) {
    for (const auto& [mode, steps] : {std::pair{RigidbodyInterpolation::None, 2.F},
                                      {RigidbodyInterpolation::Interpolate, 1.25F},
                                      {RigidbodyInterpolation::Extrapolate, 2.25F}}) {
        World world;
        const Rigidbody body = add_runner(world, mode);
        const Transform child =
            world.create_object("Child", {.position = {0, 1, 0}, .parent = body.transform()}).transform();
        world.advance(2.25 * dt);
        EXPECT_TRUE(is_near(child.position(), {steps, 1, 0}));
        EXPECT_TRUE(is_near(child.rotation(), Quaternion::euler({0, 10 * steps, 0})));
        EXPECT_TRUE(is_near(body.position(), {2, 0, 0}));
    }
}

TEST(Interpolation, MovesOnInFramesWithoutAStepAndIsHiddenFromHooks) {
    World world;
    const Rigidbody body = add_runner(world, RigidbodyInterpolation::Interpolate);
    world.update_helper().on_before_step(
        [&](float) { EXPECT_EQ(body.transform().position(), body.position()); });
    world.advance(dt);
    for (int frame = 1; frame < 10; ++frame) {
        world.advance(0.3 * dt);
        EXPECT_NEAR(body.transform().position().x, 0.3F * static_cast<float>(frame), 1e-4F);
    }
    body.set_interpolation(RigidbodyInterpolation::None);
    EXPECT_EQ(body.transform().position(), body.position());
}

TEST(Interpolation, DoesNotSmearATeleportOrLoseATransformEdit) {
    World world;
    const Rigidbody body = add_runner(world, RigidbodyInterpolation::Interpolate);
    world.advance(1.25 * dt);
    body.set_position({100, 0, 0});
    world.advance(0.25 * dt);
    EXPECT_EQ(body.transform().position().x, 100);
    body.transform().set_position({200, 0, 0});
    world.advance(0.25 * dt);
    EXPECT_EQ(body.transform().position().x, 200);
    world.step();
    EXPECT_TRUE(is_near(body.position(), {201, 0, 0}));
    EXPECT_TRUE(is_near(body.rotation(), Quaternion::euler({0, 20, 0})));
}

TEST(Interpolation, CarriesAKinematicRiderAndLeavesADynamicOneItsOwnPose) {
    World world;
    constexpr auto mode = RigidbodyInterpolation::Interpolate;
    const Rigidbody carrier = add_runner(world, mode);
    const ObjectOptions above{.position = {0, 1, 0}, .parent = carrier.transform()};
    const auto rider = world.create_object("Rider", above)
                           .add_component<Rigidbody>({.is_kinematic = true, .interpolation = mode});
    const Rigidbody loose = add_runner(world, mode, above);
    loose.set_linear_velocity({0, 0, 1 / dt});
    world.advance(2.5 * dt);
    EXPECT_TRUE(is_near(rider.transform().position(), {1.5F, 1, 0}));
    EXPECT_TRUE(is_near(loose.transform().position(), {0, 1, 1.5F}));
}

TEST(Interpolation, NeverReachesPhysics) {
    const auto hash_of = [](RigidbodyInterpolation mode) {
        World world;
        const Transform group = world.create_object().transform();
        const Rigidbody body = add_runner(world, mode, {.parent = group});
        const Transform rider = world.create_object("Rider", {.parent = body.transform()})
                                    .add_component<Rigidbody>({.is_kinematic = true})
                                    .transform();
        for (int frame = 0; frame < 20; ++frame) {
            world.advance(0.7 * dt);
            if (frame % 4 == 0) rider.set_local_position({0, static_cast<float>(frame), 1});
            if (frame % 4 == 1) group.set_position({0, 0, static_cast<float>(frame)});
            if (frame == 14) group.game_object().set_active(false);
            group.game_object().set_active(true);
            world.sync_transforms();
        }
        return world.state_hash();
    };
    EXPECT_EQ(hash_of(RigidbodyInterpolation::Interpolate), hash_of(RigidbodyInterpolation::None));
    EXPECT_EQ(hash_of(RigidbodyInterpolation::Extrapolate), hash_of(RigidbodyInterpolation::None));
}

TEST(OriginShift, MovesEverythingWithoutWakingItOrEndingAContact) {
    World world({.reported_events = EventFlags::CollisionEnter | EventFlags::CollisionExit});
    const BoxCollider floor = add_floor(world);
    const Rigidbody box = add_body<BoxCollider>(
        world, {.position = {64, 0.5F, 0}, .parent = world.create_object().transform()});
    world.step(50);
    world.shift_origin({64, 8, 0});
    EXPECT_TRUE(is_near(box.transform().position(), {0, -7.5F, 0}, 0.002F));
    EXPECT_TRUE(is_near(floor.bounds().center(), {-64, -8.5F, 0}));
    world.step();
    EXPECT_TRUE(box.is_sleeping());
    box.wake_up();
    world.step();
    EXPECT_TRUE(world.events().pairs.empty());
    EXPECT_TRUE(is_near(box.position(), {0, -7.5F, 0}, 0.002F));
}

TEST(OriginShift, CarriesPendingEditsTargetsAndInterpolation) {
    World world;
    const Rigidbody runner = add_runner(world, RigidbodyInterpolation::Interpolate);
    const auto lift = world.create_object().add_component<Rigidbody>({.is_kinematic = true});
    const auto sign = world.create_object().add_component<BoxCollider>();
    world.advance(1.5 * dt);
    lift.move_position({0, 1, 0});
    sign.transform().set_position({0, 0, 5});
    world.shift_origin({10, 0, 0});
    EXPECT_TRUE(is_near(runner.transform().position(), {-9.5F, 0, 0}));
    world.step();
    EXPECT_TRUE(is_near(lift.position(), {-10, 1, 0}));
    EXPECT_TRUE(is_near(lift.linear_velocity(), {0, 1 / dt, 0}, 0.01F));
    EXPECT_TRUE(is_near(sign.bounds().center(), {-10, 0, 5}));
}

TEST(OriginShift, RefusesToPushAnObjectOutOfRange) {
    World world;
    const Transform near = world.create_object().transform();
    world.create_object("Far", {.position = {-1e9F, 0, 0}});
    EXPECT_THROW(world.shift_origin({1e9F, 0, 0}), InvalidValueError);
    EXPECT_EQ(near.position(), Vector3{});
}

TEST(CurrentWorld, IsMadeOnDemandAndASecondIsRefused) {
    World::current().create_object("Shared");
    EXPECT_TRUE(World::current().find("Shared"));
    World extra;
    EXPECT_TRUE(throws_naming<InvalidOperationError>("already current", [&] { extra.make_current(); }));
    World::clear_current();
    extra.make_current();
    extra.make_current();
    EXPECT_EQ(&World::current(), &extra);
    World::clear_current();
}

TEST(CurrentWorld, FollowsAMoveAndEndsWithTheWorld) {
    {
        World first;
        first.make_current();
        const World moved = std::move(first);
        EXPECT_EQ(&World::current(), &moved);
    }
    World next;
    EXPECT_NO_THROW(next.make_current());
}

}  // namespace
}  // namespace sabot
