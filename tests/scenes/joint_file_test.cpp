// Joints in Unity's files and in Sabot's own.

#include "scenes/json_fixture.h"

namespace sabot::test {
namespace {

using JointFile = SceneFile;

std::string door_and_frame(const std::string& class_name, const std::string& fields) {
    return object(10, "Door", 0, "m_LocalPosition: {x: 1, y: 0, z: 0}") + component("Rigidbody", 12, 10) +
           component(class_name, 13, 10, fields) + object(20, "Frame") +
           component("Rigidbody", 22, 20, "m_IsKinematic: 1");
}

TEST_F(JointFile, UnitysFieldsAreReadAndAnAutomaticAnchorIsWorkedOutAgain) {
    const LoadedScene scene = load_scene(door_and_frame("HingeJoint", "m_ConnectedBody: " + ref(22) + R"(
m_Anchor: {x: 0, y: 2, z: 0}
m_AutoConfigureConnectedAnchor: 1
m_ConnectedAnchor: {x: 9, y: 9, z: 9}
m_UseMotor: 1
m_Motor: {targetVelocity: 50, force: Infinity, freeSpin: 1}
m_Limits: {min: -5, max: 90, minBounce: 0, maxBounce: 0.5}
m_BreakForce: Infinity
m_BreakTorque: 7)"));
    EXPECT_TRUE(scene.warnings.empty());
    const auto hinge = get<HingeJoint>(scene, "Door");
    EXPECT_EQ(hinge.connected_body(), get<Rigidbody>(scene, "Frame"));
    EXPECT_TRUE(near(hinge.connected_anchor(), {1, 2, 0}));
    EXPECT_EQ(hinge.motor(), (JointMotor{50, INFINITY, true}));
    EXPECT_EQ(hinge.limits(), (JointLimits{-5, 90, 0.5F}));
    EXPECT_EQ(hinge.break_force(), INFINITY);
    EXPECT_EQ(hinge.break_torque(), 7);
}

TEST_F(JointFile, EachInstanceConnectsToItsOwnBodyUnlessOverridden) {
    write_asset("Door.prefab",
                object(10, "Door") + component("Rigidbody", 12, 10) +
                    component("HingeJoint", 13, 10,
                              "m_ConnectedBody: " + ref(22) + "\nm_Limits: {min: -5, max: 90}") +
                    object(20, "Frame", 11) + component("Rigidbody", 22, 20));
    const LoadedScene scene = load_scene(
        object(1, "Wall") + component("Rigidbody", 3, 1) +
        instance(100, "Door.prefab", 0, change(10, "m_Name", "A")) +
        instance(200, "Door.prefab", 0, change(10, "m_Name", "B") + change(13, "m_Limits.max", "45")) +
        instance(300, "Door.prefab", 0,
                 change(10, "m_Name", "C") + change(13, "m_ConnectedBody", "", ref(3))) +
        instance(400, "Door.prefab", 0, change(10, "m_Name", "D") + change(13, "m_ConnectedBody", "")));
    EXPECT_EQ(get<HingeJoint>(scene, "A").connected_body(), get<Rigidbody>(scene, "A/Frame"));
    EXPECT_EQ(get<HingeJoint>(scene, "B").connected_body(), get<Rigidbody>(scene, "B/Frame"));
    EXPECT_EQ(get<HingeJoint>(scene, "B").limits(), (JointLimits{-5, 45}));
    EXPECT_EQ(get<HingeJoint>(scene, "C").connected_body(), get<Rigidbody>(scene, "Wall"));
    EXPECT_FALSE(get<HingeJoint>(scene, "D").connected_body());
}

TEST_F(JointFile, WhatUnityToleratesIsRepairedWithAWarning) {
    const LoadedScene crossed =
        load_scene(door_and_frame("SpringJoint", "m_MinDistance: 2\nm_MaxDistance: 1"));
    EXPECT_TRUE(warns_once(crossed, "Door", "swapped"));
    EXPECT_EQ(get<SpringJoint>(crossed, "Door").max_distance(), 2);
    const LoadedScene flat = load_scene(door_and_frame("ConfigurableJoint", "m_Axis: {x: 0, y: 0, z: 0}"));
    EXPECT_TRUE(warns_once(flat, "Door", "axis"));
    EXPECT_EQ(get<ConfigurableJoint>(flat, "Door").axis(), (Vector3{1, 0, 0}));

    EXPECT_TRUE(warns_once(load_scene(door_and_frame("HingeJoint", "m_Spring: {spring: -1}")), "Door",
                           "spring.spring"));
    EXPECT_TRUE(warns_once(load_scene(door_and_frame("HingeJoint", "m_ConnectedBody: " + ref(99))), "Door",
                           "tied to the world"));
    EXPECT_TRUE(warns_once(load_scene(door_and_frame("HingeJoint", "m_ConnectedBody: " + ref(12))), "Door",
                           "left out"));
}

TEST_F(JointFile, TheRestPoseSurvivesASaveInMidSwing) {
    const GameObject door =
        world_.create_object("Door", {.position = {1, 0, 0}, .rotation = Quaternion::euler({0, 15, 0})});
    const auto frame = world_.create_object("Frame", {.rotation = Quaternion::euler({5, 0, 0})})
                           .add_component<Rigidbody>({.is_kinematic = true});
    const auto hinge = door.add_component<HingeJoint>({.connected_body = frame,
                                                       .anchor = {-1, 0, 0},
                                                       .axis = {0, 1, 0},
                                                       .use_limits = true,
                                                       .limits = {0, 100},
                                                       .use_motor = true,
                                                       .motor = {60, 1e3F}});
    const auto spring = world_.create_object("Weight").add_component<SpringJoint>(
        {.spring = 100, .damper = 20, .tolerance = 0});
    world_.step(50);

    World copy = reloaded(world_);
    const HingeJoint loaded = copy.find_components<HingeJoint>().at(0);
    EXPECT_TRUE(loaded.auto_configure_connected_anchor());
    EXPECT_NEAR(loaded.angle(), 60, 0.5F);
    EXPECT_EQ(loaded.connected_anchor(), hinge.connected_anchor());
    copy.step(100);
    EXPECT_NEAR(loaded.angle(), 100, 0.5F);
    EXPECT_TRUE(
        near(copy.find(spring.game_object().name())->transform().position(), {0, -0.0981F, 0}, 1e-3F));
}

TEST_F(JointFile, AChainSavedBeforeItsFirstStepSwingsToTheSameBits) {
    std::vector<Rigidbody> links;
    std::vector<BallJoint> joints;
    for (const float x : {1.F, 2.F, 3.F, 4.F, 5.F}) {
        const GameObject link = world_.create_object("Link", {.position = {x, 0, 0}});
        links.push_back(link.add_component<Rigidbody>({.mass = x}));
        joints.push_back(link.add_component<BallJoint>({.anchor = {-0.5F, 0, 0}}));
    }
    world_.sync_transforms();
    for (const int link : {3, 1, 4, 2}) joints[link].set_connected_body(links[link - 1]);

    World copy = reloaded(world_);
    world_.step(50);
    copy.step(50);
    EXPECT_EQ(copy.state_hash(), world_.state_hash());
}

TEST_F(JointFile, AHingePastHalfATurnLoadsWithinItsLimits) {
    world_.create_object().add_component<HingeJoint>({.extended_limits = true,
                                                      .use_limits = true,
                                                      .limits = {0, 350},
                                                      .use_motor = true,
                                                      .motor = {250, 1e3F}});
    world_.step(50);
    World copy = reloaded(world_);
    copy.step(10);
    EXPECT_NEAR(copy.find_components<HingeJoint>().at(0).angle(), 300, 2);
}

TEST_F(JointFile, AWrittenJointNeedsOnlyWhatDiffers) {
    const auto scene_with = [&](const std::string& members) {
        return write_bytes("door.json", R"({"format": "sabot-scene", "version": 1, "objects": [
            {"name": "Door", "position": [1, 0, 0], "components": [{"type": "HingeJoint", )" +
                                            members + R"(}]},
            {"id": "frame", "components": [{"type": "Rigidbody"}]}, {"id": "empty"}]})");
    };
    const LoadedScene scene = load(scene_with(R"("connected_body": "frame", "limits": {"max": 90})"));
    const auto hinge = get<HingeJoint>(scene, "Door");
    EXPECT_TRUE(hinge.connected_body());
    EXPECT_EQ(hinge.connected_anchor(), (Vector3{1, 0, 0}));
    EXPECT_EQ(hinge.limits(), (JointLimits{.max = 90}));
    EXPECT_TRUE(
        contains(error_of(scene_with(R"("limits": {"maxx": 90})")), "JointLimits has no key \"maxx\""));
    EXPECT_TRUE(contains(error_of(scene_with(R"("connected_body": "empty")")), "must lead to a Rigidbody"));
    EXPECT_TRUE(contains(error_of(scene_with(R"("limits": {"min": 1})")), "door.json:2"));
}

}  // namespace
}  // namespace sabot::test
