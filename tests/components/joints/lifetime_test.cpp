// Bad input, and joints whose surroundings are destroyed.

#include <algorithm>
#include <functional>

#include "components/joints/fixtures.h"

namespace sabot {
namespace {

TEST(BadJoint, IsRefusedByNameAndAddsNothing) {
    World world;
    World elsewhere;
    const GameObject object = world.create_object("Door");
    const Rigidbody gone = add_weight(world);
    gone.destroy();
    const auto refused = [](const char* text, auto action) {
        return throws_naming<InvalidValueError>(text, action);
    };

    EXPECT_TRUE(throws_naming<DeadHandleError>(
        "HingeJoint.connected_body", [&] { object.add_component<HingeJoint>({.connected_body = gone}); }));
    EXPECT_TRUE(refused(
        "own World", [&] { object.add_component<FixedJoint>({.connected_body = add_weight(elsewhere)}); }));
    EXPECT_TRUE(refused("HingeJoint.axis", [&] { object.add_component<HingeJoint>({.axis = {}}); }));
    EXPECT_TRUE(refused("swing_axis", [&] { object.add_component<CharacterJoint>({.swing_axis = {}}); }));
    EXPECT_TRUE(refused("limits.min must be at most limits.max, which is 5, but got 10",
                        [&] { object.add_component<HingeJoint>({.limits = {10, 5}}); }));
    EXPECT_TRUE(refused("extended_limits", [&] { object.add_component<HingeJoint>({.limits = {0, 200}}); }));
    EXPECT_TRUE(refused("min_distance", [&] { object.add_component<SpringJoint>({.min_distance = 1}); }));
    EXPECT_TRUE(
        refused("low_twist_limit", [&] { object.add_component<CharacterJoint>({.low_twist_limit = {80}}); }));
    EXPECT_TRUE(refused("angular_y_limit",
                        [&] { object.add_component<ConfigurableJoint>({.angular_y_limit = {-1}}); }));
    EXPECT_TRUE(refused("x_drive: JointDrive.position_spring",
                        [&] { object.add_component<ConfigurableJoint>({.x_drive = {-1}}); }));
    EXPECT_EQ(object.get_components<Component>().size(), 1U);

    const auto slider = object.add_component<SliderJoint>();
    EXPECT_TRUE(
        refused("own object, 'Door'", [&] { slider.set_connected_body(object.get_component<Rigidbody>()); }));
    EXPECT_TRUE(refused("SliderJoint.axis", [&] { slider.set_axis({}); }));
    EXPECT_TRUE(refused("limits.min", [&] { slider.set_limits({1, 0}); }));
    EXPECT_EQ(slider.axis(), x_axis);
    EXPECT_EQ(slider.limits(), JointLimits());
}

TEST(JointLifetime, LosingTheConnectedBodyTiesItToTheWorldWhereItIs) {
    for (const bool whole_object : {false, true}) {
        World world;
        const Rigidbody post = add_weight(
            world, {.position = {0, 5, 0}, .rotation = Quaternion::euler({10, 20, 30}), .scale = {2, 1, 3}});
        post.set_is_kinematic(true);
        const Rigidbody weight = add_weight(world, {.position = {1, 4, 0}});
        const auto joint = join<FixedJoint>(weight, {.connected_body = post});
        world.step();
        whole_object ? post.game_object().destroy() : post.destroy();
        // This one takes the dead body's place in memory.
        add_weight(world);
        world.step(50);
        EXPECT_FALSE(joint.connected_body());
        EXPECT_TRUE(is_near(weight.position(), {1, 4, 0}, 2e-3F));
        EXPECT_TRUE(is_near(weight.rotation(), {}, 1e-3F));
    }
}

TEST(JointLifetime, ItGoesWithItsOwnBodyAndFreesTheOther) {
    World world;
    const Rigidbody post = add_weight(world);
    post.set_is_kinematic(true);
    const Rigidbody weight = add_weight(world);
    const auto joint = join<FixedJoint>(post, {.connected_body = weight});
    world.step();
    post.destroy();
    EXPECT_FALSE(joint.alive());
    world.step(10);
    EXPECT_NEAR(weight.linear_velocity().y, -10 * g * dt, 0.02F);
}

TEST(JointLifetime, WorldBodyMeshAndJointCanGoInAnyOrder) {
    for (const bool own_body : {false, true}) {
        std::array order{0, 1, 2, 3};
        do {
            std::optional<World> world(std::in_place, WorldOptions{.threads = 1});
            std::optional<Mesh> mesh = tetrahedron_mesh();
            const Rigidbody a = add_body<MeshCollider>(*world, {}, {.mesh = *mesh, .convex = true});
            const Rigidbody b = add_weight(*world);
            const auto joint = join<HingeJoint>(own_body ? a : b, {.connected_body = own_body ? b : a});
            const auto destroy = [](const Component& component) {
                if (component.alive()) return component.destroy();
                EXPECT_THROW(component.destroy(), DeadHandleError);
            };
            const std::function<void()> frees[] = {[&] { world.reset(); }, [&] { destroy(a); },
                                                   [&] { mesh.reset(); }, [&] { destroy(joint); }};
            for (const int next : order) {
                if (world) world->step();
                frees[next]();
                if (joint.alive()) {
                    EXPECT_TRUE(std::isfinite(joint.angle()));
                } else {
                    EXPECT_THROW(joint.angle(), DeadHandleError);
                }
            }
            EXPECT_THROW(joint.set_use_motor(true), DeadHandleError);
            EXPECT_THROW(a.mass(), DeadHandleError);
        } while (std::ranges::next_permutation(order).found);
    }
}

TEST(JointLifetime, ABreakHandlerMayDestroyTheJointItsObjectOrTheWorld) {
    for (int victim = 0; victim < 3; ++victim) {
        std::optional<World> world(std::in_place);
        const Rigidbody weight = add_weight(*world);
        const auto first = join<FixedJoint>(weight, {.break_force = 1});
        const auto second = join<BallJoint>(weight, {.break_force = 0});
        int calls = 0;
        weight.game_object().on_joint_break([&](float) {
            if (++calls > 1) return;
            if (victim == 0) first.destroy();
            if (victim == 1) weight.game_object().destroy();
            if (victim == 2) world.reset();
        });
        world->step(5);
        EXPECT_EQ(calls, victim == 0 ? 2 : 1);
        EXPECT_FALSE(first.alive());
        EXPECT_FALSE(second.alive());
    }
}

}  // namespace
}  // namespace sabot
