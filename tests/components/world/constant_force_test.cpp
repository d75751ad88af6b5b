#include "sabot/constant_force.h"

#include "components/fixtures.h"

namespace sabot {
namespace {

TEST(ConstantForce, AppliesItsFourVectorsInEveryStep) {
    World world = weightless_world();
    const ObjectOptions facing_x{.rotation = Quaternion::euler({0, 90, 0})};
    const Rigidbody pushed = add_body<SphereCollider>(world, facing_x);
    pushed.set_mass(2);
    pushed.game_object().add_component<ConstantForce>({.force = {0, 4, 0}, .relative_force = {0, 0, 6}});
    const Rigidbody turned =
        add_body<SphereCollider>(world, {.position = {0, 0, 9}, .rotation = facing_x.rotation});
    turned.game_object().add_component<ConstantForce>(
        {.torque = {0.1F, 0, 0}, .relative_torque = {0, 0, 0.2F}});
    world.step(50);
    EXPECT_TRUE(is_near(pushed.linear_velocity(), {3, 2, 0}));
    EXPECT_TRUE(is_near(turned.angular_velocity(), {3, 0, 0}));
}

TEST(ConstantForce, ActsOnlyWhileEnabledAndOnTheBodyOfItsOwnObject) {
    World world = weightless_world();
    const GameObject object = world.create_object();
    const auto force = object.add_component<ConstantForce>({.force = {50, 0, 0}});
    world.create_object("Child", {.parent = object.transform()})
        .add_component<ConstantForce>({.force = {0, 50, 0}});
    world.step();
    const auto body = object.add_component<Rigidbody>();
    world.step();
    force.set_enabled(false);
    world.step();
    EXPECT_TRUE(is_near(body.linear_velocity(), {1, 0, 0}));

    force.set_enabled(true);
    body.destroy();
    const auto stranger = world.create_object().add_component<Rigidbody>();
    world.step();
    EXPECT_EQ(stranger.linear_velocity(), Vector3{});
}

TEST(ConstantForce, IsFoundAndDestroyedLikeAnyComponent) {
    World world = weightless_world();
    const Rigidbody body = add_body<BoxCollider>(world);
    const GameObject object = body.game_object();
    const auto first = object.add_component<ConstantForce>({.force = {50, 0, 0}});
    const auto second = object.add_component<ConstantForce>();
    EXPECT_EQ(object.get_components<ConstantForce>(), (std::vector{first, second}));
    EXPECT_EQ(object.get_components<CollisionObject>().size(), 2U);
    EXPECT_EQ(first.game_object(), object);

    first.destroy();
    world.step();
    EXPECT_EQ(body.linear_velocity(), Vector3{});
    EXPECT_THROW(first.force(), DeadHandleError);
    object.destroy();
    EXPECT_FALSE(second.alive());
}

TEST(ConstantForce, SaturatesInsteadOfFailingAStep) {
    World world;
    const Rigidbody body = add_body<SphereCollider>(world, {}, {.radius = 0});
    body.set_mass(1e-7F);
    body.game_object().add_component<ConstantForce>({.force = {1e12F, 0, 0}, .torque = {0, 1e12F, 1e12F}});
    world.step(5);
    EXPECT_TRUE(std::isfinite(body.position().x + body.rotation().w));
    EXPECT_GT(body.position().x, 1e6F);
}

}  // namespace
}  // namespace sabot
