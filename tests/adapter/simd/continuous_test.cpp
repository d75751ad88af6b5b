#include "adapter/simd/fixtures.h"

namespace sabot::adapter::test {
namespace {

constexpr Surface elastic{.static_friction = 0, .dynamic_friction = 0, .bounciness = 1};
const Geometry pellet = sphere_geometry(0.05F);

class Continuous : public testing::Test {
protected:
    Continuous() { rig.set_settings({.gravity = {}}); }

    BodyId shoot(const Geometry& geometry, Vector3 from, Vector3 velocity, Detection detection,
                 const Surface& surface = elastic) {
        const BodyId body = rig.add_body(geometry, {from, {}}, 1, surface, {.detection = detection});
        rig.set_velocity(body, {velocity, {}});
        return body;
    }
    void add_wall(float x, const Surface& surface = elastic) {
        rig.add_static(box_geometry({0.05F, 50, 50}), {{x, 0, 0}, {}}, surface);
    }

    Rig rig;
};

TEST_F(Continuous, ABounceUsesTheRestOfTheStep) {
    add_wall(10.1F);
    const BodyId body = shoot(pellet, {1, 0, 0}, {200, 0, 0}, Detection::Continuous);
    rig.run(3);
    EXPECT_NEAR(rig.position(body).x, 7, 0.02);
    EXPECT_NEAR(rig.velocity(body).linear.x, -200, 0.01);
}

TEST_F(Continuous, ABallBouncesSeveralTimesInOneStep) {
    add_wall(-0.6F);
    add_wall(0.6F);
    const BodyId body = shoot(pellet, {}, {210, 0, 0}, Detection::Continuous);
    rig.run(1);
    EXPECT_NEAR(rig.position(body).x, 0.2, 0.05);
}

TEST_F(Continuous, ABoxThatLandsFlatStopsWithoutSpinning) {
    add_wall(5, {});
    const BodyId body = shoot(cube, {}, {100, 0, 0}, Detection::Continuous, {});
    rig.run(10);
    EXPECT_NEAR(rig.position(body).x, 4.45, 0.01);
    EXPECT_LT(magnitude(rig.velocity(body).angular), 0.05);
}

TEST_F(Continuous, ABoxThatStrikesWithACornerBouncesAsABallDoes) {
    add_wall(5);
    const BodyId body = rig.add_body(box_geometry(core::splat(0.1F)), {{}, Quaternion::euler({10, 20, 30})},
                                     1, elastic, {.detection = Detection::Continuous});
    rig.set_velocity(body, {{100, 30, 0}, {}});
    rig.run(10);
    EXPECT_LT(magnitude(rig.velocity(body).linear - Vector3{-100, 30, 0}), 0.01);
    EXPECT_LT(magnitude(rig.velocity(body).angular), 0.01);
}

TEST_F(Continuous, ATargetSpinsOnlyIfItIsHitOffCentre) {
    const BodyId square = shoot(cube, {}, {}, Detection::Continuous);
    shoot(cube, {-2, 0, 0}, {100, 0, 0}, Detection::ContinuousDynamic);
    const BodyId askew = shoot(cube, {0, 10, 0}, {}, Detection::Continuous);
    shoot(pellet, {-0.7F, 10.25F, 0}, {10, 0, 0}, Detection::ContinuousDynamic);
    rig.run(1);
    EXPECT_NEAR(rig.velocity(square).linear.x, 100, 0.01);
    EXPECT_LT(magnitude(rig.velocity(square).angular), 0.01);
    // Both weigh 1 kg, and the cube's moment is 1/6.
    const float impulse = 2 * 10 / (1 + 1 + 0.25F * 0.25F * 6);
    EXPECT_NEAR(rig.velocity(askew).linear.x, impulse, 0.01);
    EXPECT_NEAR(rig.velocity(askew).angular.z, -impulse * 0.25F * 6, 0.05);
}

TEST_F(Continuous, OnlyDynamicModeSweepsAgainstOtherBodies) {
    using enum Detection;
    float y = 0;
    for (const auto& [a, b, meet] :
         {std::tuple(ContinuousDynamic, Continuous, true),
          std::tuple(ContinuousDynamic, ContinuousDynamic, true), std::tuple(Continuous, Continuous, false),
          std::tuple(ContinuousDynamic, Discrete, false)}) {
        const BodyId left = shoot(pellet, {-5, ++y, 0}, {100, 0, 0}, a);
        shoot(pellet, {5.5F, y, 0}, {-50, 0, 0}, b);
        rig.run(6);
        EXPECT_NEAR(rig.velocity(left).linear.x, meet ? -50 : 100, 0.01) << y;
    }
}

TEST_F(Continuous, AHitWakesASleeperAndSendsEnterThenExit) {
    const BodyId sleeper = shoot(pellet, {}, {}, Detection::Continuous);
    rig.set_reports(rig.last_shape, ReportCollisions);
    rig.run(30);
    ASSERT_TRUE(rig.is_sleeping(sleeper));
    shoot(pellet, {-1, 0, 0}, {100, 0, 0}, Detection::ContinuousDynamic);
    rig.run(1);
    EXPECT_NEAR(rig.velocity(sleeper).linear.x, 100, 0.01);
    ASSERT_EQ(rig.events().events.size(), 1U);
    EXPECT_EQ(rig.events().events[0].phase, Phase::Enter);
    EXPECT_NEAR(rig.events().points[0].impulse, 100, 0.01);
    EXPECT_NEAR(rig.events().points[0].normal.x, -1, 1e-5);
    rig.run(1);
    ASSERT_EQ(rig.events().events.size(), 1U);
    EXPECT_EQ(rig.events().events[0].phase, Phase::Exit);
}

TEST_F(Continuous, SlidingFastOverAMeshLosesNoSpeed) {
    rig.set_settings({});
    rig.add_static(MeshCooker().terrain(HeightField(200, 3, std::vector<float>(600)), {1, 1, 1}), {},
                   frictionless);
    const BodyId body = shoot(cube, {1, 0.5F, 1}, {80, 0, 0}, Detection::Continuous, frictionless);
    rig.run(100);
    EXPECT_NEAR(rig.position(body).x, 161, 0.05);
}

TEST_F(Continuous, NothingLeavesAClosedRoom) {
    for (int wall = 0; wall < 6; ++wall) {
        const Vector3 axis = core::unit_axis(wall / 2);
        rig.add_static(box_geometry(core::splat(6) - axis * 5.98F), {axis * (wall % 2 == 0 ? 5.F : -5.F), {}},
                       elastic);
    }
    rig.set_thread_count(3);
    Random random(4);
    const Geometry shapes[]{pellet, box_geometry({0.1F, 0.05F, 0.2F}), capsule_geometry(0.05F, 0.2F),
                            cylinder_geometry(0.1F, 0.1F)};
    std::vector<BodyId> bodies;
    for (int i = 0; i < 80; ++i) {
        bodies.push_back(shoot(shapes[i % 4], random.vector(-4, 4), random.direction() * 150,
                               i % 3 == 0 ? Detection::ContinuousDynamic : Detection::Continuous,
                               {.bounciness = 0.8F}));
    }
    rig.run(100);
    for (const BodyId body : bodies) EXPECT_LT(core::largest(core::absolute(rig.position(body))), 5) << body;
}

TEST_F(Continuous, ASpeculativeBallBouncesOffTheWallAndNotBeforeIt) {
    add_wall(10.1F);
    const BodyId body = shoot(pellet, {0.5F, 0, 0}, {200, 0, 0}, Detection::Speculative);
    rig.run(3);
    EXPECT_NEAR(rig.position(body).x, 7.5, 1);
    EXPECT_NEAR(rig.velocity(body).linear.x, -200, 2);
}

TEST_F(Continuous, OnlyASpeculativeFlipperCatchesTheBall) {
    for (const Detection detection : {Detection::Discrete, Detection::Speculative}) {
        const Vector3 pivot{0, static_cast<float>(detection), 0};
        const BodyId flipper = rig.create_body({pivot, {}}, {.kinematic = true, .detection = detection}, 0);
        rig.add_shape(
            {.body = flipper, .geometry = box_geometry({0.5F, 0.1F, 0.02F}), .pose = {{0.5F, 0, 0}, {}}});
        const BodyId body = shoot(pellet, pivot + Quaternion::angle_axis(60, {0, 1, 0}) * Vector3{0.8F, 0, 0},
                                  {}, Detection::Discrete, {});
        for (const float degrees : {40.F, 80.F, 120.F}) {
            rig.set_target(flipper, {pivot, Quaternion::angle_axis(degrees, {0, 1, 0})});
            rig.run(1);
        }
        const float speed = magnitude(rig.velocity(body).linear);
        // The flipper's surface there moves at 28 m/s.
        EXPECT_TRUE(detection == Detection::Discrete ? speed == 0 : speed > 10) << speed;
    }
}

}  // namespace
}  // namespace sabot::adapter::test
