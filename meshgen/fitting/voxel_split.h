#pragma once

#include "core/function_ref.h"
#include "sabot/mesh_fitting.h"

namespace sabot::meshgen {

/// Runs V-HACD on a mesh that spans a volume, and returns the corners of each nearly convex piece.
std::vector<std::vector<Vector3>> split_by_voxels(const Mesh& mesh, const DecompositionOptions& options,
                                                  core::FunctionRef<void(float done)> progress);

}  // namespace sabot::meshgen
