#pragma once

#include "sabot/mesh_files.h"

// A model as Unity's importer makes it: a hierarchy of Transforms, in Unity's axes.

namespace sabot::meshgen {

/// The options of Unity's model importer that move things.
struct ImportSettings {
    /// "Scale Factor".
    float scale = 1;
    /// "Convert Units". Without it a unit of the file is a metre.
    bool convert_units = true;
    /// "Bake Axis Conversion".
    bool bake_axes = false;
    /// "Import Animation". With it the nodes have the poses in which the first take starts.
    bool animated = true;
};

struct ModelNode {
    static constexpr int none = -1;

    std::string name;
    int parent = none;
    Vector3 position{};
    Quaternion rotation{};
    Vector3 scale{1, 1, 1};
    /// An index into ModelTree::meshes.
    int mesh = none;
    bool visible = true;
    bool has_skin = false;
    bool has_blend_shapes = false;
};

struct ModelTree {
    /// Depth first, in the order of the file.
    std::vector<ModelNode> nodes;
    /// Without drawing attributes, and each named after the first node that has it.
    std::vector<Group> meshes;
};

/// Throws FileError.
ModelTree import_fbx(const std::filesystem::path& path, const ImportSettings& settings);

}  // namespace sabot::meshgen
