#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sabot/math.h"

// What every engine is asked to simulate, in data that favours none of them.

namespace sabot::bench {

constexpr float time_step = 0.02F;
constexpr Vector3 gravity{0, -9.81F, 0};
constexpr float friction = 0.6F;
constexpr float body_mass = 1;
constexpr float angular_damping = 0.05F;
constexpr float ray_length = 40;
/// In degrees.
constexpr float swing_limit = 45;
constexpr float twist_limit = 20;
constexpr float motor_torque = 200;

/// A solid about its body's origin.
struct Shape {
    enum class Kind : std::uint8_t { Sphere, Box, Capsule, Hull };

    Kind kind = Kind::Sphere;
    float radius = 0;
    /// Of a capsule, along Y and with its caps.
    float height = 0;
    /// Of a box.
    Vector3 size{};
    /// Of a hull.
    std::vector<Vector3> points{};
};

struct Body {
    /// An index into the scene's shapes.
    int shape = 0;
    Vector3 position;
    Quaternion rotation;
    Vector3 velocity{};
    float mass = body_mass;
    bool kinematic = false;
};

/// How a kinematic body is moved from where it began: it turns about a pivot, and sways.
struct Route {
    int body = 0;
    Vector3 pivot;
    /// In radians per second.
    Vector3 spin;
    /// Times the sine of the time.
    Vector3 sway;
};

/// A character with Unity's defaults, which walks in a circle and is pressed down as fast.
struct Walker {
    static constexpr float radius = 0.5F;
    static constexpr float height = 2;
    static constexpr float skin_width = 0.08F;
    static constexpr float step_offset = 0.3F;

    Vector3 position;
    float speed = 0;
    /// In radians, and radians per second.
    float heading = 0;
    float turn_rate = 0;
};

/// A further shape on a body.
struct Part {
    int shape = 0;
    Vector3 center;
};

/// A static mesh. Three indices make a triangle, whose front is where cross(b - a, c - a) points.
struct Terrain {
    std::vector<Vector3> vertices;
    std::vector<std::uint32_t> indices;
};

/// A square of heights about the origin, row by row along X.
struct HeightGrid {
    /// Heights are multiples of this, because PhysX keeps them in 16 bits.
    static constexpr float quantum = 1.F / 8192;

    int side = 0;
    float cell = 0;
    std::vector<float> heights{};

    Vector3 corner() const { return Vector3{-0.5F, 0, -0.5F} * (cell * static_cast<float>(side - 1)); }
};

/// Pins a point of one body to a point of another, or of the world. The two bodies do not collide.
struct Pin {
    int body = 0;
    Vector3 anchor;
    std::optional<int> other;
    Vector3 other_anchor;
    /// Whether the bodies' Y axes keep within `swing_limit` of each other, and `twist_limit` about them.
    bool limited = false;
    /// Whether the bodies only turn about their X axes.
    bool hinged = false;
    /// Of a hinge, in radians per second, with a torque of up to `motor_torque`.
    float motor_speed = 0;
};

struct Ray {
    Vector3 origin;
    /// A unit vector.
    Vector3 direction;
};

/// A sphere, a capsule or a box to cast, or to test for overlaps.
struct ShapeQuery {
    int shape = 0;
    Vector3 position;
    Quaternion rotation;
    /// Of a cast. A unit vector.
    Vector3 direction{};
};

struct Scene {
    std::vector<Shape> shapes;
    std::vector<Body> bodies;
    /// Static boxes.
    std::vector<Bounds> walls;
    /// Static shapes.
    std::vector<Body> props;
    Terrain terrain;
    HeightGrid field;
    std::vector<Pin> joints;
    bool allow_sleep = false;

    /// Every body has these too.
    std::vector<Part> parts;
    /// Static boxes whose Enter and Exit events are delivered.
    std::vector<Bounds> triggers;
    float friction = bench::friction;
    float bounciness = 0;
    /// Whether bodies are swept against walls and each other.
    bool continuous = false;
    /// Before every step this many bodies, the oldest, are destroyed and created anew where they began.
    int respawns_per_step = 0;

    Vector3 gravity = bench::gravity;
    std::vector<Route> routes;
    std::vector<Walker> walkers;
    /// Whether every body is brought back to its first level velocity before every step.
    bool dragged = false;
    /// These bodies get `impulse` before every step.
    std::vector<int> pushed_bodies;
    Vector3 impulse;
    int untimed_steps = 0;
    /// If there are any of one of these three, they are what is timed, after all the steps.
    std::vector<Ray> rays;
    std::vector<ShapeQuery> casts;
    std::vector<ShapeQuery> overlaps;

    /// A body whose centre ends up below this height has gone through the floor.
    float floor_height = 0;
    /// How far out along X and Z the floor ends, where bodies may roll off it without being lost.
    std::optional<float> open_edge;
    /// The bodies that crown a stack.
    std::vector<int> top_bodies;

    std::size_t query_count() const { return rays.size() + casts.size() + overlaps.size(); }
};

struct BodyState {
    Vector3 position;
    Quaternion rotation;
    Vector3 velocity;
    bool awake = true;
};

}  // namespace sabot::bench
