#include "components/fixtures.h"

namespace sabot {
namespace {

using enum CollisionDetectionMode;

/// A wall 0.1 m thick at x = 10, and balls of radius 0.05 fired at it at 200 m/s.
class FastBall : public testing::Test {
protected:
    World world = weightless_world();
    PhysicsMaterial rubber{{.bounciness = 1}};
    BoxCollider wall = world.create_object("Wall", {.position = {10, 0, 0}})
                           .add_component<BoxCollider>({.size = {0.1F, 9, 9}, .material = rubber});

    /// Returns its velocity along X afterwards.
    float fire(CollisionDetectionMode mode, float start = 0, Vector3 center = {}) {
        const Rigidbody ball = add_body<SphereCollider>(
            world, {.position = {start, 0, 0}}, {.center = center, .radius = 0.05F, .material = rubber});
        ball.set_collision_detection_mode(mode);
        ball.set_linear_velocity({200, 0, 0});
        world.step(6);
        const float speed = ball.linear_velocity().x;
        ball.game_object().destroy();
        return speed;
    }
};

TEST_F(FastBall, BouncesOffAStaticWallWhenDiscrete) {
    for (int start = 0; start < 20; ++start)
        EXPECT_NEAR(fire(Discrete, 0.2F * static_cast<float>(start)), -200, 2) << start;
}

TEST_F(FastBall, PassesThroughABodyWhenDiscrete) {
    wall.game_object().add_component<Rigidbody>({.mass = 1e9F});
    EXPECT_EQ(fire(Discrete), 200);
}

TEST_F(FastBall, BouncesAtFullSpeedFromAnyStartWhenContinuous) {
    for (const Vector3 center : {Vector3{}, Vector3{0.3F, 1, -0.5F}}) {
        for (int start = 0; start < 20; ++start) {
            EXPECT_NEAR(fire(Continuous, 0.2F * static_cast<float>(start), center), -200, 2) << start;
        }
    }
}

TEST_F(FastBall, IsSweptAgainstABodyOnlyIfItIsContinuousDynamicAndThatIsContinuous) {
    const auto body = wall.game_object().add_component<Rigidbody>({.mass = 1e9F});
    EXPECT_EQ(fire(ContinuousDynamic), 200);
    body.set_collision_detection_mode(Continuous);
    EXPECT_EQ(fire(Continuous), 200);
    EXPECT_NEAR(fire(ContinuousDynamic), -200, 2);
}

TEST_F(FastBall, SendsCollisionEventsButIsNotSweptAgainstATrigger) {
    int collisions = 0;
    wall.game_object().on_collision_enter([&](const Collision& collision) {
        ++collisions;
        EXPECT_NEAR(magnitude(collision.impulse), 400, 4);
    });
    wall.game_object().on_trigger_enter([](const Collider&) { ADD_FAILURE(); });
    fire(Continuous);
    wall.set_is_trigger(true);
    EXPECT_EQ(fire(Continuous), 200);
    EXPECT_EQ(collisions, 1);
}

TEST_F(FastBall, DoesNotPassWhenSpeculative) { EXPECT_LT(fire(ContinuousSpeculative), 1); }

TEST(Speculation, LetsASpinningKinematicFlipperHitABall) {
    for (const CollisionDetectionMode mode : {Discrete, ContinuousSpeculative}) {
        World world = weightless_world();
        const Rigidbody flipper =
            add_body<BoxCollider>(world, {}, {.center = {1, 0, 0}, .size = {2, 0.05F, 1}});
        flipper.set_is_kinematic(true);
        flipper.set_collision_detection_mode(mode);
        const Rigidbody ball =
            add_body<SphereCollider>(world, {.position = {1.5F, 0.5F, 0}}, {.radius = 0.05F});
        flipper.move_rotation(Quaternion::euler({0, 0, 40}));
        world.step(2);
        EXPECT_EQ(ball.linear_velocity().y > 1, mode == ContinuousSpeculative);
    }
}

}  // namespace
}  // namespace sabot
