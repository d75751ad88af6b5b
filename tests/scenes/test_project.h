#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "sabot/collider.h"
#include "sabot/error.h"
#include "sabot/load.h"

// Writes small Unity projects. An object's Transform has the object's id plus one.

namespace sabot::test {

using Id = std::int64_t;
using Names = std::vector<std::string>;

inline const std::string file_start = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

/// The GUID that TestProject gives the asset of this name.
std::string guid_of(const std::string& asset);
std::string ref(Id id);
std::string ref(Id id, const std::string& asset);
std::string built_in_mesh(Id id);

/// `fields` holds one field a line, without the indentation.
std::string document(const std::string& class_name, Id id, const std::string& fields);
std::string object(Id id, const std::string& name, Id parent_transform = 0,
                   const std::string& transform_fields = "", const std::string& object_fields = "");
std::string component(const std::string& class_name, Id id, Id owner, const std::string& fields = "");

/// `lists` holds further fields of m_Modification.
std::string instance(Id id, const std::string& prefab, Id parent_transform = 0,
                     const std::string& changes = "", const std::string& lists = "");
std::string change(Id target, const std::string& path, const std::string& value,
                   const std::string& reference = "{fileID: 0}");
std::string stripped(const std::string& class_name, Id id, Id original, Id instance_id);

std::string replaced(std::string text, const std::string& from, const std::string& to);
Names names_of(const std::vector<GameObject>& objects);
Names children_of(const GameObject& parent);
GameObject find(const LoadedScene& scene, const std::string& path);

template <class T>
T get(const LoadedScene& scene, const std::string& path) {
    return find(scene, path).get_component<T>().value();
}

testing::AssertionResult contains(const std::string& text, const std::string& part);
testing::AssertionResult near(Vector3 actual, Vector3 expected, float tolerance = 1e-5F);
/// The scene has exactly one warning, about this object, and its reason holds `part`.
testing::AssertionResult warns_once(const LoadedScene& scene, const std::string& path,
                                    const std::string& part);

/// A project in a temporary folder.
class TestProject : public testing::Test {
protected:
    TestProject();
    ~TestProject() override;

    std::filesystem::path write_bytes(const std::string& relative_path, const std::string& bytes) const;
    /// Writes Assets/`name` and its .meta file.
    std::filesystem::path write_asset(const std::string& name, const std::string& documents) const;
    void write_settings(const std::string& file, const std::string& class_name,
                        const std::string& fields) const;

    LoadedScene load_scene(const std::string& documents) const;
    /// The message of the FileError that loading throws, or "loaded".
    static std::string error_of(const std::filesystem::path& path);
    std::string error_of_scene(const std::string& documents) const;

    std::filesystem::path root_;
};

}  // namespace sabot::test
