#pragma once

#include "sabot/mesh_files.h"

namespace sabot::meshgen {

/// `load_model` with Axes::ZUp, for a mesh that a robot's description names. As in ROS, the up axis that a
/// COLLADA file states is ignored. FBX and glTF models keep their own up.
Model load_robot_model(const std::filesystem::path& path, bool geometry_only);

}  // namespace sabot::meshgen
