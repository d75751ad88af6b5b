#include "sabot/character_controller.h"
#include "sabot/wheel_collider.h"
#include "scenes/test_project.h"

namespace sabot::test {
namespace {

using Movers = TestProject;

TEST_F(Movers, ACharacterControllerIsImported) {
    const LoadedScene scene =
        load_scene(object(10, "Player") +
                   component("CharacterController", 12, 10,
                             "m_Height: 1.8\nm_Radius: 0.3\nm_SlopeLimit: 50\nm_StepOffset: 0.4\n"
                             "m_SkinWidth: 0.02\nm_MinMoveDistance: 0\nm_Center: {x: 0, y: 0.9, z: 0}"));
    const auto controller = get<CharacterController>(scene, "Player");
    EXPECT_TRUE(scene.warnings.empty());
    EXPECT_TRUE(near(controller.bounds().max, {0.3F, 1.8F, 0.3F}));
    EXPECT_EQ(controller.slope_limit(), 50);
    EXPECT_EQ(controller.step_offset(), 0.4F);
    EXPECT_EQ(controller.skin_width(), 0.02F);
    EXPECT_EQ(controller.min_move_distance(), 0);
}

TEST_F(Movers, AWheelColliderIsImported) {
    const LoadedScene scene = load_scene(
        object(10, "Cart") + component("Rigidbody", 12, 10, "m_Mass: 90") +
        component(
            "WheelCollider", 13, 10,
            "m_Center: {x: 0, y: 1, z: 0}\nm_Radius: 0.3\n"
            "m_SuspensionSpring:\n  spring: 7000\n  damper: 350\n  targetPosition: 0.1\n"
            "m_SuspensionDistance: 0.2\nm_ForceAppPointDistance: 0.1\nm_Mass: 8\nm_WheelDampingRate: 2\n"
            "m_ForwardFriction:\n  m_ExtremumSlip: 1\n  m_ExtremumValue: 2\n  m_AsymptoteSlip: 3\n"
            "  m_AsymptoteValue: 4\n  m_Stiffness: 5\nm_SidewaysFriction:\n  m_Stiffness: 6"));
    const auto wheel = get<WheelCollider>(scene, "Cart");
    EXPECT_TRUE(scene.warnings.empty());
    EXPECT_TRUE(near(wheel.get_world_pose().position, {0, 1 - 0.9F * 0.2F, 0}));
    EXPECT_EQ(wheel.suspension_spring(), (JointSpring{7000, 350, 0.1F}));
    EXPECT_EQ(wheel.forward_friction(), (WheelFrictionCurve{1, 2, 3, 4, 5}));
    EXPECT_EQ(wheel.sideways_friction().stiffness, 6);
    EXPECT_EQ(std::tuple(wheel.radius(), wheel.force_app_point_distance(), wheel.mass(),
                         wheel.wheel_damping_rate()),
              std::tuple(0.3F, 0.1F, 8.F, 2.F));
    EXPECT_EQ(wheel.sprung_mass(), 90);
}

}  // namespace
}  // namespace sabot::test
