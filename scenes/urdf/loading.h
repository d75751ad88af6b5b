#pragma once

#include "sabot/load.h"

namespace sabot::urdf {

/// By its extension. A .xacro file counts, so that it is told what it needs.
bool is_robot_file(const std::filesystem::path& path);
/// Adds a robot at the origin, with its warnings and its losses.
void add_to_scene(LoadedScene& scene, const std::filesystem::path& path);

}  // namespace sabot::urdf
