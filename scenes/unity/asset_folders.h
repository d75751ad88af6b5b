#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace sabot::unity {

/// The nearest folder above the scene that has project settings or, failing that, holds the outermost
/// "Assets".
std::optional<std::filesystem::path> find_project_root(const std::filesystem::path& scene);

/// The .meta files of all that the scenes can use: their projects, those projects' packages, and the packages
/// that they lie in. For a scene in neither, those beside it.
std::vector<std::filesystem::path> find_meta_files(const std::vector<std::filesystem::path>& scenes);

bool is_file(const std::filesystem::path& path);

}  // namespace sabot::unity
