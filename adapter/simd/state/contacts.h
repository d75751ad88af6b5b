#pragma once

#include <algorithm>
#include <span>

#include "containers/containers.h"
#include "modification/contact_drive.h"

namespace sabot::adapter::simd {

using PairId = std::uint32_t;
using ManifoldId = std::uint32_t;

/// Two shapes whose roomy bounds have met. Unless one is a trigger, the first is on a dynamic body.
struct Pair {
    std::array<ShapeId, 2> shapes{none, none};
    std::array<Links, 2> in_shape;
    /// None unless the shapes touch.
    ManifoldId first_manifold = none;
    /// In `State::awake_pairs`.
    std::uint32_t awake_index = none;
    /// In `State::trigger_overlaps`.
    std::uint32_t overlap_index = none;
    /// Whether its last event was an Enter or a Stay, reported or not.
    bool entered = false;
    bool trigger = false;
    /// Trigger pairs only: what the last test found, and whether another is due although no body is awake.
    bool overlapping = false;
    bool stale = false;
    NearestCorners nearest_corners;
};

/// A pair with an awake body.
struct AwakePair {
    PairId pair = none;
    std::array<ShapeId, 2> shapes{};
    /// How much farther the shapes may move before they have to be tested again.
    float slack = 0;
};

/// A patch of contact, with the impulses that start the next step's solver. It is laid out in rows of four
/// floats, which the solver transposes into SIMD lanes.
struct alignas(16) Manifold {
    /// From the pair's first shape toward its second.
    Vector3 normal{0, 1, 0};
    /// Of the thinner shape. Tolerances follow it.
    float thickness = 1;

    float static_friction = 0;
    float dynamic_friction = 0;
    float bounciness = 0;
    float rolling_friction = 0;

    /// Impulses act on the second body. These and the next are of the last substep.
    Vector3 friction_impulse{};
    float twist_impulse = 0;
    std::array<float, Patch::max_points> impulses{};
    std::array<float, Patch::max_points> step_impulses{};

    int point_count = 0;
    ManifoldId next = none;
    /// In `State::awake_contacts`.
    std::uint32_t awake_index = none;
    /// Only during a step: a bit for each point that must part at the speed of `rebound`.
    std::uint8_t bouncing_points = 0;
    /// Whether `creep` counts.
    bool creeps = false;
    /// Only during a step: whether it is in `State::drives`.
    bool has_drive = false;

    /// Positions are relative to the first body's centre of mass. Unused points are all zero.
    alignas(16) std::array<ContactPoint, Patch::max_points> points;

    Vector3 rolling_impulse{};
    float max_push_speed = 0;
    /// How far friction has let the first body slip over the second, which carries it.
    Vector3 creep{};
    float rebound = 0;

    void transfer(auto& archive) {
        archive(normal, thickness, static_friction, dynamic_friction, bounciness, rolling_friction,
                friction_impulse, twist_impulse, impulses, step_impulses, point_count, next, awake_index,
                creeps, points, rolling_impulse, max_push_speed, creep);
    }
};

struct ManifoldDrive {
    ManifoldId manifold = none;
    ContactDrive drive;
};

/// For a manifold that has one.
inline const ContactDrive& drive_of(std::span<const ManifoldDrive> drives, ManifoldId id) {
    return std::ranges::lower_bound(drives, id, {}, &ManifoldDrive::manifold)->drive;
}

/// Contacts of one colour share no dynamic body, so they can be solved side by side.
namespace colour {
/// Contacts with static and kinematic bodies take the last colours: what is solved last holds best.
constexpr int first_fixed = 48;
constexpr int count = 64;
/// For contacts of a body that has used up every colour.
constexpr int overflow = count;
constexpr int fixed_overflow = count + 1;
constexpr bool is_fixed(int colour) { return colour >= first_fixed && colour != overflow; }
}  // namespace colour

/// A manifold between awake bodies, as the solver's schedule sees it.
struct AwakeContact {
    ManifoldId manifold = none;
    std::array<BodyId, 2> bodies{};
    std::uint8_t colour = 0;
    std::uint8_t point_count = 0;
    /// Copies from the manifold, which spare most steps a look at it.
    bool bouncy = false;
    bool creeps = false;
};

}  // namespace sabot::adapter::simd
