// What all joints share: anchors, the rest pose, loads and breaking.

#include "components/joints/fixtures.h"

namespace sabot {
namespace {

TEST(Joint, HasUnitysDefaults) {
    World world;
    const GameObject object = world.create_object();
    const auto spring = object.add_component<SpringJoint>();
    EXPECT_TRUE(object.get_component<Rigidbody>());
    EXPECT_EQ(spring.axis(), x_axis);
    EXPECT_TRUE(spring.auto_configure_connected_anchor());
    EXPECT_FALSE(spring.enable_collision());
    EXPECT_EQ((std::array{spring.break_force(), spring.break_torque(), spring.mass_scale(),
                          spring.connected_mass_scale()}),
              (std::array{infinite, infinite, 1.F, 1.F}));
    EXPECT_EQ((std::array{spring.spring(), spring.damper(), spring.min_distance(), spring.max_distance(),
                          spring.tolerance()}),
              (std::array{10.F, 0.2F, 0.F, 0.F, 0.025F}));

    const auto limb = object.add_component<CharacterJoint>();
    EXPECT_EQ(limb.swing_axis(), y_axis);
    EXPECT_EQ((std::array{limb.low_twist_limit().limit, limb.high_twist_limit().limit,
                          limb.swing1_limit().limit, limb.swing2_limit().limit}),
              (std::array{-20.F, 70.F, 40.F, 40.F}));
    const auto any = object.add_component<ConfigurableJoint>();
    EXPECT_EQ(any.secondary_axis(), y_axis);
    for (const auto motion : {any.x_motion(), any.y_motion(), any.z_motion(), any.angular_x_motion(),
                              any.angular_y_motion(), any.angular_z_motion()})
        EXPECT_EQ(motion, ConfigurableJointMotion::Free);
    EXPECT_EQ(object.get_components<Joint>().size(), 3U);
}

TEST(Joint, AnchorsAreLocalAndScaled) {
    World world;
    const Rigidbody post = add_weight(
        world, {.position = {0, 10, 0}, .rotation = Quaternion::euler({0, 90, 0}), .scale = {1, 1, 4}});
    post.set_is_kinematic(true);
    const Rigidbody weight = add_weight(world, {.position = {4, 7, 0}, .scale = {1, 3, 1}});
    const auto joint = join<BallJoint>(weight, {.connected_body = post, .anchor = y_axis});
    EXPECT_TRUE(is_near(joint.connected_anchor(), z_axis));
    world.step(50);
    EXPECT_TRUE(is_near(weight.position(), {4, 7, 0}, 2e-3F));

    weight.transform().set_local_scale({1, 2, 1});
    lean_on(weight, {});
    EXPECT_TRUE(is_near(weight.position(), {4, 8, 0}, 2e-3F));
}

TEST(Joint, AGivenConnectedAnchorIsAPointOfTheWorld) {
    World world = weightless_world();
    const Rigidbody weight = add_weight(world, {.position = {1, 2, 3}});
    const auto joint = join<BallJoint>(weight, {.connected_anchor = Vector3{1, 3, 3}});
    EXPECT_FALSE(joint.auto_configure_connected_anchor());
    world.step(50);
    EXPECT_TRUE(is_near(weight.position(), {1, 3, 3}, 1e-3F));

    joint.set_anchor(x_axis);
    EXPECT_EQ(joint.connected_anchor(), (Vector3{1, 3, 3}));
    joint.set_auto_configure_connected_anchor(true);
    EXPECT_TRUE(is_near(joint.connected_anchor(), {2, 3, 3}, 1e-3F));
}

TEST(Joint, TakesItsRestPoseFromMovesThatPhysicsHasNotSeen) {
    World world;
    const Quaternion tilt = Quaternion::euler({10, 20, 30});
    const Rigidbody weight = add_weight(world);
    weight.set_position({1, 2, 3});
    weight.transform().set_rotation(tilt);
    join<FixedJoint>(weight);
    world.step(20);
    EXPECT_TRUE(is_near(weight.position(), {1, 2, 3}, 2e-3F));
    EXPECT_TRUE(is_near(weight.rotation(), tilt, 1e-3F));
}

TEST(Joint, TakesItsRestPoseAfreshForANewBodyAndWhenReactivated) {
    World world = weightless_world();
    const Rigidbody weight = add_weight(world, {.rotation = Quaternion::euler({25, 0, 0})});
    const auto hinge = join<HingeJoint>(weight);
    EXPECT_NEAR(hinge.angle(), 0, 1e-3F);
    const auto turn = [&] {
        weight.set_angular_velocity(x_axis * (30 * degree));
        world.step(50);
        return hinge.angle();
    };
    EXPECT_NEAR(turn(), 30, 0.1F);
    hinge.set_break_force(1e6F);
    EXPECT_NEAR(turn(), 60, 0.1F);
    hinge.set_connected_body(add_weight(world));
    EXPECT_NEAR(turn(), 30, 0.1F);

    hinge.set_connected_body(std::nullopt);
    weight.game_object().set_active(false);
    weight.transform().set_position({5, 0, 0});
    weight.transform().set_rotation({});
    weight.game_object().set_active(true);
    EXPECT_NEAR(turn(), 30, 0.1F);
    EXPECT_TRUE(is_near(weight.position(), {5, 0, 0}));
}

TEST(Joint, LetsGoWhileItsConnectedBodyIsInactive) {
    World world;
    const Rigidbody post = add_weight(world);
    post.set_is_kinematic(true);
    const Rigidbody weight = add_weight(world, {.position = -y_axis});
    join<FixedJoint>(weight, {.connected_body = post});
    world.step();
    post.game_object().set_active(false);
    world.step(5);
    EXPECT_NEAR(weight.linear_velocity().y, -5 * g * dt, 0.02F);
    post.game_object().set_active(true);
    world.step(50);
    EXPECT_TRUE(is_near(weight.position(), -y_axis, 2e-3F));
}

TEST(Joint, KeepsItsBodiesFromCollidingUnlessTold) {
    World world = weightless_world();
    const Rigidbody a = add_body<SphereCollider>(world);
    const Rigidbody b = add_body<SphereCollider>(world, {.position = {0.5F, 0, 0}});
    const auto joint = join<ConfigurableJoint>(b, {.connected_body = a});
    world.step(10);
    EXPECT_EQ(distance(a.position(), b.position()), 0.5F);
    joint.set_enable_collision(true);
    world.step(50);
    EXPECT_GT(distance(a.position(), b.position()), 0.98F);
}

TEST(Joint, MassScalesMultiplyInverseMass) {
    for (const bool on_own : {true, false}) {
        World world = weightless_world();
        const Rigidbody still = add_weight(world);
        const Rigidbody moving = add_weight(world);
        moving.set_linear_velocity(x_axis);
        moving.set_angular_velocity(x_axis);
        join<FixedJoint>(moving, {.connected_body = still,
                                  .mass_scale = on_own ? 3.F : 1,
                                  .connected_mass_scale = on_own ? 1 : 3.F});
        world.step(20);
        EXPECT_NEAR(still.linear_velocity().x, on_own ? 0.25F : 0.75F, 1e-3F);
        EXPECT_NEAR(still.angular_velocity().x, on_own ? 0.25F : 0.75F, 1e-3F);
    }
}

TEST(Joint, AFixedOneLocksEverythingAndReportsItsLoad) {
    World world;
    const Rigidbody beam = add_weight(world, {.position = {2, 0, 0}}, 3);
    const auto fixed = join<FixedJoint>(beam, {.anchor = {-2, 0, 0}});
    const Rigidbody limb = add_weight(world);
    const auto ball = join<CharacterJoint>(limb);
    lean_on(beam, {0, 0, 1}, {5, 0, 0});
    EXPECT_TRUE(is_near(beam.position(), {2, 0, 0}, 0.02F));
    EXPECT_TRUE(is_near(beam.rotation(), {}, 0.01F));
    // The body's damping takes a share of each step's force before the joint does.
    const float kept = 1 - 3 * dt;
    EXPECT_TRUE(is_near(fixed.current_force(), Vector3{0, 3 * g, -1} * kept, 0.05F));
    EXPECT_TRUE(is_near(fixed.current_torque(), Vector3{-5, 2, 6 * g} * kept, 0.2F));
    EXPECT_TRUE(is_near(ball.current_force(), {0, g, 0}, 0.01F));
}

TEST(Joint, FollowsAShiftOfTheOrigin) {
    World world;
    const Rigidbody weight = add_weight(world, {.position = {100, 0, 0}});
    const auto joint = join<FixedJoint>(weight);
    world.step();
    world.shift_origin({100, 0, 0});
    joint.set_break_force(1e3F);
    world.step(20);
    EXPECT_TRUE(is_near(joint.connected_anchor(), {}));
    EXPECT_TRUE(is_near(weight.position(), {}, 2e-3F));
}

TEST(Joint, AChainOfTwentyHoldsFiftyTimesALink) {
    World world;
    std::optional<Rigidbody> above;
    for (int link = 0; link <= 20; ++link) {
        const Rigidbody body = add_body<CapsuleCollider>(
            world, {.position = {0, -0.5F - static_cast<float>(link), 0}}, {.radius = 0.15F});
        body.set_mass(link < 20 ? 1 : 50);
        join<BallJoint>(body, {.connected_body = above, .anchor = {0, 0.5F, 0}});
        above = body;
    }
    above->set_linear_velocity({3, 0, 1});
    float longest = 0;
    for (int step = 0; step < 300; ++step) {
        world.step();
        longest = std::max(longest, magnitude(above->transform().transform_point({0, 0.5F, 0})));
    }
    EXPECT_LT(longest, 20 * 1.05F);
}

TEST(Breaking, AHangingKilogramBreaksAtNinePointSevenAndNotAtNinePointNine) {
    for (const std::string& solver : World::solver_names(World::backend_names().front())) {
        for (const float strength : {9.7F, 9.9F}) {
            World world({.solver = solver});
            const Rigidbody weight = add_weight(world);
            const auto joint = join<FixedJoint>(weight, {.break_force = strength});
            std::vector<float> forces;
            weight.game_object().on_joint_break([&](float force) {
                EXPECT_TRUE(joint.alive());
                forces.push_back(force);
            });
            world.step(100);
            SCOPED_TRACE(solver + " " + std::to_string(strength));
            EXPECT_EQ(joint.alive(), strength > g);
            EXPECT_EQ(weight.position().y > -0.01F, strength > g);
            ASSERT_EQ(forces.size(), strength > g ? 0U : 1U);
            for (const float force : forces) EXPECT_NEAR(force, g, 0.11F);
        }
    }
}

TEST(Breaking, TorqueHasItsOwnThresholdAndTheBreakIsListed) {
    World world = weightless_world();
    const Rigidbody weight = add_weight(world);
    const Rigidbody other = add_weight(world);
    other.set_is_kinematic(true);
    other.game_object().on_joint_break([](float) { ADD_FAILURE() << "only the owner is told"; });
    const auto joint =
        join<FixedJoint>(weight, {.connected_body = other, .break_force = 1, .break_torque = 5});
    weight.add_torque({0, 4, 0});
    world.step(10);
    ASSERT_TRUE(joint.alive());
    // Neither component is enough by itself.
    weight.add_torque({0, 4.5F, 4.5F});
    world.step();
    ASSERT_EQ(world.events().joint_breaks.size(), 1U);
    EXPECT_EQ(world.events().joint_breaks[0].joint, joint.id());
    EXPECT_EQ(world.events().joint_breaks[0].game_object, weight.game_object().id());
    EXPECT_GT(world.events().joint_breaks[0].torque, 5);
    EXPECT_FALSE(joint.alive());
    world.step();
    EXPECT_TRUE(world.events().joint_breaks.empty());
}

}  // namespace
}  // namespace sabot
