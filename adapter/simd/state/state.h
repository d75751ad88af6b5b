#pragma once

#include <array>
#include <set>
#include <vector>

#include "adapter/events.h"
#include "simd/state/bodies.h"
#include "simd/state/contacts.h"
#include "simd/state/islands.h"
#include "simd/state/joints.h"
#include "simd/state/links.h"
#include "simd/state/shapes.h"
#include "soft/soft_bodies.h"
#include "vehicles/wheels.h"

// Everything that affects a simulation's future, as plain data linked by ids: a copy of `State` is a
// snapshot.
//
// Records live in pools for as long as their owner. A step visits only the compact lists of what is
// awake (bodies, pairs, contacts and joints), so what sleeps costs nothing. Whatever grows with the world is
// in a Pool or a TrackedArray, so it costs a snapshot nothing either.

namespace sabot::adapter::simd {

struct State {
    Settings settings;
    std::uint64_t step_count = 0;
    /// The time over which the manifolds' impulses acted.
    float impulse_duration = 0;
    /// Of the step under way, this one included.
    int substeps_left = 1;

    Pool<Body> bodies;
    TrackedArray<BodyNode> nodes;
    TrackedArray<LastMove> last_moves;
    Pool<Dynamics> dynamics;
    /// By body. That of a body that is not dynamic means nothing.
    TrackedArray<std::uint32_t> dynamics_ids;
    /// By body, as far as the last that has been given one.
    TrackedArray<core::Pose> targets;
    /// Those whose detection is not discrete.
    std::uint32_t continuous_body_count = 0;

    Pool<Shape> shapes;
    TrackedArray<Mount> mounts;
    TrackedArray<PlacedShape> placed_shapes;
    /// How far each shape's surface can have moved in the last step.
    TrackedArray<float> shape_travel;
    /// The shapes whose pairs the broad phase has yet to look for. They may have died since.
    IdSet unsearched_shapes;
    /// Flags of `Report`, and the number of shapes that want collision Stay events.
    TrackedArray<std::uint8_t> shape_reports;
    std::uint32_t stay_listener_count = 0;
    /// Each in both orders.
    std::set<std::pair<Owner, Owner>> ignored_pairs;

    Pool<Pair> pairs;
    KeySet pair_keys;
    /// The first stays blank, for the solver's spare lanes.
    Pool<Manifold> manifolds;
    Pool<Joint> joints;
    Pool<Island> islands;
    /// One that is not in use has no links.
    Pool<Articulation> articulations;
    /// By body. It may be shorter than the bodies.
    TrackedArray<LinkPlace> link_places;

    Wheels wheels;
    SoftBodies soft_bodies;

    /// Starts with the static body.
    std::vector<BodyId> awake_bodies;
    std::vector<AwakePair> awake_pairs;
    std::vector<AwakeContact> awake_contacts;
    /// Only during a step, in the order of the manifolds.
    std::vector<ManifoldDrive> drives;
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

    LinkPlace link_place(BodyId id) const { return id < link_places.size() ? link_places[id] : LinkPlace{}; }
    Dynamics& dynamics_of(BodyId id) { return dynamics[std::as_const(dynamics_ids)[id]]; }
    const QueuedMotion& queue_of(BodyId id) const {
        static constexpr QueuedMotion nothing{};
        return bodies[id].has_queue ? dynamics[dynamics_ids[id]].queue : nothing;
    }
    bool is_awake(BodyId id) const { return nodes[id].awake_index != 0; }
    bool is_sleeping(BodyId id) const {
        return nodes.at(id).awake_index == 0 || bodies.at(id).asked_to_sleep;
    }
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

}  // namespace sabot::adapter::simd
