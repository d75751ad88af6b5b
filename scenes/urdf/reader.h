#pragma once

#include "urdf/robot.h"

namespace sabot::urdf {

/// The robot as the file has it. Throws FileError.
Robot read_robot(const std::filesystem::path& path, const UrdfOptions& options);

}  // namespace sabot::urdf
