#include "adapter/simd/fixtures.h"

namespace sabot::adapter::test {
namespace {

class Solving : public testing::Test {
protected:
    Rig rig;
};

TEST_F(Solving, SlidingStopsWhereCoulombSays) {
    const Surface surface{.static_friction = 0.5F, .dynamic_friction = 0.5F};
    rig.add_floor(surface);
    const BodyId box = rig.add_body(box_geometry({0.5F, 0.1F, 0.5F}), {{0, 0.1F, 0}, {}}, 1, surface);
    rig.set_velocity(box, {{3, 0, 4}, {}});
    rig.run(100);
    EXPECT_NEAR(magnitude(rig.position(box)), 25 / (2 * 0.5 * 9.81), 0.1);
}

TEST_F(Solving, CollisionsKeepMomentum) {
    rig.set_settings({.gravity = {}});
    const BodyId a = rig.add_body(ball, {{-2, 0.2F, 0}, {}}, 3);
    const BodyId b = rig.add_body(cube, {}, 1);
    rig.set_velocity(a, {{4, 0, 0}, {}});
    rig.run(40);
    EXPECT_GT(rig.velocity(b).linear.x, 2);
    EXPECT_LT(magnitude(rig.velocity(a).linear * 3 + rig.velocity(b).linear - Vector3{12, 0, 0}), 1e-3);
}

TEST_F(Solving, AKinematicPlatformCarriesItsRider) {
    const BodyId platform = rig.add_body(box_geometry({5, 0.5F, 5}), {}, 1, {}, {.kinematic = true});
    const BodyId rider = rig.add_body(cube, {{0, 1, 0}, {}});
    for (int i = 0; i < 50; ++i) {
        rig.set_target(platform, {rig.position(platform) + Vector3{Rig::dt, 0, 0}, {}});
        rig.run(1);
    }
    EXPECT_NEAR(rig.velocity(rider).linear.x, 1, 0.01);
}

TEST_F(Solving, DeepOverlapIsUndoneWithoutALaunch) {
    rig.add_floor();
    const BodyId box = rig.add_body(cube, {{0, 0.1F, 0}, {}});
    for (int i = 0; i < 60; ++i) {
        rig.run(1);
        ASSERT_LT(rig.position(box).y, 0.53);
    }
    EXPECT_NEAR(rig.position(box).y, 0.5, 0.005);
}

TEST_F(Solving, ABodyMayTouchMoreOthersThanThereAreColours) {
    rig.add_floor();
    const BodyId tray = rig.add_body(box_geometry({6, 0.5F, 6}), {{0, 0.5F, 0}, {}}, 50);
    std::vector<BodyId> balls;
    for (float x = -5; x < 5; x += 1.1F) {
        for (float z = -5; z < 5; z += 1.1F) balls.push_back(rig.add_body(ball, {{x, 1.5F, z}, {}}));
    }
    rig.run(50);
    EXPECT_NEAR(rig.position(tray).y, 0.5, 0.005);
    for (const BodyId body : balls) EXPECT_NEAR(rig.position(body).y, 1.5, 0.005);
}

TEST(Solver, APyramidComesToRestStanding) {
    Rig rig;
    rig.add_floor();
    BodyId top = 0;
    for (float row = 0; row < 10; ++row) {
        for (float i = 0; i < 10 - row; ++i)
            top = rig.add_body(cube, {{1.05F * (i + row / 2), 0.5F + row, 0}, {}});
    }
    const Vector3 start = rig.position(top);
    rig.run(200);
    EXPECT_LT(magnitude(rig.position(top) - start), 0.02);
    EXPECT_LT(magnitude(rig.velocity(top).linear), 0.005);
}

// A torque of k m g against a solid ball that rolls without slipping slows it at 5/7 k g / r.
TEST(Solver, RollingFrictionSlowsABallAtItsClosedFormRate) {
    Rig rig;
    const Surface felt{.rolling_friction = 0.02F};
    rig.add_floor(felt);
    const BodyId body = rig.add_body(ball, {{0, 0.5F, 0}, {}}, 1, felt);
    rig.set_velocity(body, {{2, 0, 0}, {0, 0, -4}});
    rig.run(100);
    EXPECT_NEAR(rig.velocity(body).linear.x, 2 - 2 * (5 / 7.0 * 0.02 * 9.81 / 0.5), 0.02);
    rig.run(300);
    EXPECT_LT(magnitude(rig.velocity(body).linear), 1e-3);
}

TEST(Solver, ACylinderRollsDownASlopeAtTwoThirdsOfFreeSliding) {
    Rig rig;
    rig.set_settings({.gravity = {3, -9, 0}});
    rig.add_floor();
    const BodyId body =
        rig.add_body(cylinder_geometry(0.5F, 1), {{0, 0.5F, 0}, Quaternion::angle_axis(90, {1, 0, 0})});
    rig.run(100);
    EXPECT_NEAR(rig.velocity(body).linear.x, 2 * 3 * 2 / 3.0, 0.04);
    EXPECT_NEAR(rig.position(body).y, 0.5, 0.002);
    EXPECT_NEAR(rig.position(body).z, 0, 0.01);
}

TEST(Solver, CylindersAndConesStackOnTheirDiscs) {
    Rig rig;
    rig.add_floor();
    for (const float y : {0.5F, 1.5F, 2.5F})
        rig.add_body(cylinder_geometry(0.5F, 0.5F),
                     {{0.02F * y, y, 0}, Quaternion::angle_axis(40 * y, {0, 1, 0})});
    const BodyId cone = rig.add_body(cone_geometry(0.5F, 0.5F), {{0, 3.6F, 0}, {}});
    rig.run(200);
    EXPECT_LT(magnitude(rig.position(cone) - Vector3{0, 3.5F, 0}), 0.01);
    EXPECT_LT(magnitude(rig.velocity(cone).linear), 0.005);
}

TEST(Solver, AHoleInATerrainLetsBodiesThrough) {
    Rig rig;
    rig.add_static(MeshCooker().terrain(HeightField(3, 2, {1, 1, 1, 1, 1, 1}, {0, 1}), {4, 2, 4}), {});
    const BodyId held = rig.add_body(cube, {{2, 3, 2}, {}});
    const BodyId lost = rig.add_body(cube, {{6, 3, 2}, {}});
    rig.run(100);
    EXPECT_NEAR(rig.position(held).y, 2.5, 0.002);
    EXPECT_LT(rig.position(lost).y, -10);
}

TEST(Bouncer, GivesTheSameBitsOnEveryThreadCount) {
    constexpr Surface rubber{.bounciness = 0.8F};
    std::vector<std::uint64_t> hashes;
    for (const int threads : {1, 4}) {
        Rig rig;
        rig.set_thread_count(threads);
        rig.add_floor(rubber);
        Random random(8);
        BodyId top = static_body;
        for (int column = 0; column < 1500; ++column) {
            const int row = column / 50;
            const Vector3 foot{2 * static_cast<float>(column % 50), 0.5F, 2 * static_cast<float>(row)};
            rig.add_body(ball, {foot, {}}, 1, rubber);
            top = rig.add_body(ball, {foot + Vector3{0, 1, 0}, {}}, 1, rubber);
            rig.set_velocity(top, {{0, -random.between(5, 10), 0}, {}});
        }
        rig.run(3);
        EXPECT_GT(rig.velocity(top).linear.y, 1);
        hashes.push_back(rig.state_hash());
    }
    EXPECT_EQ(hashes[0], hashes[1]);
}

}  // namespace
}  // namespace sabot::adapter::test
