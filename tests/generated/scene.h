#pragma once

#include <sabot/sabot.h>

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What a family hands to the judge: a world, and what physics promises of it.

namespace sabot::generated {

constexpr float earth_gravity = 9.81F;

struct Pose {
    Vector3 position{};
    Quaternion rotation{};
};

/// Rods and capsules lie along X. The axis of a disc, a cone and a prism, which is a hull, is Y.
enum class ShapeKind { Box, Sphere, Capsule, Rod, Disc, Cone, Prism };

struct Shape {
    ShapeKind kind = ShapeKind::Box;
    /// The sides of the box around it.
    Vector3 size{1, 1, 1};

    float length() const;
    float thickness() const;
    /// How far that box reaches above and below its centre.
    float half_height(Quaternion rotation) const;
};

/// A dynamic body. Its centre of mass is its origin, unless it is a cone.
struct Body {
    std::variant<Rigidbody, ArticulationBody> component;
    Shape shape;
};

/// What a joint holds one freedom to, in metres or degrees. The default is locked.
struct Range {
    float low = 0;
    float high = 0;

    bool is_locked() const { return low == high; }
};
/// For a freedom that is free, or held only by a spring.
constexpr Range unbounded{-1e30F, 1e30F};

/// How a joint's rotation is split into three angles.
enum class Angles {
    /// A twist about X, and a swing whose two ranges form an elliptical cone.
    TwistAndSwing,
    /// The components of the rotation vector, as for a spherical link.
    RotationVector,
};

/// Stand in for the index of a body.
constexpr int the_world = -1;
constexpr int the_mover = -2;

/// The hard promises of one joint. Ranges are of the body's frame as the connected frame sees it.
struct JointPromise {
    std::string kind{};
    int body = 0;
    int connected = the_world;
    /// Each is local to its own side.
    Pose frame{};
    Pose connected_frame{};
    std::array<Range, 3> linear{};
    /// The limited linear axes share one radius, instead of having a range each.
    bool has_radius = false;
    std::array<Range, 3> angular{};
    Angles angles = Angles::TwistAndSwing;
};

/// A kinematic hand or platform.
struct Mover {
    Rigidbody body;
    std::function<Pose(float seconds)> path;
};

struct Promises {
    /// Nothing does work on the scene, and its springs start at rest.
    bool gains_no_energy = false;
    /// Nothing outside acts on the scene.
    bool keeps_momentum = false;
    /// Every body stays where it began on the mover, or else on a floor at height zero.
    bool keeps_places = false;
    bool sleeps = false;
    /// No body's centre gets out of this room, whose walls are static.
    std::optional<Bounds> room{};
    /// In the end no body is in another.
    bool ends_apart = false;
    /// Every body keeps its velocity along level ground.
    bool glides = false;
};

struct Scene {
    World world;
    std::vector<Body> bodies{};
    std::vector<JointPromise> joints{};
    std::optional<Mover> mover{};
    Promises promises{};
    /// What was drawn, in a few words.
    std::string kind{};
    /// The fastest that anything is started or told to turn, in rad/s.
    float spin = 0;
    /// How far the bodies reach, in metres.
    float reach = 0;
};

/// One line that says what is hard about a scene.
std::string describe(const Scene& scene);
/// Lists the bodies and joints.
void print_parts(const Scene& scene);

}  // namespace sabot::generated
