#include "scenes/test_project.h"

namespace sabot::test {
namespace {

/// How a prefab's users know a part of an instance that is nested in it.
constexpr Id nested(Id instance_id, Id part) { return (instance_id ^ part) & INT64_MAX; }

class Prefabs : public TestProject {
protected:
    Prefabs() {
        write_asset(
            "Cart.prefab",
            object(10, "Cart", 0,
                   "m_LocalPosition: {x: 1, y: 2, z: 3}\nm_Children:\n- {fileID: 21}\n- {fileID: 31}") +
                component("Rigidbody", 12, 10, "m_Mass: 5\nm_Drag: 1") + component("BoxCollider", 13, 10) +
                object(20, "Wheel", 11) + component("SphereCollider", 22, 20) + object(30, "Seat", 11) +
                object(40, "Cushion", 31) + component("BoxCollider", 42, 40));
    }
};

TEST_F(Prefabs, OpenLikeScenes) {
    const LoadedScene scene = load(root_ / "Assets" / "Cart.prefab");
    EXPECT_EQ(children_of(find(scene, "/Cart")), (Names{"Wheel", "Seat"}));
    EXPECT_EQ(scene.summary.prefab_instances, 0);
}

TEST_F(Prefabs, AsALevelGoByPositionThenNameAndKeepOnlyPhysics) {
    const auto post = [](Id id, const std::string& name, const std::string& x) {
        return object(id, name, 11, "m_LocalPosition: {x: " + x + ", y: 0, z: 0}") +
               component("BoxCollider", id + 2, id);
    };
    write_asset("Fence.prefab", object(10, "Fence") + post(20, "A", "3") + post(30, "C", "-1") +
                                    object(40, "Lamp", 11) + post(50, "B", "-1") + object(60, "Bulb", 41));
    const LoadedScene level = load_level(root_ / "Assets" / "Fence.prefab");
    EXPECT_EQ(children_of(find(level, "/Fence")), (Names{"B", "C", "A"}));
}

TEST_F(Prefabs, OverridesChangeOneInstanceOnly) {
    write_asset("Ice.physicMaterial", document("PhysicMaterial", 13400000, "m_Name: Ice"));
    const std::string changes = change(10, "m_Name", "Fast") + change(11, "m_LocalPosition.y", "9") +
                                change(12, "m_LinearDamping", "0.25") + change(20, "m_IsActive", "0") +
                                change(13, "m_Material", "", ref(13400000, "Ice.physicMaterial")) +
                                change(777, "m_Mass", "8");
    const LoadedScene scene = load_scene(object(10, "Yard") + instance(50, "Cart.prefab", 11, changes) +
                                         instance(60, "Cart.prefab"));
    EXPECT_EQ(find(scene, "/Yard/Fast").transform().position(), (Vector3{1, 9, 3}));
    EXPECT_EQ(get<Rigidbody>(scene, "Fast").linear_damping(), 0.25F);
    EXPECT_EQ(get<Rigidbody>(scene, "Fast").mass(), 5);
    EXPECT_EQ(get<BoxCollider>(scene, "Fast").material().value().name(), "Ice");
    EXPECT_FALSE(find(scene, "Fast/Wheel").active());

    EXPECT_EQ(find(scene, "/Cart").transform().position(), (Vector3{1, 2, 3}));
    EXPECT_EQ(get<Rigidbody>(scene, "Cart").linear_damping(), 1);
    EXPECT_TRUE(find(scene, "Cart/Wheel").active());
    EXPECT_EQ(scene.summary.prefab_instances, 2);
    EXPECT_TRUE(scene.warnings.empty());
}

TEST_F(Prefabs, InstancesRemoveComponentsAndObjects) {
    const std::string lists = "m_RemovedComponents:\n- " + ref(12, "Cart.prefab") +
                              "\nm_RemovedGameObjects:\n- " + ref(30, "Cart.prefab");
    const LoadedScene scene = load_scene(instance(50, "Cart.prefab", 0, "", lists));
    EXPECT_EQ(children_of(find(scene, "Cart")), Names{"Wheel"});
    EXPECT_EQ(scene.summary.components,
              (std::map<std::string, int>{{"BoxCollider", 1}, {"SphereCollider", 1}}));
    EXPECT_EQ(scene.world.counts().rigidbodies, 0);
}

TEST_F(Prefabs, InstancesAddComponentsAndObjects) {
    const std::string lists =
        "m_AddedGameObjects:\n- insertIndex: -1\n  addedObject: {fileID: 71}\n"
        "- insertIndex: -1\n  addedObject: {fileID: 61}\n- insertIndex: 1\n  addedObject: {fileID: 81}";
    const LoadedScene scene =
        load_scene(instance(50, "Cart.prefab", 0, "", lists) + stripped("Transform", 51, 11, 50) +
                   stripped("GameObject", 52, 20, 50) + component("CapsuleCollider", 53, 52) +
                   object(60, "Flag", 51) + object(70, "Lamp", 51) + object(80, "Axle", 51));
    EXPECT_EQ(children_of(find(scene, "Cart")), (Names{"Wheel", "Axle", "Seat", "Lamp", "Flag"}));
    const auto colliders = find(scene, "Wheel").get_components<Collider>();
    ASSERT_EQ(colliders.size(), 2U);
    EXPECT_EQ(colliders[1].type(), ComponentType::CapsuleCollider);
}

TEST_F(Prefabs, TheOutermostOverrideWinsThroughVariantsAndNesting) {
    constexpr Id in_variant = -4'000'000'000'000'000'123;
    constexpr Id in_train = 7'000'000'000'000'000'456;
    write_asset("Heavy.prefab", instance(in_variant, "Cart.prefab", 0,
                                         change(12, "m_Mass", "50") + change(12, "m_AngularDrag", "2") +
                                             change(22, "m_Radius", "4")));
    write_asset("Train.prefab",
                object(10, "Train") + instance(in_train, "Heavy.prefab", 11,
                                               change(nested(in_variant, 12), "m_Mass", "60") +
                                                   change(nested(in_variant, 12), "m_AngularDrag", "3")));
    const auto part = [&](Id id) { return nested(in_train, nested(in_variant, id)); };
    const LoadedScene scene =
        load_scene(instance(5, "Train.prefab", 0, change(part(12), "m_Mass", "70"),
                            "m_RemovedComponents:\n- " + ref(part(13), "Train.prefab")) +
                   stripped("Transform", 6, part(21), 5) + object(10, "Mud", 6));
    EXPECT_EQ(get<Rigidbody>(scene, "/Train/Cart").mass(), 70);
    EXPECT_EQ(get<Rigidbody>(scene, "Cart").angular_damping(), 3);
    EXPECT_EQ(get<Rigidbody>(scene, "Cart").linear_damping(), 1);
    EXPECT_EQ(get<SphereCollider>(scene, "Wheel").radius(), 4);
    EXPECT_FALSE(find(scene, "Cart").get_component<BoxCollider>());
    EXPECT_EQ(children_of(find(scene, "Wheel")), Names{"Mud"});
    EXPECT_EQ(scene.summary.prefab_instances, 3);
}

TEST_F(Prefabs, ANestedPartIsAlsoKnownByTheIdOfItsStrippedObject) {
    write_asset("Variant.prefab", instance(5, "Cart.prefab") + stripped("Rigidbody", 1234, 12, 5));
    const LoadedScene scene = load_scene(instance(5, "Variant.prefab", 0, change(1234, "m_Mass", "8")));
    EXPECT_EQ(get<Rigidbody>(scene, "Cart").mass(), 8);
}

TEST_F(Prefabs, OldStyleInstancesExpandToo) {
    write_asset(
        "Old.prefab",
        object(10, "Old") + component("Rigidbody", 12, 10) +
            document("Prefab", 100100000,
                     "m_ParentPrefab: {fileID: 0}\nm_RootGameObject: {fileID: 10}\nm_IsPrefabParent: 1"));
    std::string text =
        object(10, "Floor", 0, "m_RootOrder: 1") +
        instance(50, "Old.prefab", 0, change(12, "m_Mass", "4") + change(11, "m_RootOrder", "0")) +
        stripped("GameObject", 51, 10, 50) + component("BoxCollider", 52, 51);
    text =
        replaced(replaced(text, "m_SourcePrefab", "m_ParentPrefab"), "m_PrefabInstance", "m_PrefabInternal");
    text = replaced(replaced(text, "m_CorrespondingSourceObject", "m_PrefabParentObject"), "PrefabInstance",
                    "Prefab");
    const LoadedScene scene = load_scene(text);
    EXPECT_EQ(names_of(scene.world.roots()), (Names{"Old", "Floor"}));
    EXPECT_EQ(get<Rigidbody>(scene, "Old").mass(), 4);
    EXPECT_TRUE(find(scene, "Old").get_component<BoxCollider>());
    EXPECT_EQ(scene.summary.prefab_instances, 1);
}

TEST_F(Prefabs, AnInstanceThatIsWrittenOutInFullIsNotDoubled) {
    const LoadedScene scene =
        load_scene(instance(50, "Cart.prefab") + object(10, "Cart", 0,
                                                        "m_PrefabParentObject: " + ref(11, "Cart.prefab") +
                                                            "\nm_PrefabInternal: {fileID: 50}"));
    EXPECT_EQ(names_of(scene.world.roots()), Names{"Cart"});
}

TEST_F(Prefabs, AreFoundInPackagesAndPastALoopOfLinks) {
    write_bytes("Packages/kit/Lamp.prefab", file_start + object(10, "Lamp"));
    write_bytes("Packages/kit/Lamp.prefab.meta", "guid: " + guid_of("Lamp") + "\n");
    std::error_code unsupported;
    std::filesystem::create_directory_symlink(root_ / "Assets", root_ / "Assets" / "Loop", unsupported);
    EXPECT_EQ(names_of(load_scene(instance(5, "Lamp")).world.roots()), Names{"Lamp"});
}

constexpr Id model_object = 919132149155446097;
constexpr Id model_transform = -8679921383154817045;

TEST_F(Prefabs, WhatIsAddedToTheRootOfAnUnreadableModelIsSimulated) {
    const std::pair<Id, Id> roots[] = {{model_object, model_transform}, {100002, 400002}};
    for (const auto& [root_object, root_transform] : roots) {
        const LoadedScene scene =
            load_scene(instance(5, "Rock.fbx", 0,
                                change(root_object, "m_Name", "Rock") +
                                    change(root_transform, "m_LocalPosition.x", "4")) +
                       stripped("GameObject", 6, root_object, 5) + component("Rigidbody", 7, 6));
        EXPECT_TRUE(warns_once(scene, "Rock", guid_of("Rock.fbx")));
        EXPECT_TRUE(find(scene, "Rock").active_in_hierarchy());
        EXPECT_EQ(get<Rigidbody>(scene, "Rock").position(), (Vector3{4, 0, 0}));
        EXPECT_EQ(scene.summary.unresolved_prefab_instances, 1);
    }
}

TEST_F(Prefabs, WhatIsAddedToTheBonesOfAnUnreadableModelIsKeptInactive) {
    write_asset("Ragdoll.prefab", instance(5, "Man.fbx", 0,
                                           change(model_object, "m_Name", "Man") +
                                               change(model_transform, "m_LocalPosition.x", "0")) +
                                      stripped("GameObject", 6, 111, 5) + component("Rigidbody", 7, 6) +
                                      component("BoxCollider", 8, 6) + stripped("GameObject", 16, 222, 5) +
                                      component("Rigidbody", 17, 16) + stripped("Transform", 26, 333, 5));
    const LoadedScene scene = load_scene(instance(5, "Ragdoll.prefab", 0, change(7, "m_Mass", "12")));
    EXPECT_TRUE(warns_once(scene, "Man", "(3) are kept on inactive objects"));
    EXPECT_EQ(children_of(find(scene, "Man")), (Names{"Missing Part", "Missing Part"}));
    EXPECT_TRUE(scene.world.find_components<Rigidbody>().empty());
    EXPECT_EQ(scene.world.find_components<Rigidbody>(true).at(0).mass(), 12);
}

TEST_F(Prefabs, AModelWarnsOnlyIfItMayHaveColliders) {
    write_asset("Tree.FBX", "");
    const auto load_with = [&](const std::string& add_colliders) {
        write_bytes("Assets/Tree.FBX.meta",
                    "guid: " + guid_of("Tree.FBX") +
                        "\nModelImporter:\n  meshes:\n    addColliders: " + add_colliders);
        return load_scene(instance(
            5, "Tree.FBX", 0,
            change(model_object, "m_Name", "Tree") + change(model_transform, "m_LocalPosition.x", "0")));
    };
    EXPECT_TRUE(load_with("0").warnings.empty());
    EXPECT_TRUE(warns_once(load_with("1"), "Tree", "Tree.FBX"));
}

TEST_F(Prefabs, WhatHangsOnADeletedPartIsKeptInactive) {
    const LoadedScene scene = load_scene(instance(5, "Cart.prefab") + stripped("GameObject", 6, 999, 5) +
                                         component("Rigidbody", 7, 6));
    EXPECT_TRUE(warns_once(scene, "Cart/Missing Part", "no longer in it"));
    EXPECT_FALSE(find(scene, "Missing Part").active());
}

TEST_F(Prefabs, ACycleIsRefused) {
    write_asset("A.prefab", object(10, "A") + instance(5, "B.prefab", 11));
    write_asset("B.prefab", object(10, "B") + instance(5, "A.prefab", 11));
    const std::string error = error_of_scene(instance(5, "A.prefab"));
    EXPECT_TRUE(contains(error, "B.prefab:"));
    EXPECT_TRUE(contains(error, "A.prefab -> B.prefab -> A.prefab"));
    EXPECT_TRUE(contains(error_of(write_asset("C.prefab", instance(5, "C.prefab"))), "C.prefab -> C.prefab"));
}

TEST_F(Prefabs, ExpansionStopsAtItsLimits) {
    const auto name = [](int level) { return "Level" + std::to_string(level) + ".prefab"; };
    const auto nest = [&](int levels, int copies) {
        write_asset(name(0), object(1, "Leaf"));
        for (int level = 1; level <= levels; ++level) {
            std::string documents = object(1, "Group");
            for (int i = 0; i < copies; ++i) documents += instance(1000 + i, name(level - 1), 2);
            write_asset(name(level), documents);
        }
        return error_of_scene(instance(5, name(levels)));
    };
    EXPECT_TRUE(contains(nest(4, 200), "limit of 5000000"));
    EXPECT_TRUE(contains(nest(64, 1), "limit of 64"));
    EXPECT_EQ(nest(63, 1), "loaded");
}

}  // namespace
}  // namespace sabot::test
