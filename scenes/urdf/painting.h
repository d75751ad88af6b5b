#pragma once

#include <optional>

#include "sabot/mesh_files.h"

namespace sabot::urdf {

/// The model as one mesh with normals and vertex colours, and without UVs. `color` takes the place of the
/// model's own unless that has several.
Mesh painted(const meshgen::Model& model, const std::optional<Color>& color);

}  // namespace sabot::urdf
