#include <numbers>

#include "adapter/simd/fixtures.h"

namespace sabot::adapter::test {
namespace {

using enum Freedom;
constexpr float degree = std::numbers::pi_v<float> / 180;

/// A weld at a point in the world, on the world's axes.
JointDefinition weld(const Rig& rig, BodyId a, BodyId b, Vector3 anchor) {
    const core::Pose frame{anchor, {}};
    return {.bodies = {a, b}, .frames = {inverse(rig.pose(a)) * frame, inverse(rig.pose(b)) * frame}};
}

float gap_of(const Rig& rig, JointId id) {
    const JointDefinition& joint = rig.joint(id);
    return magnitude(rig.pose(joint.bodies[0]) * joint.frames[0].position -
                     rig.pose(joint.bodies[1]) * joint.frames[1].position);
}

/// Links on ball joints from the origin along `step`. The last one weighs `end_mass`.
std::vector<JointId> add_chain(Rig& rig, int count, Vector3 step, float end_mass) {
    std::vector<JointId> joints;
    BodyId previous = static_body;
    const float length = magnitude(step);
    const Quaternion along = step.x != 0 ? Quaternion::angle_axis(90, {0, 0, 1}) : Quaternion{};
    for (int i = 0; i < count; ++i) {
        const Vector3 start = step * static_cast<float>(i);
        const BodyId link = rig.add_body(capsule_geometry(0.15F * length, 0.35F * length),
                                         {start + step / 2, along}, i + 1 == count ? end_mass : 1);
        JointDefinition joint = weld(rig, std::exchange(previous, link), link, start);
        joint.angular = {Free, Free, Free};
        joints.push_back(rig.create_joint(joint));
    }
    return joints;
}

class Joints : public testing::Test {
protected:
    Rig rig;
};

TEST_F(Joints, APendulumHasItsPeriod) {
    const BodyId bob = rig.add_body(ball, {{2 * std::sin(0.1F), -2 * std::cos(0.1F), 0}, {}});
    JointDefinition joint = weld(rig, static_body, bob, {});
    joint.angular = {Free, Free, Free};
    rig.create_joint(joint);
    std::vector<int> crossings;
    for (int i = 0; i < 600; ++i) {
        const float before = rig.position(bob).x;
        rig.run(1);
        if (before > 0 && rig.position(bob).x <= 0) crossings.push_back(i);
    }
    ASSERT_GE(crossings.size(), 4U);
    EXPECT_NEAR((crossings[3] - crossings[0]) * Rig::dt / 3, 360 * degree * std::sqrt((4 + 0.1) / (9.81 * 2)),
                0.015);
}

TEST_F(Joints, AWeldReportsWhatItCarries) {
    const BodyId body = rig.add_body(cube, {{1, 0, 0}, {}}, 2);
    const JointId joint = rig.create_joint(weld(rig, static_body, body, {}));
    rig.run(100);
    EXPECT_LT(magnitude(rig.joint_load(joint).force - Vector3{0, 19.62F, 0}), 0.05);
    EXPECT_LT(magnitude(rig.joint_load(joint).torque - Vector3{0, 0, 19.62F}), 0.05);
    EXPECT_NEAR(rig.position(body).y, 0, 0.005);
}

TEST_F(Joints, BreakOnlyAboveTheirLoad) {
    for (const float strength : {9.7F, 9.9F}) {
        const BodyId body = rig.add_body(cube, {{strength * 20, -1, 0}, {}});
        JointDefinition joint = weld(rig, static_body, body, {strength * 20, 0, 0});
        joint.break_force = strength;
        rig.create_joint(joint);
        std::size_t breaks = 0;
        for (int i = 0; i < 50; ++i) {
            rig.run(1);
            breaks += rig.broken_joints().size();
        }
        EXPECT_EQ(breaks, strength < 9.81 ? 1U : 0U);
        EXPECT_EQ(rig.position(body).y < -2, strength < 9.81);
    }
}

TEST_F(Joints, ASpringSagsByItsLoadOverItsStiffness) {
    const BodyId body = rig.add_body(cube, {});
    JointDefinition joint = weld(rig, static_body, body, {});
    joint.linear = {Limited, Limited, Limited};
    joint.angular = {Free, Free, Free};
    joint.linear_limit.spring = Spring{100, 2};
    rig.create_joint(joint);
    rig.run(500);
    EXPECT_NEAR(rig.position(body).y, -0.0981, 2e-4);
}

TEST_F(Joints, AMotorTurnsADoorWithItsTorqueUpToTheLimit) {
    for (int axis = 0; axis < 3; ++axis) {
        rig.set_settings({.gravity = {}});
        const Vector3 hinge{10.F * static_cast<float>(axis), 0, 0};
        const BodyId door = rig.add_body(cube, {hinge + core::unit_axis((axis + 1) % 3) / 2, {}}, 12);
        JointDefinition joint = weld(rig, static_body, door, hinge);
        joint.angular[axis] = Limited;
        joint.angular_limits[axis] = {-170 * degree, 170 * degree};
        joint.angular_drives[axis] = {.max_force = 5, .motor = true};
        joint.target_angular_velocity[axis] = 100;
        rig.create_joint(joint);
        rig.run(50);
        // 12 kg times (1 / 6 + 1 / 4) square metres is 5.
        EXPECT_NEAR(rig.velocity(door).angular[axis], 1, 0.02);
        rig.run(200);
        EXPECT_NEAR(2 * std::acos(rig.pose(door).rotation.w), 170 * degree, 0.5 * degree);
    }
}

TEST_F(Joints, ASliderMovesAlongItsAxisUpToItsLimit) {
    rig.set_settings({.gravity = {1, -9, 3}});
    const BodyId body = rig.add_body(cube, {});
    JointDefinition joint = weld(rig, static_body, body, {0, 0.5F, 0});
    joint.linear[0] = Limited;
    joint.linear_limit = {-1, 2};
    rig.create_joint(joint);
    rig.run(50);
    EXPECT_NEAR(rig.velocity(body).linear.x, 1, 0.01);
    rig.run(100);
    EXPECT_LT(magnitude(rig.position(body) - Vector3{2, 0, 0}), 0.005);
}

TEST_F(Joints, AConeHoldsALimbOnItsEllipse) {
    for (const auto& [pull, limit] :
         {std::pair(Vector3{0, 0, -9}, 20.F), std::pair(Vector3{0, 9, 0}, 50.F)}) {
        rig.set_settings({.gravity = pull});
        const BodyId limb = rig.add_body(ball, {{1, 0, 0}, {}});
        JointDefinition joint = weld(rig, static_body, limb, {});
        joint.angular = {Locked, Limited, Limited};
        joint.angular_limits = {Limit{}, Limit{0, 20 * degree}, Limit{0, 50 * degree}};
        rig.create_joint(joint);
        rig.run(60);
        EXPECT_NEAR(std::acos(rig.position(limb).x), limit * degree, degree);
        rig.destroy_body(limb);
    }
}

TEST(JointSolver, AWeldHoldsASmallBodyOnALongArm) {
    Rig rig;
    const BodyId body = rig.add_body(sphere_geometry(0.02F), {{1, 0, 0}, {}});
    rig.create_joint(weld(rig, static_body, body, {}));
    rig.run(100);
    EXPECT_NEAR(rig.position(body).y, 0, 0.002);
}

TEST(JointSolver, AWhippingChainKeepsItsLinksTogether) {
    Rig rig;
    const std::vector<JointId> joints = add_chain(rig, 10, {1, 0, 0}, 1);
    float worst = 0;
    for (int i = 0; i < 400; ++i) {
        rig.run(1);
        for (const JointId joint : joints) worst = core::greater(worst, gap_of(rig, joint));
    }
    EXPECT_LT(worst, 0.03);
}

TEST(JointSolver, AChainHoldsFiftyTimesALinksMass) {
    for (const Vector3 step : {Vector3{0, -1, 0}, Vector3{0, -0.25F, 0}, Vector3{0.5F, 0, 0}}) {
        Rig rig;
        const std::vector<JointId> joints = add_chain(rig, 21, step, 50);
        float worst = 0;
        for (int i = 0; i < 500; ++i) {
            rig.run(1);
            float stretch = 0;
            for (const JointId joint : joints) stretch += gap_of(rig, joint) / (21 * magnitude(step));
            worst = core::greater(worst, stretch);
        }
        EXPECT_LT(worst, 0.05);
    }
}

TEST(JointSolver, ExtremeChainsStretchButStayCalm) {
    for (const auto& [count, end_mass] : {std::pair(23, 1.F), std::pair(8, 16.F), std::pair(100, 1.F),
                                          std::pair(40, 200.F), std::pair(10, 1000.F)}) {
        Rig rig;
        const std::vector<JointId> joints = add_chain(rig, count, {0, -0.5F, 0}, end_mass);
        rig.set_velocity(joints.size() / 2, {{1, 0, 0}, {}});
        float worst = 0;
        for (int i = 0; i < 500; ++i) {
            rig.run(1);
            for (const JointId joint : joints) worst = core::greater(worst, gap_of(rig, joint));
        }
        EXPECT_LT(worst, 0.15);
    }
}

TEST(JointSolver, JointedBodiesSleepAndWakeTogetherAndDoNotCollide) {
    Rig rig;
    rig.add_floor();
    const BodyId a = rig.add_body(cube, {{0, 0.5F, 0}, {}}, 1, {}, {});
    const BodyId b = rig.add_body(cube, {{0.8F, 0.5F, 0}, {}}, 1, {}, {});
    JointDefinition joint = weld(rig, a, b, {});
    joint.linear = {Free, Free, Free};
    const JointId id = rig.create_joint(joint);
    rig.run(50);
    EXPECT_TRUE(rig.is_sleeping(b));
    EXPECT_NEAR(rig.position(b).x, 0.8, 1e-3);
    rig.wake_up(a);
    EXPECT_FALSE(rig.is_sleeping(b));
    rig.destroy_joint(id);
    rig.run(50);
    EXPECT_GT(rig.position(b).x - rig.position(a).x, 0.99);
}

TEST(JointSolver, GivesTheSameBitsOnEveryTargetAndThreadCount) {
    std::vector<std::uint64_t> hashes;
    for (const std::string_view target : simd_target_names()) {
        Rig rig;
        rig.set_simd_target(target);
        rig.set_thread_count(1 + 2 * static_cast<int>(hashes.size()));
        Random random(5);
        const BodyId hub = rig.add_body(cube, {}, 100);
        std::vector<BodyId> bodies{static_body, hub};
        for (int i = 0; i < 900; ++i) {
            const BodyId body = rig.add_body(ball, {random.vector(-15, 15), random.rotation()});
            const BodyId other =
                i < 70
                    ? hub
                    : bodies[static_cast<std::size_t>(random.between(0, static_cast<float>(bodies.size())))];
            JointDefinition joint = weld(rig, other, body, rig.position(body) + random.direction());
            for (Freedom& freedom : joint.angular) freedom = static_cast<Freedom>(random.between(0, 3));
            joint.angular_limits.fill({-0.3F, 0.3F});
            if (i % 5 == 0) joint.linear[i % 3] = Limited;
            rig.create_joint(joint);
            bodies.push_back(body);
        }
        rig.run(10);
        hashes.push_back(rig.state_hash());
        EXPECT_EQ(hashes.back(), hashes.front()) << target;
    }
}

}  // namespace
}  // namespace sabot::adapter::test
