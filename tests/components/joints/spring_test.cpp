#include "components/joints/fixtures.h"

namespace sabot {
namespace {

TEST(Spring, SagsByWeightOverStiffnessAtAnyStep) {
    for (const float step : {0.001F, 0.02F, 0.1F}) {
        World world({.fixed_delta_time = step});
        const Rigidbody weight = add_weight(world);
        join<SpringJoint>(weight, {.spring = 100, .damper = 2, .tolerance = 0});
        world.step(static_cast<int>(10 / step));
        EXPECT_NEAR(weight.position().y, -0.0981F, 2e-4F) << step;
    }
}

TEST(Spring, HasThePeriodAndDecayOfADampedOscillator) {
    World world({.fixed_delta_time = 0.001F});
    const Rigidbody weight = add_weight(world);
    join<SpringJoint>(weight, {.spring = 100, .damper = 2, .tolerance = 0});
    std::vector<double> times;
    std::vector<float> depths;
    while (times.size() < 3 && world.time() < 3) {
        const bool falling = weight.linear_velocity().y < 0;
        world.step();
        if (!falling || weight.linear_velocity().y < 0) continue;
        times.push_back(world.time());
        depths.push_back(-weight.position().y - 0.0981F);
    }
    ASSERT_EQ(times.size(), 3U);
    EXPECT_NEAR((times[2] - times[0]) / 2, 0.6315, 0.002);
    EXPECT_NEAR(depths[1] / depths[0], 0.53F, 0.01F);
    EXPECT_NEAR(depths[2] / depths[1], 0.53F, 0.01F);
}

TEST(Spring, IsSlackBetweenItsDistancesAndWithinItsTolerance) {
    World world = weightless_world();
    const Vector3 along{0.6F, 0, 0.8F};
    const Rigidbody weight = add_weight(world, {.position = along * 1.5F});
    join<SpringJoint>(weight, {.connected_anchor = Vector3(),
                               .spring = 50,
                               .damper = 10,
                               .min_distance = 1,
                               .max_distance = 2,
                               .tolerance = 0.1F});
    weight.set_linear_velocity(along * 0.5F);
    world.step(50);
    EXPECT_TRUE(is_near(weight.linear_velocity(), along * 0.5F));
    const float kept = 1 - 3 * dt;
    lean_on(weight, along * 10);
    EXPECT_NEAR(magnitude(weight.position()), 2.1F + kept * 10 / 50, 3e-3F);
    lean_on(weight, along * -2, {}, 250);
    EXPECT_NEAR(magnitude(weight.position()), 0.9F - kept * 2 / 50, 3e-3F);
}

}  // namespace
}  // namespace sabot
