#pragma once

#include "adapter/articulations.h"
#include "adapter/events.h"
#include "bullet/state/joints.h"
#include "dynamics/filter.h"
#include "dynamics/sleep.h"
#include "narrowphase/collide.h"
#include "soft/soft_bodies.h"
#include "vehicles/wheels.h"

// Everything that affects the simulation's future, as plain data: a copy of `State` is a snapshot. Bullet's
// objects are kept in line with it, and a step goes through it in the order of ids.

namespace sabot::adapter::bullet {

using PairId = std::uint32_t;

struct Body {
    core::Pose pose;
    /// Of mass, in the world.
    Vector3 center;
    Velocity velocity;
    BodyParameters parameters;
    MassProperties mass;
    QueuedMotion queue;
    std::optional<core::Pose> target;
    std::uint32_t owner = 0;

    float sleep_countdown = time_to_sleep;
    Velocity drift;
    /// Put to sleep by the user; the next step decides whether its neighbours allow that.
    bool asked_to_sleep = false;
    bool awake = false;
    bool alive = false;
};

struct Shape {
    ShapeDefinition definition;
    /// What the broad phase knows: its bounds with room to move.
    Bounds roomy_bounds;
    std::uint8_t reports = 0;
    bool alive = false;
    /// Whether it has been through a step. Only then can moving it disturb anything.
    bool established = false;
    /// An established static shape that was edited since the last step.
    bool displaced = false;
};

struct LoadedPoint {
    /// Midway between the surfaces, on world axes, relative to the first shape's position.
    Vector3 position;
    float separation = 0;
    /// On the second body, in the last substep. They start the next one's solver.
    float impulse = 0;
    Vector3 friction_impulse;
    /// What `Blows` gave it besides, which starts nothing.
    float blow = 0;
};

/// What one btPersistentManifold holds.
struct Contact {
    /// From the pair's first shape toward its second.
    Vector3 normal;
    int count = 0;
    std::array<LoadedPoint, Patch::max_points> points;
};

/// Two shapes that may collide and whose roomy bounds overlap. Unless one is a trigger, the first is on a
/// dynamic body.
struct Pair {
    std::array<ShapeId, 2> shapes{none, none};
    /// Empty unless the shapes touch.
    std::vector<Contact> contacts;
    bool trigger = false;
    bool overlapping = false;
    /// Whether a test is due even if no body is awake.
    bool stale = true;
    /// Whether its last event was an Enter or a Stay, reported or not.
    bool entered = false;

    bool alive() const { return shapes[0] != none; }
};

struct State {
    Settings settings;
    /// The time over which the contacts' impulses acted.
    float impulse_duration = 0;
    Pool<Body> bodies;
    Pool<Shape> shapes;
    Pool<Pair> pairs;
    IgnoredPairs ignored_pairs;
    /// The shapes whose pairs the broad phase has yet to look for. They may have died since.
    IdSet unsearched_shapes;
    /// Created or displaced since the last step. The ids may have died or been reused.
    std::vector<ShapeId> edited_shapes;
    /// Of pairs that were destroyed since the last step.
    std::vector<Event> pending_exits;
    Pool<Joint> joints;
    std::uint64_t links_so_far = 0;
    Pool<Articulation> articulations;
    Wheels wheels;
    SoftBodies soft_bodies;

    bool is_sleeping(BodyId id) const {
        const Body& body = bodies.at(id);
        return !body.awake || body.asked_to_sleep;
    }
    bool is_dynamic(BodyId id) const { return bodies[id].alive && !bodies[id].parameters.kinematic; }
    bool is_awake(const Pair& pair) const {
        const auto [a, b] = bodies_of(pair);
        return bodies[a].awake || bodies[b].awake;
    }
    std::array<BodyId, 2> bodies_of(const Pair& pair) const {
        return {shapes[pair.shapes[0]].definition.body, shapes[pair.shapes[1]].definition.body};
    }
};

}  // namespace sabot::adapter::bullet
