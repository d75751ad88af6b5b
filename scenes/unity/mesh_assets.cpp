#include "unity/mesh_assets.h"

#include <xxhash.h>

#include "files/text_file.h"
#include "meshgen/unity_primitives.h"
#include "sabot/error.h"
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

/// The id of a model's mesh since Unity 2019. The last digit counts the earlier meshes of that name.
FileId hashed_mesh_id(const std::string& name) {
    const std::string key = "Type:Mesh->" + name + "0";
    return static_cast<FileId>(XXH64(key.data(), key.size(), 0));
}

/// Earlier versions numbered a model's meshes, and list the numbers in its .meta file.
std::map<FileId, std::string_view> listed_mesh_names(Node importer) {
    std::map<FileId, std::string_view> names;
    for (const Node entry : importer["fileIDToRecycleName"]) {
        if (const auto id = parse_integer(entry.key())) names[*id] = entry.text();
    }
    for (const Node entry : importer["internalIDToNameTable"]) {
        if (const auto id = entry["first"]["43"].integer()) names[*id] = entry["second"].text();
    }
    return names;
}

}  // namespace

const MeshAssets::Result& MeshAssets::find(Node reference) {
    const auto [id, guid] = read_reference(reference);
    const std::pair key(guid.empty() ? scene::to_utf8(reference.file()) : std::string(guid), id);
    const auto [entry, is_new] = results_.try_emplace(key);
    try {
        if (is_new) entry->second = read(reference);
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
    if (extension == ".obj") return read_from_obj(*path, id);
    if (!guid.empty() && extension != ".asset" && extension != ".mesh" && extension != ".prefab") {
        return {{}, "the mesh in " + name + " cannot be read; export it as OBJ"};
    }
    const Object* object = project_.open(*path).find(id);
    if (object == nullptr || !object->is(Role::Mesh))
        return {{}, name + " has no mesh " + std::to_string(id)};
    return {read_serialized_mesh(object->fields)};
}

MeshAssets::Result MeshAssets::read_from_obj(const std::filesystem::path& path, FileId id) {
    if (!models_.contains(path)) {
        YamlTree meta(std::filesystem::path(path) += ".meta");
        const Node importer = meta.parse(scene::read_text_file(meta.path()), 1)["ModelImporter"];
        const float scale = importer["meshes"]["globalScale"].number().value_or(1);
        ImportedModel imported{
            meshgen::load_obj_model(path, {.scale = scale, .geometry_only = true, .split_objects = false}),
            {}};
        std::map<std::string_view, std::size_t> named;
        for (std::size_t i = 0; i < imported.model.groups.size(); ++i) {
            named[imported.model.groups[i].name] =
                imported.groups[hashed_mesh_id(imported.model.groups[i].name)] = i;
        }
        for (const auto& [listed_id, name] : listed_mesh_names(importer)) {
            if (named.contains(name)) imported.groups[listed_id] = named[name];
        }
        models_.emplace(path, std::move(imported));
    }
    const auto& [model, groups] = models_.at(path);
    if (const auto entry = groups.find(id); entry != groups.end()) return {model.groups[entry->second].mesh};
    if (model.groups.size() == 1) return {model.groups[0].mesh};
    return {
        {},
        "none of the groups in " + scene::to_utf8(path.filename()) + " is the mesh " + std::to_string(id)};
}

}  // namespace sabot::unity
