#include "unity/mesh_assets.h"

#include "files/text_file.h"
#include "meshgen/unity_primitives.h"
#include "sabot/error.h"
#include "unity/sabot_scripts.h"
#include "unity/serialized_mesh.h"

namespace sabot::unity {
namespace {

constexpr std::string_view built_in_guid = "0000000000000000e000000000000000";

struct BuiltInMesh {
    FileId id;
    Mesh (*make)();
};
constexpr BuiltInMesh built_in_meshes[] = {
    {10202, meshgen::unity_cube},    {10206, meshgen::unity_cylinder}, {10207, meshgen::unity_sphere},
    {10208, meshgen::unity_capsule}, {10209, meshgen::unity_plane},    {10210, meshgen::unity_quad},
};

MeshAssets::Result with_triangles(MeshAssets::Result result) {
    if (result.problem.empty() && result.mesh.triangles().empty())
        result.problem = "the mesh has no triangles";
    return result;
}

}  // namespace

MeshAssets::Result MeshAssets::find(const Item& component, const SceneObject& object) {
    const Result& saved = find(component.fields.find("m_Mesh"));
    const Item* shape = object.find_appearance(probuilder_class.name);
    if (saved.problem.empty() || shape == nullptr) return saved;
    try {
        return with_triangles({shapes_.read(shape->fields), "", true});
    } catch (const Error& error) {
        return {{}, std::string("its ProBuilder shape cannot be read (") + error.what() + ")"};
    }
}

const MeshAssets::Result& MeshAssets::find(Node reference) {
    static const Result absent{{}, "no mesh is set, and one that a script sets is known only to Unity"};
    const auto [id, guid] = read_reference(reference);
    if (id == 0) return absent;
    const std::pair key(guid.empty() ? scene::to_utf8(reference.file()) : std::string(guid), id);
    const auto [entry, is_new] = results_.try_emplace(key);
    try {
        if (is_new) entry->second = with_triangles(read(reference));
    } catch (const Error& error) {
        entry->second.problem = std::string("the mesh cannot be read (") + error.what() + ")";
    }
    return entry->second;
}

MeshAssets::Result MeshAssets::read(Node reference) {
    const auto [id, guid] = read_reference(reference);
    for (const BuiltInMesh& built_in : built_in_meshes) {
        if (guid == built_in_guid && id == built_in.id) return {built_in.make()};
    }
    const std::filesystem::path own_file = reference.file();
    const std::filesystem::path* path = guid.empty() ? &own_file : project_.find(guid);
    if (path == nullptr) return {{}, "the mesh with GUID " + std::string(guid) + " is not in the project"};

    const std::string name = scene::to_utf8(path->filename());
    const std::string extension = scene::lower_extension(*path);
    if (is_readable_model(*path)) {
        if (const Mesh* mesh = project_.open_model(*path).find_mesh(id)) return {*mesh};
    } else if (!guid.empty() && extension != ".asset" && extension != ".mesh" && extension != ".prefab") {
        return {{}, "the mesh in " + name + " cannot be read (" + unreadable_format + ")"};
    } else if (const Object* object = project_.open(*path).find(id); object && object->is(Role::Mesh)) {
        return {read_serialized_mesh(object->fields), "", true};
    }
    return {{}, name + " has no mesh " + std::to_string(id)};
}

}  // namespace sabot::unity
