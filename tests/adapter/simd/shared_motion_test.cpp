// Pairs are not tested while their shapes travel together. They must still touch where and when they do.

#include "adapter/simd/fixtures.h"
#include "core/rotation_vector.h"

namespace sabot::adapter::test {
namespace {

constexpr BodyParameters weightless{.use_gravity = false, .angular_damping = 0, .sleep_threshold = 0};

TEST(SharedMotion, KeepsACrateOnADeckThatRolls) {
    const Vector3 keel{40, -4, 0};
    Rig rig;
    const BodyId deck =
        rig.add_body(box_geometry({3, 0.5F, 3}), {{40, -0.5F, 0}, {}}, 1, {}, {.kinematic = true});
    const BodyId crate = rig.add_body(cube, {{41, 0.5F, 0}, {}});
    for (int step = 1; step <= 1000; ++step) {
        const float time = static_cast<float>(step) * Rig::dt;
        const Quaternion roll = core::rotation_by({0, 0, 0.12F * (1 - std::cos(1.5F * time))});
        rig.set_target(deck, {keel + roll * Vector3{0, 3.5F, 0}, roll});
        rig.run(1);
        const core::Pose aboard = inverse(rig.pose(deck)) * rig.pose(crate);
        ASSERT_NEAR(aboard.position.y, 1, 3e-4) << step;
        ASSERT_NEAR(aboard.position.x, 1, 2e-3) << step;
        ASSERT_LT(angle(aboard.rotation, {}), 0.1F) << step;
    }
}

TEST(SharedMotion, LetsBodiesThatFlyTogetherMeet) {
    for (const bool turns : {false, true}) {
        Rig rig;
        const BodyId first = rig.add_body(cube, {}, 1, frictionless, weightless);
        const BodyId second = rig.add_body(cube, {{1.1F, 0, 0}, {}}, 1, frictionless, weightless);
        rig.set_velocity(first, {{turns ? 0 : 0.2F, 0, 20}, {0, turns ? 0.3F : 0, 0}});
        rig.set_velocity(second, {{0, 0, 20}, {}});
        for (int step = 0; step < 100; ++step) {
            rig.run(1);
            const core::Pose pose = inverse(rig.pose(second)) * rig.pose(first);
            const float reach =
                dot(core::absolute(inverse(pose.rotation) * Vector3{1, 0, 0}), core::splat(0.5F));
            ASSERT_LT(pose.position.x + reach, -0.497F) << turns << ", " << step;
        }
        EXPECT_GT(rig.velocity(second).linear.x, 0.01F) << turns;
    }
}

TEST(SharedMotion, LetsATurningArmStrikeASleeper) {
    Rig rig;
    const BodyId sleeper = rig.add_body(cube, {{8, 0, -3}, {}}, 1, {}, {.use_gravity = false});
    const BodyId arm = rig.add_body(box_geometry({10, 0.5F, 0.1F}), {}, 1, {}, {.kinematic = true});
    rig.run(30);
    ASSERT_TRUE(rig.is_sleeping(sleeper));
    for (int step = 1; step <= 250; ++step) {
        rig.set_target(arm, {{}, core::rotation_by({0, 0.0016F * static_cast<float>(step), 0})});
        rig.run(1);
        const core::Pose pose = inverse(rig.pose(arm)) * rig.pose(sleeper);
        const float reach = dot(core::absolute(inverse(pose.rotation) * Vector3{0, 0, 1}), core::splat(0.5F));
        ASSERT_LT(pose.position.z + reach, -0.095F) << step;
    }
    EXPECT_FALSE(rig.is_sleeping(sleeper));
}

}  // namespace
}  // namespace sabot::adapter::test
