#pragma once

#include <array>
#include <set>
#include <vector>

#include "adapter/articulations.h"
#include "adapter/events.h"
#include "adapter/joints.h"
#include "containers/containers.h"
#include "narrowphase/collide.h"

// Everything that affects a simulation's future, as plain data linked by ids: a copy of `State` is a
// snapshot. It is stored field by field, so new fields go last.
//
// Records live in pools for as long as their owner. A step visits only the compact lists of what is
// awake (bodies, pairs, contacts and joints), so what sleeps costs nothing.

namespace sabot::adapter {

using PairId = std::uint32_t;
using ManifoldId = std::uint32_t;
using IslandId = std::uint32_t;

/// How long a body must be calm before it may sleep, in seconds.
constexpr float time_to_sleep = 0.4F;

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
    /// Its velocities, summed over the second half of the countdown.
    Velocity drift;

    bool alive = false;
    /// Whether there is anything in its `BodyRequests`.
    bool has_queue = false;
    bool has_target = false;
    /// Put to sleep by the user; the next step decides whether its neighbours allow that.
    bool asked_to_sleep = false;
};

/// What the user wants of the next step.
struct BodyRequests {
    QueuedMotion queue;
    core::Pose target;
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

struct Shape {
    ShapeDefinition definition;
    PairId first_pair = none;
    bool alive = false;
    /// Whether it has been through a step. Only then can moving it disturb anything.
    bool established = false;
    bool displaced = false;
};

/// What it takes to carry a shape along with its body.
struct alignas(64) Mount {
    core::Pose pose;
    /// What the broad phase knows: its bounds with room to move.
    Bounds roomy_bounds;
    /// How far a radian of the body's rotation can move its surface.
    float lever = 0;
    Links in_body;
};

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

    /// Positions are relative to the first body's centre of mass. Unused points are all zero.
    alignas(16) std::array<ContactPoint, Patch::max_points> points;

    Vector3 rolling_impulse{};
    float max_push_speed = 0;
    /// How far friction has let the first body slip over the second, which carries it.
    Vector3 creep{};
    float rebound = 0;

    void transfer(auto& archive) {
        archive(normal, max_push_speed, static_friction, dynamic_friction, bounciness, rolling_friction,
                friction_impulse, twist_impulse, impulses, step_impulses, point_count, next, awake_index,
                points, rolling_impulse, thickness, creeps, creep);
    }
};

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

struct alignas(64) Joint {
    static constexpr int max_rows = 16;

    /// Whether it is a ball joint at heart, with all three linear freedoms locked, and how many rows it has
    /// besides.
    bool has_ball = false;
    std::uint8_t row_count = 0;
    bool alive = false;
    /// Whether it is on its bodies' lists, and so acts.
    bool linked = false;
    /// In `State::awake_joints`.
    std::uint32_t awake_index = none;
    /// Of the last substep, like `row_impulses`.
    Vector3 ball_impulse;
    JointLoad load;
    /// Not saved. The substep solver notes the distance that it has left between a ball's anchors, and the
    /// `shorter_length_of` the joint to judge that by.
    float gap = 0;
    float length = 1;
    JointDefinition definition;
    /// As of the last step, to tell half a turn one way from half a turn the other.
    float twist = 0;
    std::array<Links, 2> in_body;
    std::array<float, max_rows> row_impulses{};

    void transfer(auto& archive) {
        archive(has_ball, row_count, alive, linked, awake_index, ball_impulse, load, definition, twist,
                in_body, row_impulses);
    }
    void forget_impulses() {
        ball_impulse = {};
        row_impulses = {};
    }
    int side_of(BodyId body) const { return definition.bodies[0] == body ? 0 : 1; }
};

/// The most energy that an island should have, unless something drives it.
struct EnergyCeiling {
    double total = 0;
    /// Zero until the ceiling is known.
    double most_kinetic = 0;
    /// The steps in which it was last looked at, and is to be next.
    std::uint64_t last_step = 0;
    std::uint64_t next_step = 0;
};

/// Dynamic bodies that sleep and wake together. Touching merges islands at once; parting splits them only
/// when that might let some of the bodies sleep.
struct Island {
    BodyId first_body = none;
    std::uint32_t body_count = 0;
    bool may_have_parted = false;
    /// The last step in which one of its bodies was not ready to sleep.
    std::uint64_t restless_in_step = 0;
    std::uint64_t next_split_step = 0;
    EnergyCeiling energy{};
};

/// Which link a body is, if any.
struct LinkPlace {
    ArticulationId articulation = none;
    std::uint32_t link = 0;
};

struct State {
    Settings settings;
    std::uint64_t step_count = 0;
    /// The time over which the manifolds' impulses acted.
    float impulse_duration = 0;
    /// Of the step under way, this one included.
    int substeps_left = 1;

    Pool<Body> bodies;
    std::vector<BodyRequests> requests;
    std::vector<BodyNode> nodes;
    /// Those whose detection is not discrete.
    std::uint32_t continuous_body_count = 0;

    Pool<Shape> shapes;
    std::vector<Mount> mounts;
    std::vector<PlacedShape> placed_shapes;
    /// How far each shape's surface can have moved in the last step.
    std::vector<float> shape_travel;
    /// The searches for pairs so far, and by shape the one that is to look at it or last did.
    std::uint32_t search_count = 0;
    std::vector<std::uint32_t> search_due;
    /// Flags of `Report`, and the number of shapes that want collision Stay events.
    std::vector<std::uint8_t> shape_reports;
    std::uint32_t stay_listener_count = 0;
    /// Each in both orders.
    std::set<std::pair<Owner, Owner>> ignored_pairs;

    Pool<Pair> pairs;
    KeySet pair_keys;
    /// The first stays blank, for the solver's spare lanes.
    Pool<Manifold> manifolds;
    Pool<Joint> joints;
    Pool<Island> islands;

    /// Starts with the static body.
    std::vector<BodyId> awake_bodies;
    std::vector<AwakePair> awake_pairs;
    std::vector<AwakeContact> awake_contacts;
    /// Whether the awake bodies or contacts have changed since the solver last ordered them.
    bool graph_changed = true;
    std::vector<JointId> awake_joints;
    /// The same for the awake bodies or joints.
    bool joint_graph_changed = true;

    /// Edits that the next step follows up. The ids may have died or been reused since.
    std::vector<BodyId> driven_bodies;
    std::vector<BodyId> sleep_requests;
    std::vector<ShapeId> edited_shapes;
    std::vector<PairId> stale_triggers;
    /// Pairs that may have an Enter or an Exit coming.
    std::vector<PairId> unsettled_pairs;
    /// Those of pairs that were destroyed.
    std::vector<Event> pending_exits;
    /// Entered trigger pairs, which send Stay even while asleep.
    std::vector<PairId> trigger_overlaps;

    /// One that is not in use has no links.
    Pool<Articulation> articulations;
    /// By body. It may be shorter than the bodies.
    std::vector<LinkPlace> link_places;

    LinkPlace link_place(BodyId id) const { return id < link_places.size() ? link_places[id] : LinkPlace{}; }
    bool is_awake(BodyId id) const { return nodes[id].awake_index != 0; }
    bool is_dynamic(BodyId id) const { return nodes[id].island != none; }
    std::array<BodyId, 2> bodies_of(const Pair& pair) const {
        return {placed_shapes[pair.shapes[0]].body, placed_shapes[pair.shapes[1]].body};
    }
};

// The visitors below may destroy what they are given.

template <class Visit>
void for_shapes_of_body(const State& state, BodyId body, const Visit& visit) {
    for (ShapeId id = state.bodies[body].first_shape; id != none;) {
        visit(std::exchange(id, state.mounts[id].in_body.next));
    }
}

template <class Visit>
void for_pairs_of_shape(const State& state, ShapeId shape, const Visit& visit) {
    for (PairId id = state.shapes[shape].first_pair; id != none;) {
        const Pair& pair = state.pairs[id];
        visit(std::exchange(id, pair.in_shape[pair.shapes[0] == shape ? 0 : 1].next));
    }
}

template <class Visit>
void for_pairs_of_body(const State& state, BodyId body, const Visit& visit) {
    for_shapes_of_body(state, body, [&](ShapeId shape) { for_pairs_of_shape(state, shape, visit); });
}

template <class Visit>
void for_joints_of_body(const State& state, BodyId body, const Visit& visit) {
    for (JointId id = state.nodes[body].first_joint; id != none;) {
        const Joint& joint = state.joints[id];
        visit(std::exchange(id, joint.in_body[joint.side_of(body)].next));
    }
}

template <class Visit>
void for_bodies_of_island(const State& state, IslandId island, const Visit& visit) {
    for (BodyId id = state.islands[island].first_body; id != none;) {
        visit(std::exchange(id, state.nodes[id].in_island.next));
    }
}

}  // namespace sabot::adapter
