#pragma once

#include <map>

#include "sabot/mesh.h"
#include "unity/asset_file.h"

namespace sabot::unity {

inline constexpr const char* unreadable_format =
    "only Unity can import this format; export it as FBX, or export the scene's colliders from the editor";

/// Whether Unity imports the file as a model, in a format that Sabot reads.
bool is_readable_model(const std::filesystem::path& path);

/// The prefab and the meshes that Unity's importer makes of a model and its .meta file.
class ModelAsset {
public:
    /// Throws FileError.
    explicit ModelAsset(const std::filesystem::path& path);

    const AssetFile& prefab() const { return prefab_; }
    /// Null if it has none of that id.
    const Mesh* find_mesh(FileId id) const;

private:
    std::map<FileId, Mesh> meshes_;
    AssetFile prefab_;
};

}  // namespace sabot::unity
