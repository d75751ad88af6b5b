#pragma once

#include <span>

#include "sabot/mesh_files.h"

namespace sabot::meshgen {

struct Keyframe {
    Vector3 position{};
    Quaternion rotation{};
    /// On every axis. It jumps from key to key, while the pose is blended.
    float scale = 1;
};

/// A node that moves, with a child that draws one of a model's groups.
struct AnimatedNode {
    std::string name;
    std::size_t group = 0;
    /// Of the child.
    Vector3 offset{};
    Vector3 scale{1, 1, 1};
    /// The keys belong to consecutive times, starting from this one. The first and the last key hold beyond.
    std::size_t first_time = 0;
    std::vector<Keyframe> keys{};
};

/// Binary glTF with one animation, whose `times` are rising seconds. Each node needs a key, and a group that
/// has triangles. Throws FileError.
void save_animated_glb(const Model& model, std::span<const float> times, std::span<const AnimatedNode> nodes,
                       const std::filesystem::path& path);

}  // namespace sabot::meshgen
