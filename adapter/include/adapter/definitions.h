#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "adapter/geometry.h"
#include "core/geometry.h"

// The plain data that goes into and comes out of a Backend. The caller has validated every value.

namespace sabot::adapter {

/// Ids are reused after their owner is destroyed; the components above guard against stale ones.
using BodyId = std::uint32_t;
using ShapeId = std::uint32_t;

/// The caller's name for a shape. Events carry it, and may do so after the shape is gone.
using Owner = std::uint64_t;

/// The immovable body at the origin that carries every static shape.
constexpr BodyId static_body = 0;

struct Settings {
    Vector3 gravity{0, -9.81F, 0};
    float bounce_threshold = 2;
    /// Off, contacts of two or more points get twice Coulomb's friction, as in Unity.
    bool improved_patch_friction = true;
    /// Unity's position iterations. Bullet's solver iterates this often; ours takes two substeps per three.
    int solver_iterations = 6;
    /// Each step runs this many times from end to end, for a share of its time. Forces and targets are spread
    /// over them, and their events are merged.
    int substeps = 1;
    /// Bit j of row i is set if layers i and j pass through each other. Symmetric.
    std::array<std::uint32_t, 32> ignored_layers{};
};

/// Unity's collision detection modes, with its numbers.
enum class Detection : std::uint8_t { Discrete, Continuous, ContinuousDynamic, Speculative };

struct BodyParameters {
    bool kinematic = false;
    bool use_gravity = true;
    bool detect_collisions = true;
    /// Bits 0 to 2 lock motion along the world's X, Y and Z.
    std::uint8_t frozen_position = 0;
    /// Bits 0 to 2 lock rotation about the body's inertia axes.
    std::uint8_t frozen_rotation = 0;
    Detection detection = Detection::Discrete;
    float linear_damping = 0;
    float angular_damping = 0.05F;
    float max_linear_velocity = 1e16F;
    float max_angular_velocity = 50;
    float max_depenetration_velocity = 10;
    float sleep_threshold = 0.005F;
    /// Replaces the world's.
    std::optional<Vector3> gravity{};
    /// Zero for the world's.
    std::uint8_t solver_iterations = 0;
};

struct MassProperties {
    float mass = 1;
    /// In the body's frame.
    Vector3 center;
    /// Principal moments. Zero means infinite.
    Vector3 inertia{1, 1, 1};
    Quaternion inertia_rotation;
};

/// Of the centre of mass, on world axes. Also used for accelerations.
struct Velocity {
    Vector3 linear;
    Vector3 angular;
};

/// What the next step will add to a body's velocity: `acceleration` times its length, plus `kick`.
struct QueuedMotion {
    Velocity acceleration;
    Velocity kick;
};

/// In rising rank: a pair uses the higher of its two modes.
enum class Combine : std::uint8_t { Average, Minimum, Multiply, Maximum };

struct Surface {
    float static_friction = 0.6F;
    float dynamic_friction = 0.6F;
    float bounciness = 0;
    /// The torque that resists rolling is this length times the load. It combines like friction.
    float rolling_friction = 0;
    Combine friction_combine = Combine::Average;
    Combine bounce_combine = Combine::Average;

    friend bool operator==(const Surface&, const Surface&) = default;
};

/// A shape's exceptions to the layer matrix, its body's included.
struct LayerOverrides {
    std::uint32_t include = 0;
    std::uint32_t exclude = 0;
    int priority = 0;
    /// Shapes of different groups never meet, unless one group is zero.
    std::uint32_t group = 0;

    friend bool operator==(const LayerOverrides&, const LayerOverrides&) = default;
};

struct ShapeDefinition {
    BodyId body = static_body;
    Geometry geometry;
    /// In the body's frame.
    core::Pose pose;
    Surface surface{};
    float contact_offset = 0.01F;
    std::uint8_t layer = 0;
    bool trigger = false;
    LayerOverrides overrides{};
    Owner owner = 0;

    friend bool operator==(const ShapeDefinition&, const ShapeDefinition&) = default;
};

struct MovedBody {
    core::Pose pose;
    /// The caller's name for the body.
    std::uint32_t owner = 0;
};

/// What the last step did. Times are in seconds.
struct StepProfile {
    double wheels_and_soft_bodies = 0;
    double broad_phase = 0;
    double narrow_phase = 0;
    /// Contact bookkeeping, islands and sleep.
    double islands = 0;
    double solver = 0;
    /// Moving the bodies and their bounds.
    double integration = 0;
    int awake_bodies = 0;
    /// Among awake bodies: pairs of shapes that are near each other, and contact patches solved.
    int pairs = 0;
    int contacts = 0;
};

}  // namespace sabot::adapter
