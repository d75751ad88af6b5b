#include "components/joints/fixtures.h"
#include "sabot/constant_force.h"

namespace sabot {
namespace {

TEST(Hinge, CountsDegreesAboutItsOwnAxisRelativeToTheConnectedBody) {
    World world = weightless_world();
    const Quaternion tilt = Quaternion::euler({0, 0, 90});
    const Rigidbody frame = add_weight(world);
    const Rigidbody door = add_weight(world, {.rotation = tilt});
    const auto hinge = join<HingeJoint>(door, {.connected_body = frame, .axis = {3, 0, 0}});
    door.set_angular_velocity(y_axis * (50 * degree));
    frame.set_angular_velocity(y_axis * (10 * degree));
    world.step(50);
    EXPECT_NEAR(hinge.angle(), 40, 0.05F);
    EXPECT_NEAR(hinge.velocity(), 40, 0.05F);
    EXPECT_TRUE(is_near(door.rotation(), Quaternion::angle_axis(50, y_axis) * tilt, 1e-3F));
}

TEST(Hinge, StopsAtItsLimitsAndExtendedOnesPassHalfATurn) {
    for (const JointLimits limits : {JointLimits{-30, 100}, JointLimits{-300, 250}}) {
        World world = weightless_world();
        const Rigidbody door = add_weight(world);
        const auto hinge = join<HingeJoint>(
            door,
            {.axis = y_axis, .extended_limits = limits.max > 180, .use_limits = true, .limits = limits});
        lean_on(door, x_axis, {2, 10, 0});
        EXPECT_NEAR(hinge.angle(), limits.max, 0.2F);
        EXPECT_TRUE(is_near(door.rotation(), Quaternion::angle_axis(limits.max, y_axis), 0.01F));
        lean_on(door, {}, {0, -10, 0});
        EXPECT_NEAR(hinge.angle(), limits.min, 0.2F);
    }
}

TEST(Hinge, BouncesOffALimit) {
    World world = weightless_world();
    const Rigidbody door = add_weight(world);
    const auto hinge =
        join<HingeJoint>(door, {.use_limits = true, .limits = {.min = -90, .max = 20, .bounciness = 0.5F}});
    door.set_angular_velocity(x_axis * (100 * degree));
    world.step(20);
    EXPECT_NEAR(hinge.velocity(), -50, 1);
}

TEST(Hinge, TheMotorHasALimitedTorqueAndSuspendsTheSpring) {
    World world = weightless_world();
    const Rigidbody wheel = add_weight(world);
    const auto hinge = join<HingeJoint>(wheel, {.use_motor = true,
                                                .motor = {.target_velocity = 90, .force = 1},
                                                .use_spring = true,
                                                .spring = {.spring = 100}});
    world.step(50);
    EXPECT_NEAR(wheel.angular_velocity().x, 1, 0.01F);
    world.step(50);
    EXPECT_NEAR(hinge.velocity(), 90, 0.1F);

    hinge.set_motor({.target_velocity = 10, .force = 100, .free_spin = true});
    world.step(10);
    EXPECT_NEAR(hinge.velocity(), 90, 0.1F);
    hinge.set_motor({.target_velocity = 10, .force = 100});
    world.step(10);
    EXPECT_NEAR(hinge.velocity(), 10, 0.1F);
}

TEST(Hinge, TheSpringGivesTorquePerRadian) {
    for (const bool per_inertia : {false, true}) {
        World world = weightless_world();
        const Rigidbody door = add_weight(world, {}, 4);
        const auto hinge =
            join<HingeJoint>(door, {.use_spring = true,
                                    .spring = {.spring = 40, .damper = 20, .target_position = 30},
                                    .use_acceleration = per_inertia});
        door.game_object().add_component<ConstantForce>({.torque = x_axis * 8});
        world.step(300);
        EXPECT_NEAR(hinge.angle(), 30 + 8.F / 40 / (per_inertia ? 4 : 1) / degree, 0.05F);
    }
}

TEST(Hinge, TheSpringTakesTheLongWayRoundWhenTheLimitsBarTheShortOne) {
    World world = weightless_world();
    const auto hinge = join<HingeJoint>(
        add_weight(world),
        {.use_limits = true, .limits = {-170, 170}, .use_spring = true, .spring = {25, 10, -160}});
    world.step(150);
    hinge.set_spring({25, 10, 160});
    world.step(150);
    EXPECT_NEAR(hinge.angle(), 160, 0.1F);
}

TEST(Slider, MovesOnlyAlongItsAxisAndWithinItsLimits) {
    World world = weightless_world();
    const Rigidbody drawer = add_weight(world);
    const auto slider =
        join<SliderJoint>(drawer, {.axis = {0, 3, 4}, .use_limits = true, .limits = {-0.5F, 2}});
    lean_on(drawer, {5, 0, 10}, {1, 2, 3});
    EXPECT_TRUE(is_near(drawer.position(), {0, 1.2F, 1.6F}, 2e-3F));
    EXPECT_TRUE(is_near(drawer.rotation(), {}, 2e-3F));
    lean_on(drawer, {0, 0, -10});
    EXPECT_NEAR(slider.position(), -0.5F, 2e-3F);
}

TEST(Slider, HasAMotorAndASpring) {
    World world;
    const auto lift = join<SliderJoint>(
        add_weight(world),
        {.axis = y_axis, .use_motor = true, .motor = {2, 100}, .use_spring = true, .spring = {100, 20, 1}});
    world.step(20);
    EXPECT_NEAR(lift.velocity(), 2, 0.01F);
    lift.set_use_motor(false);
    world.step(100);
    EXPECT_NEAR(lift.position(), 1 - g / 100, 1e-3F);
}

}  // namespace
}  // namespace sabot
