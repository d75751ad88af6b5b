#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sabot/load.h"

// A file's (x, y, z) is Unity's (-y, z, x), and joint positions keep the file's signs. Each link is an object
// with the link's name, whose tag is its joint's name. Loading throws FileError, with the line and the link,
// or InvalidValueError for a bad option, and then adds nothing.

namespace sabot {

struct UrdfOptions {
    /// Of the root link's frame.
    Vector3 position{};
    Quaternion rotation{};
    /// Multiplies every length. Masses stay as they are.
    float scale = 1;
    /// Unless given, a root is immovable if the file gives it a mass of 0 or calls it "world".
    std::optional<bool> immovable{};
    /// Whether links collide with each other. Those that at most one moving joint separates never do.
    bool self_collision = false;
    /// Keeps the file's masses and their centres, but works the inertias out from the colliders.
    bool inertia_from_colliders = false;
    int layer = 0;
    /// The folders of packages, by name, for the `package://` paths that are not found without.
    std::map<std::string, std::filesystem::path> packages{};
    /// Hears of what could not be honoured, before anything is added.
    std::function<void(const LoadWarning&)> on_warning{};
};

/// Reads the file once, and adds a copy at each position, to which that of `options` is added. They share
/// their meshes. With `keep_apart` copy i is in collision group i + 1, so that no copy touches another.
std::vector<ArticulationBody> load_urdf_copies(World& world, const std::filesystem::path& path,
                                               std::span<const Vector3> positions,
                                               const UrdfOptions& options = {}, bool keep_apart = true);

}  // namespace sabot
