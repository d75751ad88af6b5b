// The rest of inverse kinematics is tested from Python, in tests/components/ik.

#include "components/joints/fixtures.h"
#include "sabot/inverse_kinematics.h"

namespace sabot {
namespace {

TEST(IkChain, BendsTwoBonesTowardThePoleByTheLawOfCosines) {
    World world;
    const Transform hip = world.create_object("Hip").transform();
    const Transform knee = world.create_object("Knee", {.position = {0, -3, 0}, .parent = hip}).transform();
    const Transform foot = world.create_object("Foot", {.position = {0, -4, 0}, .parent = knee}).transform();
    const IkChain leg(foot, {{hip}, {knee, x_axis, 0, 150, 0}});

    const IkResult result = leg.solve({.position = {0, -5, 0}, .pole = Vector3{9, 0, 0}});
    EXPECT_TRUE(result.reached);
    EXPECT_NEAR(result.joint_positions.back(), 90, 0.01);
    EXPECT_TRUE(is_near(knee.position(), {2.4F, -1.8F, 0}, 0.01F));
    foot.game_object().destroy();
    EXPECT_THROW(leg.solve({}), DeadHandleError);
}

TEST(IkChain, PosesAHingeAcrossTheGapInItsLimitsWithoutAKick) {
    World world = weightless_world();
    const Rigidbody arm = add_weight(world, {.position = {1, 0, 0}});
    const auto hinge = join<HingeJoint>(
        arm, {.anchor = {-1, 0, 0}, .axis = z_axis, .use_limits = true, .limits = {.min = -175, .max = 175}});
    const IkChain chain(arm.transform());
    for (const float degrees : {-170.F, 170.F}) {
        EXPECT_TRUE(chain.solve({Quaternion::angle_axis(degrees, z_axis) * x_axis}).reached);
        for (int step = 0; step < 20; ++step) world.step();
        EXPECT_NEAR(hinge.angle(), degrees, 0.1);
    }
}

}  // namespace
}  // namespace sabot
