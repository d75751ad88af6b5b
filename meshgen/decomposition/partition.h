#pragma once

#include "core/function_ref.h"
#include "decomposition/piece.h"
#include "sabot/mesh_fitting.h"

namespace sabot::meshgen {

/// At most `max_parts` pieces that make up the solid, each as nearly convex as that allows or `tolerance`
/// asks.
std::vector<Piece> partition(const Solid& solid, const DecompositionOptions& options,
                             core::FunctionRef<void(float)> progress);

}  // namespace sabot::meshgen
