#include "sabot/articulation_body.h"
#include "sabot/joint.h"
#include "sabot/joint_coupling.h"
#include "scenes/test_project.h"

namespace sabot::test {
namespace {

using Robots = TestProject;

/// A slider along X, which is tilted up to run along Y.
std::string lift(const std::string& more = "") {
    return object(10, "Base") + component("ArticulationBody", 12, 10, "m_Immovable: 1") +
           object(20, "Lift", 11, "m_LocalPosition: {x: 2, y: 0, z: 0}") +
           component(
               "ArticulationBody", 22, 20,
               "m_Mass: 4\nm_ParentAnchorPosition: {x: 0, y: 0, z: 7}\n"
               "m_AnchorRotation: {x: 0, y: 0, z: 0.7071068, w: 0.7071068}\nm_ArticulationJointType: 1\n"
               "m_LinearX: 1\nm_LinearY: 0\nm_LinearZ: 0\nm_JointFriction: 0\n" +
                   more);
}

const std::string servo =
    "m_XDrive:\n  lowerLimit: -1\n  upperLimit: 3\n  stiffness: 100\n  damping: 20\n"
    "  forceLimit: 3.4028235e+38\n  target: 2\n  targetVelocity: 0\n  driveType: 1\n";

TEST_F(Robots, AnImportedLinkFollowsItsDriveFromItsMatchedAnchor) {
    LoadedScene scene = load_scene(lift(servo + "m_MatchAnchors: 1"));
    EXPECT_TRUE(scene.warnings.empty());
    const auto link = get<ArticulationBody>(scene, "Lift");
    EXPECT_EQ(link.x_drive().drive_type, ArticulationDriveType::Acceleration);
    scene.world.step(100);
    EXPECT_TRUE(near(link.transform().position(), {2, 2 - 9.81F / 100, 0}, 5e-3F));
}

TEST_F(Robots, AParentAnchorThatIsNotComputedMovesTheLink) {
    const LoadedScene scene = load_scene(lift("m_ComputeParentAnchor: 0"));
    EXPECT_TRUE(near(find(scene, "Lift").transform().position(), {0, 0, 7}));
}

TEST_F(Robots, WhatCannotBeUsedIsRepairedOrLeftOutWithAWarning) {
    EXPECT_TRUE(warns_once(load_scene(lift(replaced(servo, "-1", "5"))), "Base/Lift", "swapped"));
    EXPECT_TRUE(
        warns_once(load_scene(lift(replaced(servo, "Type: 1", "Type: 9"))), "Base/Lift", "drive_type"));
    EXPECT_TRUE(warns_once(load_scene(lift("m_Enabled: 0")), "Base/Lift", "disabled"));
}

TEST_F(Robots, AJointMayCloseALoop) {
    const std::string loop = component("FixedJoint", 23, 20, "m_ConnectedArticulationBody: " + ref(12));
    const LoadedScene scene = load_scene(lift(servo) + loop);
    EXPECT_TRUE(scene.warnings.empty());
    const FixedJoint joint = scene.world.find("Base/Lift")->get_component<FixedJoint>().value();
    EXPECT_EQ(joint.connected_articulation_body()->game_object().name(), "Base");
}

TEST_F(Robots, ACouplingFindsALeaderThatComesLater) {
    const std::string coupling =
        component("MonoBehaviour", 13, 10,
                  "m_Script: {fileID: 11500000, guid: c0e5f3d3c8f1b71f6475dbc6d2ff1a9c, type: 3}\n"
                  "m_Multiplier: -2\nm_ConnectedArticulationBody: " +
                      ref(22));
    const LoadedScene scene = load_scene(lift("m_Armature: 0.5") + coupling);
    const auto imported = get<JointCoupling>(scene, "Base");
    EXPECT_EQ(imported.multiplier(), -2);
    EXPECT_EQ(imported.connected_articulation_body().value().armature(), 0.5F);
}

TEST_F(Robots, AJointFindsItsConnectedLink) {
    const LoadedScene scene =
        load_scene(lift(servo) + object(30, "Load") + component("Rigidbody", 32, 30) +
                   component("FixedJoint", 33, 30, "m_ConnectedArticulationBody: " + ref(22)));
    EXPECT_EQ(get<FixedJoint>(scene, "Load").connected_articulation_body(),
              get<ArticulationBody>(scene, "Lift"));
}

}  // namespace
}  // namespace sabot::test
