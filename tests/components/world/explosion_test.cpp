#include "components/fixtures.h"

namespace sabot {
namespace {

/// A unit cube of 1 kg at the origin.
class Explosion : public testing::Test {
protected:
    World world = weightless_world();
    Rigidbody cube = add_body<BoxCollider>(world);

    Vector3 velocity_after(Vector3 position, float radius, float upwards_modifier = 0) {
        cube.sleep();
        cube.move({}, {});
        cube.add_explosion_force(10, position, radius, upwards_modifier, ForceMode::Impulse);
        world.step();
        return cube.linear_velocity();
    }
};

TEST_F(Explosion, FadesWithTheDistanceToTheSurfaceUnlessItsRadiusIsZero) {
    EXPECT_TRUE(is_near(velocity_after({-1.5F, 0, 0}, 4), {7.5F, 0, 0}));
    EXPECT_TRUE(is_near(velocity_after({-500, 0, 0}, 0), {10, 0, 0}));
    EXPECT_EQ(velocity_after({-4.6F, 0, 0}, 4), Vector3{});
}

TEST_F(Explosion, PushesTheNearestPointOfTheNearestSolidCollider) {
    cube.game_object().add_component<BoxCollider>({.center = {-2, 0, 0}, .is_trigger = true});
    EXPECT_TRUE(is_near(velocity_after({-3, 0.1F, 0}, 0), {10, 0, 0}));
    // An arm of 0.1 m, and an inertia of 1/6.
    EXPECT_TRUE(is_near(cube.angular_velocity(), {0, 0, -6}, 1e-3F));
    cube.game_object().add_component<SphereCollider>({.center = {0, 0, 5}});
    EXPECT_TRUE(is_near(velocity_after({0, 0, 6.5F}, 2), {0, 0, -5}));
}

TEST_F(Explosion, PushesTheCenterOfMassFromInsideOrWithoutACollider) {
    EXPECT_TRUE(is_near(velocity_after({0, 0, 0.25F}, 1), {0, 0, -7.5F}));
    EXPECT_TRUE(is_near(velocity_after({}, 1), {0, 10, 0}));
    collider_of(cube).destroy();
    EXPECT_TRUE(is_near(velocity_after({-3, -4, 0}, 10), {3, 4, 0}));
    EXPECT_TRUE(is_near(cube.angular_velocity(), {}));
}

TEST_F(Explosion, TheUpwardsModifierLowersItsSourceButNotItsStrength) {
    EXPECT_TRUE(is_near(velocity_after({-3.5F, 0, 0}, 6, 4.5F), {3, 4, 0}));
    EXPECT_THROW(velocity_after({}, -1), InvalidValueError);
}

}  // namespace
}  // namespace sabot
