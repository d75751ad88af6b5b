// ConfigurableJoint, and CharacterJoint, which shares its angular limits.

#include "components/joints/fixtures.h"
#include "sabot/constant_force.h"

namespace sabot {
namespace {

using enum ConfigurableJointMotion;

constexpr JointDrive firm{.position_spring = 100, .position_damper = 20};

TEST(Configurable, ItsFrameComesFromTheTwoAxes) {
    for (const bool in_world : {false, true}) {
        World world = weightless_world();
        const Quaternion tilt = Quaternion::euler({20, 30, 40});
        const Rigidbody body = add_weight(world, {.rotation = tilt});
        // X is the body's Y, Z is Y x Z = X, and Y is Z.
        join<ConfigurableJoint>(body, {.axis = y_axis,
                                       .secondary_axis = {0, 5, 2},
                                       .angular_x_motion = Locked,
                                       .angular_y_motion = Locked,
                                       .angular_z_motion = Locked,
                                       .target_position = {0.1F, 0.2F, 0.3F},
                                       .x_drive = firm,
                                       .y_drive = firm,
                                       .z_drive = firm,
                                       .swap_bodies = true,
                                       .configured_in_world_space = in_world});
        world.step(100);
        EXPECT_TRUE(
            is_near(body.position(), (in_world ? Quaternion() : tilt) * Vector3{0.3F, 0.1F, 0.2F}, 1e-3F));
    }
}

TEST(Configurable, AcceptsASecondaryAxisAlongTheFirst) {
    World world = weightless_world();
    const Rigidbody body = add_weight(world);
    join<ConfigurableJoint>(body, {.axis = y_axis,
                                   .y_motion = Locked,
                                   .z_motion = Locked,
                                   .angular_y_motion = Locked,
                                   .angular_z_motion = Locked});
    lean_on(body, {1, 1, 1});
    EXPECT_GT(body.position().y, 1);
    EXPECT_TRUE(is_near(project_on_plane(body.position(), y_axis), {}, 0.01F));
}

TEST(Configurable, LimitedAxesShareOneRadiusWhichASpringSoftens) {
    World world = weightless_world();
    const Rigidbody body = add_weight(world);
    const auto joint = join<ConfigurableJoint>(body, {.x_motion = Limited,
                                                      .y_motion = Limited,
                                                      .z_motion = Locked,
                                                      .angular_x_motion = Locked,
                                                      .angular_y_motion = Locked,
                                                      .angular_z_motion = Locked,
                                                      .linear_limit = {.limit = 1}});
    lean_on(body, {6, 8, 5});
    EXPECT_TRUE(is_near(body.position(), {0.6F, 0.8F, 0}, 5e-3F));
    joint.set_linear_limit_spring({.spring = 50, .damper = 10});
    lean_on(body, {6, 8, 0});
    EXPECT_NEAR(magnitude(body.position()), 1 + (1 - 3 * dt) * 10 / 50, 5e-3F);
}

TEST(Configurable, SwingLimitsFormAnEllipse) {
    World world = weightless_world();
    const Rigidbody body = add_weight(world);
    join<ConfigurableJoint>(body, {.angular_x_motion = Locked,
                                   .angular_y_motion = Limited,
                                   .angular_z_motion = Limited,
                                   .angular_y_limit = {.limit = 20},
                                   .angular_z_limit = {.limit = 50},
                                   .swap_bodies = true});
    lean_on(body, {}, {0, 3, 3});
    const auto [degrees, axis] = body.rotation().to_angle_axis();
    EXPECT_NEAR(std::hypot(degrees * axis.y / 20, degrees * axis.z / 50), 1, 0.01F);
    EXPECT_GT(degrees * axis.y, 3);
    EXPECT_GT(degrees * axis.z, 3);
}

TEST(Configurable, TargetsAreInvertedUnlessTheBodiesAreSwapped) {
    for (const bool swapped : {false, true}) {
        World world = weightless_world();
        const Quaternion target = Quaternion::euler({20, 40, -30});
        const Rigidbody pushed = add_weight(world);
        join<ConfigurableJoint>(pushed, {.target_position = x_axis, .x_drive = firm, .swap_bodies = swapped});
        const Rigidbody turned = add_weight(world);
        join<ConfigurableJoint>(turned, {.target_rotation = target,
                                         .angular_x_drive = firm,
                                         .angular_yz_drive = firm,
                                         .swap_bodies = swapped});
        const Rigidbody spun = add_weight(world);
        join<ConfigurableJoint>(spun, {.target_velocity = {3, 0, 0},
                                       .x_drive = {.position_damper = 20},
                                       .target_angular_velocity = {2, 0, 0},
                                       .angular_x_drive = {.position_damper = 20},
                                       .swap_bodies = swapped});
        world.step(100);
        const float sign = swapped ? 1 : -1;
        EXPECT_TRUE(is_near(pushed.position(), x_axis * sign, 1e-3F));
        EXPECT_TRUE(is_near(turned.rotation(), swapped ? target : inverse(target), 1e-3F));
        EXPECT_TRUE(is_near(spun.linear_velocity(), x_axis * (3 * sign), 1e-2F));
        EXPECT_TRUE(is_near(spun.angular_velocity(), x_axis * (2 * sign), 1e-2F));
    }
}

TEST(Configurable, ADriveIsAnImplicitSpringWithACap) {
    World world;
    const Rigidbody body = add_weight(world, {}, 2);
    const auto joint = join<ConfigurableJoint>(body, {.y_drive = firm});
    world.step(150);
    EXPECT_NEAR(body.position().y, -2 * g / 100, 1e-3F);
    joint.set_y_drive({.position_spring = 100, .position_damper = 20, .use_acceleration = true});
    world.step(150);
    EXPECT_NEAR(body.position().y, -g / 100, 1e-3F);
    joint.set_y_drive({.position_spring = std::numeric_limits<float>::max()});
    world.step(50);
    EXPECT_NEAR(body.position().y, 0, 1e-3F);
    joint.set_y_drive({.position_spring = 1e6F, .maximum_force = g});
    world.step(50);
    EXPECT_NEAR(body.linear_velocity().y, -g / 2, 0.1F);
}

TEST(Configurable, TheDriveModeChoosesTheDrives) {
    World world = weightless_world();
    const Rigidbody body = add_weight(world);
    body.game_object().add_component<ConstantForce>({.torque = {0, 10, 0}});
    const auto joint = join<ConfigurableJoint>(
        body, {.angular_x_drive = firm, .angular_yz_drive = firm, .slerp_drive = {50, 20}});
    world.step(150);
    EXPECT_NEAR(turn_about(body, y_axis) * degree, 0.1F, 1e-3F);
    joint.set_rotation_drive_mode(RotationDriveMode::Slerp);
    world.step(150);
    EXPECT_NEAR(turn_about(body, y_axis) * degree, 0.2F, 1e-3F);
}

TEST(Configurable, TwistLimitsRunAgainstAHingesUnlessSwapped) {
    for (const bool swapped : {false, true}) {
        World world = weightless_world();
        const Rigidbody body = add_weight(world);
        join<ConfigurableJoint>(body, {.angular_x_motion = Limited,
                                       .low_angular_x_limit = {.limit = -10},
                                       .high_angular_x_limit = {.limit = 60},
                                       .swap_bodies = swapped});
        lean_on(body, {}, x_axis * 3);
        EXPECT_NEAR(turn_about(body, x_axis), swapped ? 60 : 10, 0.2F);
    }
}

TEST(Character, TwistsAboutItsAxisAndSwingsAboutTheOtherTwo) {
    const std::pair<Vector3, float> stops[] = {{y_axis, 20},  {-y_axis, 70}, {z_axis, 30},
                                               {-z_axis, 30}, {x_axis, 55},  {-x_axis, 55}};
    for (const auto& [axis, limit] : stops) {
        World world = weightless_world();
        const Rigidbody limb = add_weight(world);
        join<CharacterJoint>(limb, {.axis = y_axis,
                                    .swing_axis = z_axis,
                                    .swing1_limit = {.limit = 30},
                                    .swing2_limit = {.limit = 55}});
        lean_on(limb, {}, axis * 3);
        EXPECT_NEAR(turn_about(limb, axis), limit, 0.3F) << testing::PrintToString(axis);
    }
}

}  // namespace
}  // namespace sabot
