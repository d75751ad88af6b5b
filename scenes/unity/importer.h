#pragma once

#include "sabot/load.h"

namespace sabot::unity {

/// `load`, for a file in Unity's text format.
LoadedScene import_scene(const std::filesystem::path& path, const WorldOptions& options);
/// The same for `load_level`.
LoadedScene import_level(const std::filesystem::path& path, const WorldOptions& options);

}  // namespace sabot::unity
