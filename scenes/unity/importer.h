#pragma once

#include "sabot/load.h"

namespace sabot::unity {

/// `load_together`, for one or more of Unity's files.
LoadedScene import_scenes(const std::vector<std::filesystem::path>& paths, const WorldOptions& options);
/// `load_level`, for one of them.
LoadedScene import_level(const std::filesystem::path& path, const WorldOptions& options);

}  // namespace sabot::unity
