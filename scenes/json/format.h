#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "sabot/load.h"

// Sabot's own scene files, as docs/scene-files.md describes them. A file leaves out what is at its default,
// so changing a default in sabot/properties.h needs a new version as much as renaming a property does.

namespace sabot::json {

constexpr std::string_view extension = ".json";
constexpr std::string_view format_name = "sabot-scene";
constexpr int format_version = 1;

/// Children nest no deeper in a file than this. The writer stops at half, where other JSON readers still
/// cope.
constexpr int max_nesting = 64;

/// Whether a property of World is about the computer that runs the scene, and so stays out of its file.
constexpr bool is_machine_setting(std::string_view name) {
    return name == "threads" || name == "simd_target";
}

/// The world must have no edits that its simulation has not seen.
std::string write_scene(const World& world);
LoadedScene read_scene(const std::filesystem::path& path, const WorldOptions& options);

}  // namespace sabot::json
