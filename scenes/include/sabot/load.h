#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "sabot/world.h"

namespace sabot {

/// Something in a scene file that could not be honoured. The rest of the scene loaded.
struct LoadWarning {
    /// The object's place in the hierarchy, such as "Level/Door", or empty if the warning is about no object.
    std::string object;
    std::string reason;
    /// Where the thing is written, which may be a prefab, a material or a settings file.
    std::filesystem::path file;
    /// Counted from 1, or 0 when there is no line.
    int line = 0;

    /// "file:line: object: reason".
    std::string message() const;
};

/// What a scene file holds once its prefab instances are expanded, inactive objects included.
struct SceneSummary {
    /// The editor that last saved the project, such as "6000.3.8f1", or empty if that is unknown.
    std::string unity_version;
    /// Physics components by class name, including those that are not simulated.
    std::map<std::string, int> components;
    /// Prefab instances, nested and unresolved ones included.
    int prefab_instances = 0;
    /// Instances whose prefab or model could not be read.
    int unresolved_prefab_instances = 0;
    /// Colliders that have no shape or no known place, or were left out. Each has a warning.
    int lost_colliders = 0;
    /// The unresolved instances, and the unreadable kinds of tree, that may hold colliders besides those.
    int instances_that_may_hide_colliders = 0;
};

struct LoadedScene {
    World world;
    std::vector<LoadWarning> warnings;
    SceneSummary summary;
};

/// Builds a new world from a .json scene, a .urdf robot, or a Unity .unity or .prefab file.
///
/// For a .json scene, any of `options` that is not at its default wins over the file. For Unity's files,
/// prefabs, physics materials and settings come from the project around the file. `options` gives the values
/// that the project does not, except that `improved_patch_friction` is off, as in Unity, unless the project
/// turns it on.
///
/// Throws FileError if the file, or one that it needs, is damaged or too large to expand.
LoadedScene load(const std::filesystem::path& path, const WorldOptions& options = {});

/// Like `load`, for several of Unity's files in one world, as when a game loads scenes additively. The
/// settings are those of the first one's project. Robots may be among them. Throws InvalidValueError if there
/// is none, or a .json scene is one of several.
LoadedScene load_together(const std::vector<std::filesystem::path>& paths, const WorldOptions& options = {});

/// Like `load`, but gives a Unity file the ids and the order that the Unity package gives it in a networked
/// game, so that a server gets its clients' bits. Objects with no physics component on or below them are left
/// out, and siblings go by local position and then by name.
LoadedScene load_level(const std::filesystem::path& path, const WorldOptions& options = {});

}  // namespace sabot
