#pragma once

#include <span>

#include "sabot/mesh_files.h"

namespace sabot::meshgen {

/// FBX, glTF and COLLADA files say what their unit and axes are, and are first brought to metres with Y up.
/// `axes` and `scale` apply after that.
using ModelOptions = ObjOptions;

/// Reads an OBJ, FBX, glTF, GLB, COLLADA, STL or PLY file. Each part becomes a group, in its place in the
/// model. Throws FileError.
Model load_model(const std::filesystem::path& path, const ModelOptions& options = {});
/// The same as one mesh.
Mesh load(const std::filesystem::path& path, const ModelOptions& options = {});

/// Another library's faces, read as those of a file are. Face i takes the next `sizes[i]` of `indices`.
/// Throws InvalidValueError.
Mesh from_polygons(std::vector<Vector3> vertices, std::span<const std::uint32_t> indices,
                   std::span<const std::uint32_t> sizes, const ModelOptions& options = {});

}  // namespace sabot::meshgen
