#pragma once

#include <map>

#include "sabot/mesh_files.h"
#include "unity/project.h"

namespace sabot::unity {

/// Finds the meshes that colliders refer to, and reads each once. They have no drawing attributes.
class MeshAssets {
public:
    struct Result {
        Mesh mesh;
        /// Why there is no mesh, or empty.
        std::string problem{};
    };

    explicit MeshAssets(Project& project) : project_(project) {}

    const Result& find(Node reference);

private:
    /// An OBJ file as Unity imports it.
    struct ImportedModel {
        meshgen::Model model;
        /// The group of each id that a mesh may go by.
        std::map<FileId, std::size_t> groups;
    };

    Result read(Node reference);
    Result read_from_obj(const std::filesystem::path& path, FileId id);

    Project& project_;
    /// By GUID, or by file for a mesh inside a scene, and then by id.
    std::map<std::pair<std::string, FileId>, Result> results_;
    std::map<std::filesystem::path, ImportedModel> models_;
};

}  // namespace sabot::unity
