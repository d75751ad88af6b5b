#include "components/articulations/fixtures.h"

namespace sabot {
namespace {

using enum ArticulationDriveType;

TEST(ArticulationDrives, ASpringSagsByTheLoadOverItsStiffness) {
    World world;
    const ArticulationBody base = add_base(world);
    const auto hang = [&](ArticulationDriveType type) {
        return add_link(base, {},
                        {.mass = 4,
                         .joint_type = PrismaticJoint,
                         .linear_lock_x = LockedMotion,
                         .y_drive = {.stiffness = 200, .damping = 40, .target = 1, .drive_type = type}});
    };
    const ArticulationBody by_force = hang(Force);
    const ArticulationBody by_acceleration = hang(Acceleration);
    world.step(200);
    EXPECT_NEAR(by_force.transform().position().y, 1 - 4 * g / 200, 1e-3F);
    EXPECT_NEAR(by_force.drive_force().x, 4 * g, 0.01F);
    EXPECT_NEAR(by_acceleration.joint_position().x, 1 - g / 200, 1e-3F);
}

TEST(ArticulationDrives, AStiffArmHoldsAThousandTimesTheMassOfALink) {
    for (const float stiffness : {1e7F, 1e12F, std::numeric_limits<float>::max()}) {
        World world;
        Links links{add_base(world)};
        for (int i = 0; i < 6; ++i)
            links.push_back(
                add_bar(links.back(), {i == 0 ? 0 : 0.5F, 0, 0}, {.stiffness = stiffness, .damping = 1e6F}));
        links[6].set_mass(1000);
        world.step(100);
        const float torque = g * (1000 * 5.5F + 12.5F);
        EXPECT_NEAR(links[1].drive_force().x, torque, 0.02F * torque) << stiffness;
        EXPECT_NEAR(links[1].joint_position().x, -torque / stiffness, 3e-4F) << stiffness;
        EXPECT_LT(magnitude(links[6].linear_velocity()), 0.01F) << stiffness;
    }
}

TEST(ArticulationDrives, AForceLimitCapsTheAcceleration) {
    World world = weightless_world();
    const ArticulationBody slider =
        add_link(add_base(world), {},
                 {.mass = 2,
                  .joint_type = PrismaticJoint,
                  .x_drive = {.stiffness = 1e6F, .damping = 3e5F, .force_limit = 10, .target = 2}});
    world.step(20);
    EXPECT_NEAR(slider.joint_velocity().x, 5 * 0.4F, 1e-3F);
    EXPECT_FLOAT_EQ(slider.drive_force().x, 10);
    world.step(300);
    EXPECT_NEAR(slider.joint_position().x, 2, 1e-3F);
}

TEST(ArticulationDrives, TargetAndVelocityDrivesNeedNoGains) {
    World world;
    const ArticulationBody upper = add_bar(add_base(world), {}, {.target = 400, .drive_type = Target});
    const ArticulationBody lower =
        add_bar(upper, {0.5F, 0, 0}, {.target_velocity = -90, .drive_type = Velocity});
    upper.set_max_joint_velocity(10);
    world.step(10);
    EXPECT_NEAR(upper.joint_position().x, 2, 1e-3F);
    world.step(40);
    EXPECT_NEAR(upper.joint_position().x, 400 * degree, 1e-4F);
    EXPECT_NEAR(lower.joint_position().x, -90 * degree, 1e-3F);
}

TEST(ArticulationDrives, LimitsHoldAgainstGravityAndAgainstADrive) {
    World world;
    const ArticulationBody bar = add_bar(add_base(world), {}, {.lower_limit = -20, .upper_limit = 35});
    bar.set_twist_lock(LimitedMotion);
    for (int step = 0; step < 50; ++step) {
        world.step();
        ASSERT_GT(bar.joint_position().x, -20.01F * degree);
    }
    EXPECT_TRUE(is_near(bar.transform().rotation(), Quaternion::euler({0, 0, -20}), 1e-3F));
    bar.set_drive_stiffness(ArticulationDriveAxis::X, 1e6F);
    bar.set_drive_target(ArticulationDriveAxis::X, 90);
    world.step(50);
    EXPECT_NEAR(bar.joint_position().x, 35 * degree, 1e-4F);
}

TEST(ArticulationDrives, AMotorWithNoForceLimitStallsAtALimitWithoutShakingTheRest) {
    const auto swing = [](const ArticulationDrive& drive) {
        World world;
        const ArticulationBody first = add_bar(add_base(world), {});
        const ArticulationBody stalled = add_bar(first, {0.5F, 0, 0}, drive);
        stalled.set_twist_lock(LimitedMotion);
        const ArticulationBody last = add_bar(stalled, {0.5F, 0, 0});
        world.step(40);
        EXPECT_NEAR(stalled.joint_position().x, 0, 1e-4F);
        return last.transform().position();
    };
    // A range of nothing holds the joint as the motor does.
    EXPECT_TRUE(is_near(swing({.upper_limit = 60, .target_velocity = -200, .drive_type = Velocity}),
                        swing({}), 0.01F));
}

TEST(ArticulationDrives, ABallFollowsItsTargetsWithinItsLocksAndLimits) {
    World world;
    const auto toward = [](float target) {
        return ArticulationDrive{
            .lower_limit = -25, .upper_limit = 25, .stiffness = 1e6F, .damping = 1e4F, .target = target};
    };
    const ArticulationBody ball = add_link(add_base(world), {1, 0, 0},
                                           {.joint_type = SphericalJoint,
                                            .anchor_position = {-1, 0, 0},
                                            .x_drive = toward(50),
                                            .y_drive = toward(-70),
                                            .z_drive = toward(40)});
    const auto turn = [](Vector3 degrees) { return Quaternion::angle_axis(magnitude(degrees), degrees); };
    world.step(50);
    EXPECT_TRUE(is_near(ball.transform().rotation(), turn({50, -70, 40}), 1e-3F));

    ball.set_joint_position({});
    ball.set_twist_lock(LockedMotion);
    ball.set_swing_z_lock(LimitedMotion);
    world.step(50);
    EXPECT_EQ(ball.dof_count(), 2);
    EXPECT_TRUE(is_near(ball.joint_position(), Vector3{-70, 25, 0} * degree, 1e-3F));
    EXPECT_TRUE(is_near(ball.transform().rotation(), turn({0, -70, 25}), 1e-3F));
}

TEST(ArticulationDrives, AnArmSleepsAtItsTargetAndWakesForANewOne) {
    World world;
    const ArticulationBody base = add_base(world);
    const ArticulationBody bar = add_bar(base, {}, {.stiffness = 1e5F, .damping = 1e3F});
    for (const ArticulationBody& link : base.links()) link.set_sleep_threshold(0.005F);
    world.step(50);
    EXPECT_TRUE(base.is_sleeping() && bar.is_sleeping());
    base.set_drive_targets(std::array{0.5F});
    EXPECT_NEAR(bar.x_drive().target, 0.5F / degree, 1e-4F);
    world.step(50);
    EXPECT_NEAR(bar.joint_position().x, 0.5F, 1e-3F);

    bar.set_x_drive({.target_velocity = 0.1F, .drive_type = Velocity});
    world.step(100);
    EXPECT_FALSE(bar.is_sleeping());
}

}  // namespace
}  // namespace sabot
