#include "components/fixtures.h"

namespace sabot {
namespace {

TEST(Integration, FreeFallAddsGravityBeforeMoving) {
    World world;
    const Rigidbody body = add_body<SphereCollider>(world);
    world.step(50);
    EXPECT_NEAR(body.linear_velocity().y, -g, 1e-4);
    EXPECT_NEAR(body.transform().position().y, -g * dt * dt * 50 * 51 / 2, 1e-4);
}

TEST(Integration, HasNoHiddenSpeedLimit) {
    World world({.gravity = {0, -10, 0}, .fixed_delta_time = 1.F / 240});
    const Rigidbody body = add_body<SphereCollider>(world);
    world.step(4800);
    EXPECT_NEAR(body.linear_velocity().y, -200, 0.05);
}

TEST(Integration, BodyWithoutGravityStaysPut) {
    World world;
    const Rigidbody body = world.create_object().add_component<Rigidbody>({.use_gravity = false});
    world.step(5);
    EXPECT_EQ(body.position(), Vector3{});
    body.set_use_gravity(true);
    world.step();
    EXPECT_NEAR(body.linear_velocity().y, -g * dt, 1e-6);
}

TEST(Integration, DampingMultipliesBothVelocitiesEachStepWhateverTheMass) {
    for (const float damping : {0.5F, 1.F, 2.F, 5.F}) {
        World world = weightless_world();
        const Rigidbody body =
            world.create_object().add_component<Rigidbody>({.mass = 7,
                                                            .linear_damping = damping,
                                                            .angular_damping = damping,
                                                            .sleep_threshold = 0,
                                                            .linear_velocity = {10, 0, 0},
                                                            .angular_velocity = {0, 10, 0}});
        world.step(50);
        const double expected = 10 * std::pow(1 - damping * 0.02, 50);
        EXPECT_NEAR(body.linear_velocity().x, expected, 1e-4);
        EXPECT_NEAR(body.angular_velocity().y, expected, 1e-4);
    }
}

TEST(Integration, DampingActsAfterGravity) {
    World world;
    const Rigidbody damped = world.create_object().add_component<Rigidbody>({.linear_damping = 1});
    const Rigidbody stopped = world.create_object().add_component<Rigidbody>({.linear_damping = 60});
    world.step(1000);
    EXPECT_NEAR(damped.linear_velocity().y, -g * (1 - dt), 1e-3);
    EXPECT_EQ(stopped.position(), Vector3{});
}

TEST(Integration, CapsLimitTheLengthOfEachVelocity) {
    World world = weightless_world();
    const Rigidbody body = world.create_object().add_component<Rigidbody>({.max_linear_velocity = 5,
                                                                           .max_angular_velocity = 10,
                                                                           .linear_velocity = {30, 40, 0},
                                                                           .angular_velocity = {0, 60, 80}});
    world.step();
    EXPECT_TRUE(is_near(body.linear_velocity(), {3, 4, 0}));
    EXPECT_TRUE(is_near(body.angular_velocity(), {0, 6, 8}));
    EXPECT_TRUE(is_near(body.position(), Vector3{3, 4, 0} * dt));
}

TEST(Integration, SpinIsConstantAndTurnsByTheExactAngle) {
    World world = weightless_world();
    const Rigidbody body = add_body<BoxCollider>(world, {}, {.size = {1, 2, 5}});
    const Vector3 spin{15, 30, 30};
    body.set_angular_velocity(spin);
    world.step(10);
    EXPECT_TRUE(is_near(body.angular_velocity(), spin));
    EXPECT_TRUE(is_near(body.rotation(), Quaternion::angle_axis(45 * dt * 10 / degree, spin)));
}

TEST(Integration, VelocityBelongsToTheCenterOfMass) {
    World world = weightless_world();
    const Rigidbody body = add_body<SphereCollider>(world, {.scale = {2, 2, 2}}, {.center = {1, 0, 0}});
    body.set_linear_velocity({0, 1, 0});
    body.set_angular_velocity({0, 3, 0});
    EXPECT_TRUE(is_near(body.get_point_velocity({2, 0, 1}), {3, 1, 0}));
    EXPECT_TRUE(is_near(body.get_relative_point_velocity({1, 0, 1}), {6, 1, 0}));
    world.step(50);
    EXPECT_TRUE(is_near(body.world_center_of_mass(), {2, 1, 0}));
}

TEST(Integration, OverlapIsResolvedNoFasterThanTheDepenetrationCap) {
    World world = weightless_world();
    add_floor(world);
    const Rigidbody body = add_body<SphereCollider>(world, {.position = {0, 0.1F, 0}});
    body.set_max_depenetration_velocity(1);
    world.step(10);
    EXPECT_GT(body.position().y, 0.2);
    EXPECT_LE(body.position().y, 0.1F + 10 * dt + 1e-3F);
    world.step(50);
    EXPECT_GT(body.position().y, 0.49);
}

TEST(Forces, EachModeChangesVelocityByItsOwnFormula) {
    struct Case {
        ForceMode mode;
        float linear;
        float angular;
    };
    constexpr float mass = 4;
    constexpr float inertia = 0.4F * mass * 0.25F;
    for (const Case& expected :
         {Case{ForceMode::Force, dt / mass, dt / inertia}, Case{ForceMode::Impulse, 1 / mass, 1 / inertia},
          Case{ForceMode::VelocityChange, 1, 1}, Case{ForceMode::Acceleration, dt, dt}}) {
        World world = weightless_world();
        const Rigidbody body = add_body<SphereCollider>(world);
        body.set_mass(mass);
        body.add_force({10, 0, 0}, expected.mode);
        body.add_torque({0, 10, 0}, expected.mode);
        EXPECT_EQ(body.linear_velocity(), Vector3{});
        world.step(3);
        EXPECT_TRUE(is_near(body.linear_velocity(), {10 * expected.linear, 0, 0}));
        EXPECT_TRUE(is_near(body.angular_velocity(), {0, 10 * expected.angular, 0}));
    }
}

TEST(Forces, AssigningVelocityDoesNotCancelAQueuedImpulse) {
    World world = weightless_world();
    const Rigidbody body = add_body<SphereCollider>(world);
    body.add_force({3, 0, 0}, ForceMode::Impulse);
    body.set_linear_velocity({0, 1, 0});
    world.step();
    EXPECT_TRUE(is_near(body.linear_velocity(), {3, 1, 0}));
}

TEST(Forces, AddUpAcrossFramesWithoutAStepUsingTheMassOfTheCall) {
    World world = weightless_world();
    const Rigidbody body = add_body<SphereCollider>(world);
    body.add_force({100, 0, 0});
    ASSERT_EQ(world.advance(0.015), 0);
    body.set_mass(2);
    body.add_force({100, 0, 0});
    ASSERT_EQ(world.advance(0.05), 3);
    EXPECT_NEAR(body.linear_velocity().x, 150 * dt, 1e-5);
}

TEST(Forces, TheQueueReadsAsOneForce) {
    World world = weightless_world();
    const Rigidbody body =
        add_body<BoxCollider>(world, {.rotation = Quaternion::euler({10, 20, 30})}, {.size = {1, 2, 3}});
    body.set_mass(3);
    body.add_force({10, 0, 0}, ForceMode::Impulse);
    body.add_force({0, 2, 0}, ForceMode::Acceleration);
    body.add_torque({1, 2, 3});
    EXPECT_TRUE(is_near(body.get_accumulated_force(), {500, 6, 0}));
    EXPECT_TRUE(is_near(body.get_accumulated_torque(), {1, 2, 3}));
    world.step();
    EXPECT_EQ(body.get_accumulated_force(), Vector3{});
}

TEST(Forces, AreIgnoredByKinematicAndInactiveBodies) {
    World world = weightless_world();
    const Rigidbody kinematic = world.create_object().add_component<Rigidbody>({.is_kinematic = true});
    const Rigidbody inactive = world.create_object("Off", {.active = false}).add_component<Rigidbody>();
    kinematic.add_force({1, 0, 0}, ForceMode::Impulse);
    inactive.add_force({1, 0, 0}, ForceMode::Impulse);
    kinematic.set_is_kinematic(false);
    inactive.game_object().set_active(true);
    world.step();
    EXPECT_EQ(kinematic.linear_velocity(), Vector3{});
    EXPECT_EQ(inactive.linear_velocity(), Vector3{});
}

TEST(Forces, RelativeOnesTurnWithTheBodyAndIgnoreScale) {
    World world = weightless_world();
    const Rigidbody body =
        add_body<SphereCollider>(world, {.rotation = Quaternion::euler({0, 90, 0}), .scale = {3, 3, 3}});
    body.add_relative_force({0, 0, 2}, ForceMode::VelocityChange);
    body.add_relative_torque({1, 0, 0}, ForceMode::VelocityChange);
    world.step();
    EXPECT_TRUE(is_near(body.linear_velocity(), {2, 0, 0}));
    EXPECT_TRUE(is_near(body.angular_velocity(), {0, 0, -1}));
}

TEST(Forces, AtAPositionAddTorqueAboutTheCenterOfMass) {
    World world = weightless_world();
    const Rigidbody body = add_body<BoxCollider>(world, {.position = {5, 0, 0}}, {.center = {1, 0, 0}});
    body.add_force_at_position({0, 2, 0}, {6.5F, 0, 0}, ForceMode::Impulse);
    world.step();
    EXPECT_TRUE(is_near(body.linear_velocity(), {0, 2, 0}));
    EXPECT_TRUE(is_near(body.angular_velocity(), {0, 0, 0.5F * 2 * 6}));
}

TEST(Constraints, FreezePositionOnWorldAxesAndRotationOnTheBodys) {
    World world;
    const Rigidbody body = add_body<BoxCollider>(world, {.rotation = Quaternion::euler({0, 90, 0})});
    body.set_constraints(RigidbodyConstraints::FreezePositionY | RigidbodyConstraints::FreezePositionZ |
                         RigidbodyConstraints::FreezeRotationZ);
    body.set_linear_velocity({1, 1, 1});
    body.add_torque({1, 0, 1}, ForceMode::Impulse);
    world.step();
    EXPECT_TRUE(is_near(body.position(), {dt, 0, 0}));
    EXPECT_TRUE(is_near(body.angular_velocity(), {0, 0, 6}));
}

TEST(Constraints, FreezeRotationStandsForAllThreeFlagsAndKeepsTheOthers) {
    World world;
    const Rigidbody body = world.create_object().add_component<Rigidbody>(
        {.constraints = RigidbodyConstraints::FreezePositionX | RigidbodyConstraints::FreezeRotationY});
    EXPECT_FALSE(body.freeze_rotation());
    body.set_freeze_rotation(true);
    EXPECT_EQ(static_cast<int>(body.constraints()), 2 + 112);
    body.set_freeze_rotation(false);
    EXPECT_EQ(body.constraints(), RigidbodyConstraints::FreezePositionX);
}

TEST(Teleport, ShowsOnTheBodyAtOnceAndOnTheTransformAfterAStep) {
    World world = weightless_world();
    const Rigidbody body = add_body<SphereCollider>(world);
    body.set_linear_velocity({1, 0, 0});
    body.set_position({0, 7, 0});
    EXPECT_EQ(body.position(), (Vector3{0, 7, 0}));
    EXPECT_EQ(body.transform().position(), Vector3{});
    world.step();
    EXPECT_TRUE(is_near(body.transform().position(), {dt, 7, 0}));
}

TEST(Teleport, ReachesTheTransformOfAFrozenSleepingOrDeactivatedBody) {
    World world;
    const Rigidbody body =
        world.create_object().add_component<Rigidbody>({.constraints = RigidbodyConstraints::FreezeAll});
    body.set_position({1, 2, 3});
    body.sleep();
    world.step();
    EXPECT_EQ(body.transform().position(), (Vector3{1, 2, 3}));
    body.set_position({4, 5, 6});
    body.game_object().set_active(false);
    EXPECT_EQ(body.transform().position(), (Vector3{4, 5, 6}));
}

TEST(Teleport, TheLastEditOfEachPartOfThePoseWins) {
    World world = weightless_world();
    const Rigidbody body = add_body<SphereCollider>(world);
    body.transform().set_position({1, 0, 0});
    body.set_position({2, 0, 0});
    body.transform().set_euler_angles({0, 40, 0});
    world.step();
    EXPECT_TRUE(is_near(body.transform().position(), {2, 0, 0}));
    EXPECT_TRUE(is_near(body.rotation(), Quaternion::euler({0, 40, 0})));
}

TEST(Kinematic, ReachesItsLastTargetInOneStepAndThenStops) {
    World world;
    const Rigidbody body = world.create_object().add_component<Rigidbody>({.is_kinematic = true});
    body.set_linear_velocity({9, 9, 9});
    body.move_position({5, 5, 5});
    body.move_position({0.1F, 0, 0});
    body.move_rotation(Quaternion::euler({0, 10, 0}));
    EXPECT_EQ(body.position(), Vector3{});
    world.step();
    EXPECT_TRUE(is_near(body.transform().position(), {0.1F, 0, 0}));
    EXPECT_TRUE(is_near(body.linear_velocity(), {0.1F / dt, 0, 0}));
    EXPECT_TRUE(is_near(body.angular_velocity(), {0, 10 * degree / dt, 0}, 1e-3F));
    world.step();
    EXPECT_EQ(body.linear_velocity(), Vector3{});
    EXPECT_TRUE(is_near(body.position(), {0.1F, 0, 0}));
}

TEST(Kinematic, PlatformCarriesItsRider) {
    World world;
    const Rigidbody platform =
        add_floor(world).game_object().add_component<Rigidbody>({.is_kinematic = true});
    const Rigidbody rider = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    world.step(50);
    for (int step = 0; step < 50; ++step) {
        platform.move_position(platform.position() + Vector3{dt, 0, 0});
        world.step();
    }
    EXPECT_TRUE(is_near(rider.linear_velocity(), {1, 0, 0}, 0.01F));
}

TEST(Sleep, ALoneBodySleepsOnlyIfItBarelyDrifts) {
    const auto steps_until_asleep = [](float speed, float threshold) {
        World world = weightless_world();
        const Rigidbody body = add_body<SphereCollider>(world);
        body.set_sleep_threshold(threshold);
        body.set_linear_velocity({speed, 0, 0});
        while (!body.is_sleeping() && world.step_count() < 500) world.step();
        return static_cast<double>(world.step_count());
    };
    EXPECT_NEAR(steps_until_asleep(0, 0.005F), 21, 2);
    EXPECT_NEAR(steps_until_asleep(0.009F, 0.005F), 21, 2);
    EXPECT_EQ(steps_until_asleep(0.012F, 0.005F), 500);
    EXPECT_EQ(steps_until_asleep(0.05F, 0.005F), 500);
    EXPECT_EQ(steps_until_asleep(0, 0), 500);
}

TEST(Sleep, SpinCountsByItsEnergyPerUnitMass) {
    World world = weightless_world();
    const Rigidbody small = add_body<SphereCollider>(world, {}, {.radius = 0.1F});
    const Rigidbody large = add_body<SphereCollider>(world, {.position = {9, 0, 0}}, {.radius = 2});
    small.set_mass(1000);
    small.set_angular_velocity({0, 0.05F, 0});
    large.set_angular_velocity({0, 0.05F, 0});
    world.step(50);
    EXPECT_TRUE(small.is_sleeping());
    EXPECT_FALSE(large.is_sleeping());
}

TEST(Sleep, OnRequestClearsVelocitiesAndForces) {
    World world;
    const Rigidbody body = add_body<SphereCollider>(world);
    body.set_linear_velocity({1, 0, 0});
    body.add_force({0, 0, 1}, ForceMode::Impulse);
    body.sleep();
    world.step(5);
    EXPECT_TRUE(body.is_sleeping());
    body.wake_up();
    world.step();
    EXPECT_TRUE(is_near(body.linear_velocity(), {0, -g * dt, 0}));
}

TEST(Sleep, OnRequestOutlastsATeleportFromTheFloor) {
    World world;
    add_floor(world);
    const Rigidbody body = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    world.step(5);
    body.set_position({0, 5, 0});
    body.sleep();
    world.step(10);
    EXPECT_TRUE(body.is_sleeping());
    EXPECT_EQ(body.position().y, 5);
}

TEST(Sleep, EndsWithAForceVelocityOrTeleportButNotWithZero) {
    World world = weightless_world();
    const Rigidbody body = add_body<SphereCollider>(world);
    const auto wakes = [&](auto action) {
        body.sleep();
        action();
        world.step();
        return !body.is_sleeping();
    };
    EXPECT_FALSE(wakes([&] { body.add_force({}); }));
    EXPECT_FALSE(wakes([&] { body.set_linear_velocity({}); }));
    EXPECT_TRUE(wakes([&] { body.add_force({1, 0, 0}); }));
    EXPECT_TRUE(wakes([&] { body.set_angular_velocity({1, 0, 0}); }));
    EXPECT_TRUE(wakes([&] { body.set_position({1, 0, 0}); }));
    EXPECT_TRUE(wakes([&] { body.transform().set_position({2, 0, 0}); }));
}

class SleepingStack : public testing::Test {
protected:
    void SetUp() override {
        world.step(100);
        ASSERT_TRUE(lower.is_sleeping() && upper.is_sleeping());
    }

    void expect_upper_to_land() {
        world.step(60);
        EXPECT_NEAR(upper.position().y, 0.5, 0.01);
    }

    World world;
    BoxCollider floor = add_floor(world);
    Rigidbody lower = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    Rigidbody upper = add_body<BoxCollider>(world, {.position = {0, 1.5F, 0}});
};

TEST_F(SleepingStack, WakesAsAGroup) {
    upper.wake_up();
    world.step();
    EXPECT_FALSE(lower.is_sleeping());
}

TEST_F(SleepingStack, WakesWhenHit) {
    add_body<SphereCollider>(world, {.position = {0, 3, 0}});
    world.step(20);
    EXPECT_FALSE(lower.is_sleeping());
}

TEST_F(SleepingStack, FallsWhenItsSupportIsDestroyed) {
    lower.game_object().destroy();
    expect_upper_to_land();
}

TEST_F(SleepingStack, FallsWhenItsSupportIsDisabled) {
    collider_of(lower).set_enabled(false);
    expect_upper_to_land();
}

TEST_F(SleepingStack, FallsWhenItsSupportIsMoved) {
    lower.transform().set_position({5, 0.5F, 0});
    expect_upper_to_land();
}

TEST_F(SleepingStack, IsNotWokenByReadsOrByEditsThatChangeNothing) {
    const std::uint64_t hash = world.state_hash();
    upper.set_mass(upper.mass());
    collider_of<BoxCollider>(upper).set_size({1, 1, 1});
    floor.transform().set_position(floor.transform().position());
    world.set_time_scale(2);
    EXPECT_GT(upper.inertia_tensor().x, 0);
    world.step();
    EXPECT_EQ(world.state_hash(), hash);
}

}  // namespace
}  // namespace sabot
