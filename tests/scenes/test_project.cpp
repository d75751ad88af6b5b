#include "scenes/test_project.h"

#include <fstream>
#include <map>
#include <random>

namespace sabot::test {
namespace {

namespace fs = std::filesystem;

std::string indented(const std::string& lines) { return "  " + replaced(lines, "\n", "\n  ") + "\n"; }

std::string header(const std::string& class_name, Id id) {
    static const std::map<std::string, int> class_ids = {{"GameObject", 1},
                                                         {"Transform", 4},
                                                         {"TimeManager", 5},
                                                         {"Rigidbody", 54},
                                                         {"PhysicsManager", 55},
                                                         {"HingeJoint", 59},
                                                         {"SpringJoint", 145},
                                                         {"ConfigurableJoint", 153},
                                                         {"Cloth", 183},
                                                         {"MeshCollider", 64},
                                                         {"BoxCollider", 65},
                                                         {"TagManager", 78},
                                                         {"MonoBehaviour", 114},
                                                         {"PhysicMaterial", 134},
                                                         {"PhysicsMaterial", 134},
                                                         {"SphereCollider", 135},
                                                         {"CapsuleCollider", 136},
                                                         {"CharacterController", 143},
                                                         {"ArticulationBody", 171741748},
                                                         {"FixedJoint", 138},
                                                         {"WheelCollider", 146},
                                                         {"RectTransform", 224},
                                                         {"Prefab", 1001},
                                                         {"PrefabInstance", 1001},
                                                         {"SceneRoots", 1660057539},
                                                         {"ConstantForce", 75},
                                                         {"TerrainCollider", 154}};
    return "--- !u!" + std::to_string(class_ids.at(class_name)) + " &" + std::to_string(id);
}

}  // namespace

std::string guid_of(const std::string& asset) {
    return (std::to_string(std::hash<std::string>{}(asset)) + std::string(32, 'a')).substr(0, 32);
}

std::string ref(Id id) { return "{fileID: " + std::to_string(id) + "}"; }

std::string ref(Id id, const std::string& asset) {
    return "{fileID: " + std::to_string(id) + ", guid: " + guid_of(asset) + ", type: 3}";
}

std::string built_in_mesh(Id id) {
    return "m_Mesh: {fileID: " + std::to_string(id) + ", guid: 0000000000000000e000000000000000, type: 0}";
}

std::string document(const std::string& class_name, Id id, const std::string& fields) {
    return header(class_name, id) + "\n" + class_name + ":\n" + indented(fields);
}

std::string object(Id id, const std::string& name, Id parent_transform, const std::string& transform_fields,
                   const std::string& object_fields) {
    return document(
               "GameObject", id,
               "m_Component:\n- component: " + ref(id + 1) + "\nm_Name: " + name + "\n" + object_fields) +
           component("Transform", id + 1, id, "m_Father: " + ref(parent_transform) + "\n" + transform_fields);
}

std::string component(const std::string& class_name, Id id, Id owner, const std::string& fields) {
    return document(class_name, id, "m_GameObject: " + ref(owner) + "\n" + fields);
}

std::string instance(Id id, const std::string& prefab, Id parent_transform, const std::string& changes,
                     const std::string& lists) {
    const std::string modification =
        "m_TransformParent: " + ref(parent_transform) + "\nm_Modifications:\n" + changes + lists;
    return document(
        "PrefabInstance", id,
        "m_Modification:\n" + indented(modification) + "m_SourcePrefab: " + ref(100100000, prefab));
}

std::string change(Id target, const std::string& path, const std::string& value,
                   const std::string& reference) {
    return "- target: " + ref(target, "any") + "\n  propertyPath: " + path + "\n  value: " + value +
           "\n  objectReference: " + reference + "\n";
}

std::string stripped(const std::string& class_name, Id id, Id original, Id instance_id) {
    return header(class_name, id) + " stripped\n" + class_name + ":\n" +
           indented("m_CorrespondingSourceObject: " + ref(original, "any") +
                    "\nm_PrefabInstance: " + ref(instance_id));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

Names names_of(const std::vector<GameObject>& objects) {
    Names names;
    for (const GameObject& each : objects) names.push_back(each.name());
    return names;
}

Names children_of(const GameObject& parent) {
    Names names;
    for (const Transform& child : parent.transform().children()) names.push_back(child.game_object().name());
    return names;
}

GameObject find(const LoadedScene& scene, const std::string& path) {
    if (const auto found = scene.world.find(path, true)) return *found;
    throw std::runtime_error("the scene has no " + path);
}

testing::AssertionResult contains(const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

testing::AssertionResult near(Vector3 actual, Vector3 expected, float tolerance) {
    if (magnitude(actual - expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "got (" << actual.x << ", " << actual.y << ", " << actual.z << ")";
}

testing::AssertionResult warns_once(const LoadedScene& scene, const std::string& path,
                                    const std::string& part) {
    if (scene.warnings.size() == 1 && scene.warnings[0].object == path) {
        return contains(scene.warnings[0].reason, part);
    }
    auto failure = testing::AssertionFailure() << scene.warnings.size() << " warnings";
    for (const LoadWarning& warning : scene.warnings) failure << "\n" << warning.message();
    return failure;
}

TestProject::TestProject() {
    do {
        root_ = fs::temp_directory_path() / ("sabot-test-" + std::to_string(std::random_device{}()));
    } while (!fs::create_directory(root_));
}

TestProject::~TestProject() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

fs::path TestProject::write_bytes(const std::string& relative_path, const std::string& bytes) const {
    fs::path path = root_ / std::u8string(relative_path.begin(), relative_path.end());
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

fs::path TestProject::write_asset(const std::string& name, const std::string& documents) const {
    write_bytes("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + guid_of(name) + "\n");
    return write_bytes("Assets/" + name, file_start + documents);
}

void TestProject::write_settings(const std::string& file, const std::string& class_name,
                                 const std::string& fields) const {
    write_bytes("ProjectSettings/" + file, file_start + document(class_name, 1, fields));
}

LoadedScene TestProject::load_scene(const std::string& documents) const {
    return load(write_asset("Level.unity", documents), {.threads = 1});
}

std::string TestProject::error_of(const fs::path& path) {
    try {
        load(path, {.threads = 1});
    } catch (const FileError& error) {
        return error.what();
    }
    return "loaded";
}

std::string TestProject::error_of_scene(const std::string& documents) const {
    return error_of(write_asset("Level.unity", documents));
}

}  // namespace sabot::test
