#pragma once

#include "adapter/joints.h"
#include "containers/containers.h"
#include "dynamics/sleep.h"

namespace sabot::adapter::simd {

using IslandId = std::uint32_t;

struct alignas(64) Body {
    core::Pose pose;
    /// Of mass, in the world.
    Vector3 center;
    Velocity velocity;

    BodyParameters parameters;
    MassProperties mass;
    /// One over the square root of each principal moment; zero where the body cannot turn.
    Vector3 root_inverse_inertia{1, 1, 1};
    float inverse_mass = 1;
    ShapeId first_shape = none;
    std::uint32_t owner = 0;

    float sleep_countdown = time_to_sleep;

    bool alive = false;
    /// Whether it has anything in its `Dynamics::queue`, and in `State::targets`.
    bool has_queue = false;
    bool has_target = false;
    /// Put to sleep by the user; the next step decides whether its neighbours allow that.
    bool asked_to_sleep = false;
};

static_assert(sizeof(Body) == 192, "One more field would cost every body a fourth cache line");

/// What only a dynamic body has.
struct Dynamics {
    /// What the next step is to add to its velocity.
    QueuedMotion queue;
    /// Its velocities, summed over the second half of its countdown to sleep.
    Velocity drift;
};

/// What the last step did to a body. All zero for one that is not awake.
struct LastMove {
    /// Says that the body's pairs are to go by the whole travel of its shapes.
    static constexpr float unknown_angle = core::infinity;

    /// Of mass: where it has come to, and by what.
    Vector3 center;
    Vector3 shift;
    Vector3 turn;
    /// The length of `turn`.
    float angle = 0;
};

/// How much work the solver spends on a body and all that is tied to it.
enum class Effort : std::uint8_t { Plain, TwiceTheSubsteps, FourTimesTheSubsteps, Direct };

/// The effort that a body's contacts and joints have lately needed.
struct Demand {
    Effort effort = Effort::Plain;
    /// What it needs even in a group too large to be spoiled.
    Effort least_effort = Effort::Plain;
    /// Until both go down by one.
    float time_left = 0;
};

/// A body's place in the graph of contacts.
struct BodyNode {
    /// In `State::awake_bodies`. Bodies that are not awake share the static body's zero.
    std::uint32_t awake_index = 0;
    /// Dynamic bodies only.
    IslandId island = none;
    Links in_island;
    /// One bit for each colour that a contact of this body has.
    std::uint64_t colours = 0;
    /// Its touching pairs and its joints.
    std::uint32_t bond_count = 0;
    JointId first_joint = none;
    Demand demand{};
    /// For how long it has been slow, and left alone, without falling asleep.
    float lingering = 0;
    /// A copy of its parameter, which spares the search for demands a look at every body.
    std::uint8_t solver_iterations = 0;
    /// For so many more inspections it is taken to be in the crowd where it was last found.
    std::uint8_t crowded = 0;

    bool is_lingering() const { return lingering > 3; }
};

}  // namespace sabot::adapter::simd
