#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/geometry.h"
#include "sabot/urdf.h"

// What a URDF file describes, on Unity's axes and at the scale that was asked for.

namespace sabot::urdf {

constexpr std::size_t no_link = SIZE_MAX;

/// The conversion of Unity's URDF importer. It is a mirror, so it reverses the sense of a turn.
constexpr Vector3 to_unity(Vector3 v) { return {0 - v.y, v.z, v.x}; }

struct Box {
    Vector3 size;
};
struct Sphere {
    float radius;
};
/// Along Y. A capsule's height includes its caps.
struct Rod {
    float radius;
    float height;
    bool has_caps;
};
struct Surface {
    Mesh mesh;
    bool convex;
};
using Geometry = std::variant<Box, Sphere, Rod, Surface>;

struct Shape {
    Geometry geometry;
    /// In the link's frame. That of a Surface is in its mesh already.
    core::Pose pose{};
};

struct Inertia {
    Vector3 moments;
    Quaternion rotation;
};

struct Link {
    std::string name;
    int line = 0;
    /// Nothing if the file gives none.
    std::optional<float> mass{};
    std::optional<Vector3> center_of_mass{};
    /// Nothing leaves it to the colliders.
    std::optional<Inertia> inertia{};
    std::vector<Shape> shapes{};
    std::optional<PhysicsMaterial> material{};
    /// All its visuals together.
    Mesh look{};
};

enum class JointType : std::uint8_t { Fixed, Revolute, Prismatic, Spherical, Planar, Floating };

struct Limits {
    float lower;
    float upper;
};

struct Mimic {
    /// The link that the leading joint moves.
    std::size_t leader;
    float multiplier;
    float offset;
};

struct Joint {
    std::string name{};
    int line = 0;
    JointType type = JointType::Fixed;
    std::size_t parent = no_link;
    core::Pose origin{};
    /// Its X is the axis, in the sense in which the joint's position grows.
    Quaternion anchor_rotation{};
    /// About or along each axis of the anchor, in radians or metres.
    std::array<std::optional<Limits>, 3> limits{};
    std::optional<float> effort{};
    std::optional<float> max_speed{};
    float damping = 0;
    float friction = 0;
    std::optional<Mimic> mimic{};
    float starting_position = 0;
};

struct Part {
    Link link;
    /// To its parent. A root's is fixed.
    Joint joint{};
    /// The topmost part from which only fixed joints lead to this one.
    std::size_t cluster = 0;
    /// Whether a kinematic body carries its colliders. The link's own would take no concave one, and would
    /// join all that rests on it into one island.
    bool is_scenery = false;
};

struct Robot {
    std::filesystem::path file;
    /// Depth first, with each part's children in the order of their joints in the file.
    std::vector<Part> parts{};
    bool immovable = false;
    std::vector<LoadWarning> warnings{};
    int lost_colliders = 0;
};

/// The start of a message, such as `link "arm"`.
std::string named(std::string_view kind, std::string_view name);

}  // namespace sabot::urdf
