#pragma once

#include "formats/affine.h"
#include "formats/polygons.h"

// The readers of the formats other than OBJ. Each throws InvalidValueError with the cause, or FileError.

namespace sabot::meshgen {

struct ModelSource {
    const std::filesystem::path& path;
    std::string bytes;
    bool geometry_only;
};

/// What a file holds, in its own right-handed axes.
struct ModelContent {
    /// One use of a mesh. It leads to metres and to Y up, if the file says how.
    struct Instance {
        std::string name;
        std::size_t mesh;
        Affine placement{};
    };

    std::vector<Group> meshes;
    std::vector<Instance> instances;
    std::vector<Material> materials;
    std::vector<ModelWarning> warnings;
    /// Of a COLLADA file. It applies after each placement.
    Affine to_y_up{};

    /// For a format that has no instances.
    void use_each_mesh_once();
    void warn_once(const std::string& reason, const std::filesystem::path& file);
};

ModelContent read_collada(ModelSource source);
ModelContent read_fbx(ModelSource source);
ModelContent read_gltf(ModelSource source);
ModelContent read_ply(ModelSource source);
ModelContent read_stl(ModelSource source);

constexpr const char* damaged_looks_warning = "damaged normals, texture coordinates or colours are left out";

/// For a text that a library parses, which would name some other cause.
void refuse_merge_conflict(std::string_view text);

/// Whether what follows a binary file's data is only padding or a remark in ASCII.
bool is_harmless_tail(std::string_view tail);

/// Zeroes the UVs and normals that are not finite and whitens such colours, then makes the meshes.
std::vector<Group> assemble_leniently(Polygons& polygons);

}  // namespace sabot::meshgen
