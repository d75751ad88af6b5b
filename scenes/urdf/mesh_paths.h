#pragma once

#include "urdf/element.h"

namespace sabot::urdf {

/// The file that a <mesh> names. Throws FileError if there is none.
std::filesystem::path find_mesh_file(const Element& mesh, const std::filesystem::path& urdf,
                                     const UrdfOptions& options);

}  // namespace sabot::urdf
