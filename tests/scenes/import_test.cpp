#include <cfloat>

#include "scenes/test_project.h"

namespace sabot::test {
namespace {

using Import = TestProject;

TEST_F(Import, ComposesPosesDownTheHierarchy) {
    const LoadedScene scene =
        load_scene(object(20, "Hand", 11, "m_LocalPosition: {x: 0, y: 0, z: 1}") +
                   object(10, "Arm", 0,
                          "m_LocalPosition: {x: 1, y: 2, z: 3}\nm_LocalScale: {x: 2, y: 2, z: 2}\n"
                          "m_LocalRotation: {x: 0, y: .70710678, z: -0, w: 0.70710678}",
                          "m_Layer: 9\nm_TagString: Player"));
    // A quarter turn about Y takes +Z to +X.
    EXPECT_TRUE(near(find(scene, "/Arm/Hand").transform().position(), {3, 2, 3}));
    EXPECT_EQ(find(scene, "Arm").layer(), 9);
    EXPECT_EQ(find(scene, "Arm").tag(), "Player");
    EXPECT_TRUE(scene.warnings.empty());
}

TEST_F(Import, OrdersSiblingsAsUnityShowsThem) {
    const LoadedScene old_scene =
        load_scene(object(10, "Second", 0, "m_RootOrder: 1\nm_Children:\n- {fileID: 41}\n- {fileID: 31}") +
                   object(20, "First", 0, "m_RootOrder: 0") + object(30, "B", 11) + object(40, "A", 11));
    EXPECT_EQ(names_of(old_scene.world.roots()), (Names{"First", "Second"}));
    EXPECT_EQ(children_of(find(old_scene, "Second")), (Names{"A", "B"}));

    write_asset("Crate.prefab", object(10, "Crate"));
    const LoadedScene new_scene = load_scene(
        object(10, "Last") + instance(15, "Crate.prefab") + object(20, "First") +
        document("SceneRoots", INT64_MAX, "m_Roots:\n- {fileID: 21}\n- {fileID: 15}\n- {fileID: 11}"));
    EXPECT_EQ(names_of(new_scene.world.roots()), (Names{"First", "Crate", "Last"}));
}

TEST_F(Import, KeepsTheOrderOfComponents) {
    const LoadedScene scene =
        load_scene(document("GameObject", 10,
                            "m_Component:\n- 4: {fileID: 11}\n- 135: {fileID: 13}\n- 65: {fileID: 12}") +
                   component("Transform", 11, 10) + component("BoxCollider", 12, 10) +
                   component("SphereCollider", 13, 10));
    const auto colliders = scene.world.find_components<Collider>();
    ASSERT_EQ(colliders.size(), 2U);
    EXPECT_EQ(colliders[0].type(), ComponentType::SphereCollider);
}

TEST_F(Import, PlacesRectTransformsByTheirAnchors) {
    const auto rect = [](Id id, const std::string& name, Id parent, const std::string& fields) {
        return replaced(object(id, name, parent, fields), "!u!4 ", "!u!224 ");
    };
    const LoadedScene scene = load_scene(
        rect(10, "Panel", 0,
             "m_AnchoredPosition: {x: 5, y: 6}\nm_SizeDelta: {x: 200, y: 100}\nm_Pivot: {x: 0.5, y: 0.5}") +
        rect(20, "Corner", 11,
             "m_LocalPosition: {x: 0, y: 0, z: 7}\nm_AnchorMin: {x: 1, y: 1}\nm_AnchorMax: {x: 1, y: 1}\n"
             "m_AnchoredPosition: {x: -10, y: -20}") +
        rect(30, "Stretched", 11,
             "m_AnchorMin: {x: 0, y: 0}\nm_AnchorMax: {x: 1, y: 1}\nm_Pivot: {x: 0.25, y: 0.5}"));
    EXPECT_TRUE(near(find(scene, "Panel").transform().position(), {5, 6, 0}));
    EXPECT_TRUE(near(find(scene, "Corner").transform().local_position(), {90, 30, 7}));
    EXPECT_TRUE(near(find(scene, "Stretched").transform().local_position(), {-50, 0, 0}));
}

TEST_F(Import, KeepsInactiveObjectsAndDisabledCollidersOutOfTheSimulation) {
    LoadedScene scene = load_scene(object(10, "Off", 0, "", "m_IsActive: 0") + object(20, "Child", 11) +
                                   component("Rigidbody", 22, 20) +
                                   object(30, "Floor", 0, "m_LocalPosition: {x: 0, y: -1, z: 0}") +
                                   component("BoxCollider", 32, 30, "m_Enabled: 0") + object(40, "Ball") +
                                   component("SphereCollider", 42, 40) + component("Rigidbody", 43, 40));
    scene.world.step(50);
    EXPECT_TRUE(find(scene, "Child").active());
    EXPECT_EQ(find(scene, "Child").transform().position().y, 0);
    EXPECT_NEAR(find(scene, "Ball").transform().position().y, -9.81 * 0.02 * 0.02 * 50 * 51 / 2, 1e-3);
}

TEST_F(Import, ReadsBodiesOfOldAndNewEditors) {
    const std::string mass_frame =
        "m_CenterOfMass: {x: 0, y: 1, z: 0}\nm_InertiaTensor: {x: 2, y: 3, z: 4}\n";
    const LoadedScene scene =
        load_scene(object(10, "Old") +
                   component("Rigidbody", 12, 10,
                             "m_Mass: 3\nm_Drag: .5\nm_AngularDrag: Infinity\nm_UseGravity: "
                             "0\nm_IsKinematic: 1\nm_Constraints: 112") +
                   object(20, "Explicit") +
                   component("Rigidbody", 22, 20,
                             mass_frame + "m_LinearDamping: 2\nm_ImplicitCom: 0\nm_ImplicitTensor: 0") +
                   object(30, "Implicit") +
                   component("Rigidbody", 32, 30, mass_frame + "m_ImplicitCom: 1\nm_ImplicitTensor: 1") +
                   component("SphereCollider", 33, 30));
    const auto old = get<Rigidbody>(scene, "Old");
    EXPECT_EQ(old.mass(), 3);
    EXPECT_EQ(old.linear_damping(), 0.5F);
    EXPECT_EQ(old.angular_damping(), FLT_MAX);
    EXPECT_TRUE(old.is_kinematic() && !old.use_gravity() && old.freeze_rotation());
    EXPECT_EQ(get<Rigidbody>(scene, "Explicit").linear_damping(), 2);
    EXPECT_TRUE(near(get<Rigidbody>(scene, "Explicit").center_of_mass(), {0, 1, 0}));
    EXPECT_TRUE(near(get<Rigidbody>(scene, "Explicit").inertia_tensor(), {2, 3, 4}));
    EXPECT_TRUE(near(get<Rigidbody>(scene, "Implicit").center_of_mass(), {0, 0, 0}));
    EXPECT_TRUE(near(get<Rigidbody>(scene, "Implicit").inertia_tensor(), {0.1F, 0.1F, 0.1F}));
    EXPECT_TRUE(scene.warnings.empty());
}

TEST_F(Import, ReadsEveryCollider) {
    const LoadedScene scene =
        load_scene(object(10, "All") +
                   component("BoxCollider", 12, 10,
                             "m_Size: {x: 1, y: 2, z: 3}\nm_Center: {x: 4, y: 5, z: 6}\nm_IsTrigger: 1") +
                   component("SphereCollider", 13, 10, "m_Radius: 0x40000000(2)") +
                   component("CapsuleCollider", 14, 10, "m_Radius: 2.5e-1\nm_Height: 3\nm_Direction: 2") +
                   component("MeshCollider", 15, 10, "m_Convex: 1\n" + built_in_mesh(10206)));
    EXPECT_EQ(get<BoxCollider>(scene, "All").size(), (Vector3{1, 2, 3}));
    EXPECT_EQ(get<BoxCollider>(scene, "All").center(), (Vector3{4, 5, 6}));
    EXPECT_TRUE(get<BoxCollider>(scene, "All").is_trigger());
    EXPECT_EQ(get<SphereCollider>(scene, "All").radius(), 2);
    EXPECT_EQ(get<CapsuleCollider>(scene, "All").radius(), 0.25F);
    EXPECT_EQ(get<CapsuleCollider>(scene, "All").height(), 3);
    EXPECT_EQ(get<CapsuleCollider>(scene, "All").direction(), 2);
    EXPECT_TRUE(get<MeshCollider>(scene, "All").convex());
}

TEST_F(Import, KnowsEachBuiltInMesh) {
    const std::pair<Id, std::size_t> triangles[] = {{10202, 12},  {10206, 80},  {10207, 768},
                                                    {10208, 832}, {10209, 200}, {10210, 2}};
    for (const auto& [id, count] : triangles) {
        const LoadedScene scene =
            load_scene(object(10, "A") + component("MeshCollider", 12, 10, built_in_mesh(id)) +
                       object(20, "B") + component("MeshCollider", 22, 20, built_in_mesh(id)));
        EXPECT_EQ(get<MeshCollider>(scene, "A").mesh().triangles().size(), count);
        EXPECT_TRUE(get<MeshCollider>(scene, "A").mesh() == get<MeshCollider>(scene, "B").mesh());
    }
}

TEST_F(Import, CubesLandOnAPlaneAndRest) {
    write_asset("Cube.prefab",
                object(10, "Cube") + component("BoxCollider", 12, 10) + component("Rigidbody", 13, 10));
    std::string documents = object(10, "Ground") + component("MeshCollider", 12, 10, built_in_mesh(10209));
    for (int i = 0; i < 3; ++i) {
        documents +=
            instance(20 + i, "Cube.prefab", 0, change(11, "m_LocalPosition.y", std::to_string(1 + 1.2 * i)));
    }
    LoadedScene scene = load_scene(documents);
    scene.world.step(200);
    float height = 0.5F;
    for (const Rigidbody& cube : scene.world.find_components<Rigidbody>()) {
        EXPECT_NEAR(cube.position().y, height, 0.002);
        EXPECT_TRUE(near(cube.position(), {0, height++, 0}, 0.02F));
        EXPECT_TRUE(cube.is_sleeping());
    }
    EXPECT_EQ(height, 3.5F);
}

TEST_F(Import, FindsMaterialsByGuidAndSharesThem) {
    write_asset(
        "Deep/Ice.physicMaterial",
        document(
            "PhysicMaterial", 13400000,
            "m_Name: Ice\ndynamicFriction: 0.1\nstaticFriction: 0.2\nfrictionCombine: 2\nbounceCombine: 1"));
    write_asset("Rubber.asset",
                document("PhysicsMaterial", 13400000, "m_Bounciness: 0.9\nm_BounceCombine: 3"));
    const auto box = [](Id id, const std::string& name, const std::string& material) {
        return object(id, name) + component("BoxCollider", id + 2, id, "m_Material: " + material);
    };
    const LoadedScene scene = load_scene(
        box(10, "A", ref(13400000, "Deep/Ice.physicMaterial")) +
        box(20, "B", ref(13400000, "Deep/Ice.physicMaterial")) + box(30, "C", ref(13400000, "Rubber.asset")) +
        box(40, "D", ref(99)) + box(50, "E", ref(0)) + document("PhysicMaterial", 99, "staticFriction: 3"));
    const auto material = [&](const char* name) { return get<Collider>(scene, name).material().value(); };
    EXPECT_EQ(material("A").name(), "Ice");
    EXPECT_EQ(material("A").dynamic_friction(), 0.1F);
    EXPECT_EQ(material("A").static_friction(), 0.2F);
    EXPECT_EQ(material("A").friction_combine(), PhysicsMaterialCombine::Minimum);
    EXPECT_EQ(material("A").bounce_combine(), PhysicsMaterialCombine::Multiply);
    EXPECT_TRUE(material("A") == material("B"));
    EXPECT_EQ(material("C").bounciness(), 0.9F);
    EXPECT_EQ(material("C").bounce_combine(), PhysicsMaterialCombine::Maximum);
    EXPECT_EQ(material("D").static_friction(), 3);
    EXPECT_FALSE(get<Collider>(scene, "E").material());
    EXPECT_TRUE(scene.warnings.empty());
}

TEST_F(Import, ReadsTheProjectsSettings) {
    write_asset("Mud.physicMaterial", document("PhysicMaterial", 13400000, "m_Name: Mud"));
    // Layer 0 ignores 4 and 9.
    std::string matrix(256, 'f');
    matrix.replace(0, 8, "effdffff").replace(4 * 8, 8, "feffffff").replace(9 * 8, 8, "FEFFFFFF");
    write_settings("DynamicsManager.asset", "PhysicsManager",
                   "m_Gravity: {x: 0, y: -3, z: 1}\nm_BounceThreshold: 1\nm_SleepThreshold: 0.5\n"
                   "m_DefaultMaxAngularSpeed: 20\nm_ImprovedPatchFriction: 1\nm_DefaultMaterial: " +
                       ref(13400000, "Mud.physicMaterial") + "\nm_LayerCollisionMatrix: " + matrix);
    write_settings("TimeManager.asset", "TimeManager",
                   "Fixed Timestep:\n  m_Count: 2352000\n  m_Rate:\n    m_Denominator: 1\n"
                   "    m_Numerator: 141120000\nMaximum Allowed Timestep: 0.1\nm_TimeScale: 2");
    write_settings("TagManager.asset", "TagManager", "layers:\n- Default\n- \n- Ignore Raycast\n- Debris");
    write_bytes("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.0.1f1\r\n");

    const LoadedScene scene = load_scene(object(10, "Body") + component("Rigidbody", 12, 10));
    const World& world = scene.world;
    EXPECT_EQ(world.gravity(), (Vector3{0, -3, 1}));
    EXPECT_EQ(world.bounce_threshold(), 1);
    EXPECT_TRUE(world.improved_patch_friction());
    EXPECT_EQ(world.default_material().value().name(), "Mud");
    EXPECT_EQ(get<Rigidbody>(scene, "Body").sleep_threshold(), 0.5F);
    EXPECT_EQ(get<Rigidbody>(scene, "Body").max_angular_velocity(), 20);
    EXPECT_FLOAT_EQ(world.fixed_delta_time(), 1.F / 60);
    EXPECT_EQ(world.maximum_delta_time(), 0.1F);
    EXPECT_EQ(world.time_scale(), 2);
    EXPECT_EQ(world.name_to_layer("Debris"), 3);
    for (int layer = 0; layer < World::layer_count; ++layer) {
        EXPECT_EQ(world.get_ignore_layer_collision(0, layer), layer == 4 || layer == 9) << layer;
    }
    EXPECT_EQ(scene.summary.unity_version, "6000.0.1f1");
    EXPECT_TRUE(scene.warnings.empty());
}

TEST_F(Import, AnOldProjectGetsTheDefaultsOfItsDay) {
    write_settings("DynamicsManager.asset", "PhysicsManager", "m_SolverIterationCount: 9");
    const LoadedScene scene = load_scene(object(10, "A"));
    EXPECT_EQ(scene.world.default_solver_iterations(), 9);
    EXPECT_EQ(scene.world.default_max_angular_speed(), 7);
    EXPECT_FALSE(scene.world.improved_patch_friction());
}

TEST_F(Import, AFileOutsideAnyProjectUsesItsNeighboursAndTheOptions) {
    write_bytes("Crate.prefab", file_start + object(10, "Crate"));
    write_bytes("Crate.prefab.meta", "guid: " + guid_of("Crate.prefab"));
    const LoadedScene scene = load(write_bytes("Loose.unity", file_start + instance(5, "Crate.prefab")),
                                   {.gravity = {0, -1, 0}, .threads = 1});
    EXPECT_EQ(names_of(scene.world.roots()), Names{"Crate"});
    EXPECT_EQ(scene.world.gravity().y, -1);
    EXPECT_EQ(scene.world.fixed_delta_time(), 0.02F);
    EXPECT_FALSE(scene.world.improved_patch_friction());
    EXPECT_EQ(scene.summary.unity_version, "");
}

using Warnings = TestProject;

TEST_F(Warnings, NameTheObjectTheReasonAndThePlace) {
    const LoadedScene scene = load_scene(component("Cloth", 5, 20) + object(10, "House") +
                                         object(20, "Door", 11) + component("Rigidbody", 22, 20));
    ASSERT_TRUE(warns_once(scene, "House/Door", "Cloth"));
    EXPECT_TRUE(contains(scene.warnings[0].message(), "Level.unity:4: House/Door: Cloth is not simulated"));
    EXPECT_EQ(scene.summary.components, (std::map<std::string, int>{{"Cloth", 1}, {"Rigidbody", 1}}));
    EXPECT_EQ(scene.world.counts().rigidbodies, 1);
}

TEST_F(Warnings, CoverEachThingThatIsNotHonoured) {
    const std::string cases[][3] = {
        {"Cloth", "m_Enabled: 1", "Cloth is not simulated"},
        {"Rigidbody", "m_CollisionDetection: 9", "collision_detection_mode"},
        {"Rigidbody", "m_Interpolate: 7", "interpolation"},
        {"Rigidbody", "m_Constraints: 1000", "constraints"},
        {"BoxCollider", "m_ExcludeLayers:\n  m_Bits: all", "exclude_layers"},
        {"BoxCollider", "m_Material: " + ref(13400000, "Gone.physicMaterial"),
         guid_of("Gone.physicMaterial")},
        {"BoxCollider", "m_Size: {x: NaN, y: NaN, z: 1}", "size is \"NaN\""},
        {"BoxCollider", "m_Size: 3", "size is \"3\""},
        {"CapsuleCollider", "m_Direction: 7", "direction is 7"},
        {"MeshCollider", "m_Mesh: " + ref(4300000, "Rock.fbx"), "Rock.fbx"},
        {"MeshCollider", "m_IsTrigger: 1\n" + built_in_mesh(10202), "it is disabled"},
    };
    write_asset("Rock.fbx", "");
    for (const auto& [type, fields, reason] : cases) {
        const LoadedScene scene = load_scene(object(10, "Thing") + component(type, 12, 10, fields));
        EXPECT_TRUE(warns_once(scene, "Thing", reason)) << fields;
        EXPECT_EQ(find(scene, "Thing").get_components<CollisionObject>().size(), type == "Cloth" ? 0U : 1U);
    }
}

TEST_F(Warnings, ABadValueCostsOnlyItself) {
    const auto body = [&](const std::string& mass) {
        return load_scene(object(10, "Body") +
                          component("Rigidbody", 12, 10, "m_Mass: " + mass + "\nm_Drag: 4"));
    };
    const LoadedScene negative = body("-5");
    EXPECT_TRUE(warns_once(negative, "Body", "mass is -5, which is out of range"));
    EXPECT_EQ(get<Rigidbody>(negative, "Body").mass(), 1e-7F);
    const LoadedScene word = body("heavy");
    EXPECT_TRUE(warns_once(word, "Body", "mass is \"heavy\", not a number"));
    EXPECT_EQ(get<Rigidbody>(word, "Body").mass(), 1);
    EXPECT_EQ(get<Rigidbody>(word, "Body").linear_damping(), 4);
    EXPECT_TRUE(warns_once(load_scene(object(10, "A", 0, "m_LocalRotation: {x: 0, y: 0, z: 0, w: 0}")), "A",
                           "rotation"));
}

TEST_F(Warnings, AHollowMeshOnADynamicBodyIsDisabled) {
    const LoadedScene scene =
        load_scene(object(10, "Bowl") + component("MeshCollider", 12, 10, built_in_mesh(10207)) +
                   component("Rigidbody", 13, 10));
    EXPECT_TRUE(warns_once(scene, "Bowl", "convex"));
    EXPECT_FALSE(get<MeshCollider>(scene, "Bowl").enabled());
    EXPECT_EQ(scene.world.counts().rigidbodies, 1);
}

}  // namespace
}  // namespace sabot::test
