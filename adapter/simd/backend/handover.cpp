// Carrying on from another back end. Only the pairs that touched there are looked at, so the cost follows
// the size of the handover. The next step finds the rest.

#include <algorithm>

#include "events/touches.h"
#include "simd/backend/simd_backend.h"
#include "simd/graph/filter.h"
#include "simd/graph/pair_events.h"
#include "simd/graph/pairs.h"
#include "threads/float_mode.h"

namespace sabot::adapter::simd {
namespace {

void take_over_bodies(State& state, std::span<const Handover::Body> bodies) {
    for (const Handover::Body& given : bodies) {
        Body& body = state.bodies[given.id];
        body.velocity = given.velocity;
        body.sleep_countdown = core::clamped(given.sleep_countdown.value_or(time_to_sleep), 0, time_to_sleep);
    }
}

void create_missing_pairs(State& state, std::span<const ShapePair> pairs) {
    for (const auto [a, b] : pairs) {
        if (!state.pair_keys.contains(pair_key(a, b))) create_pair(state, a, b);
    }
}

}  // namespace

Touches SimdBackend::touches() const { return touches_of(simulation_.state); }

std::vector<EventPoint> SimdBackend::contact_points() const {
    const State& state = simulation_.state;
    std::vector<EventPoint> points;
    for (PairId pair_id = 0; pair_id < state.pairs.extent(); ++pair_id) {
        const Pair& pair = state.pairs[pair_id];
        if (!pair.entered || pair.trigger) continue;
        const Vector3 center = state.bodies[state.bodies_of(pair)[0]].center;
        for (ManifoldId id = pair.first_manifold; id != none; id = state.manifolds[id].next) {
            const Manifold& manifold = state.manifolds[id];
            for (int i = 0; i < manifold.point_count; ++i) {
                const ContactPoint& point = manifold.points[i];
                points.push_back(
                    {center + point.position, manifold.normal, point.separation, manifold.step_impulses[i]});
            }
        }
    }
    return points;
}

void SimdBackend::take_over(const Handover& handover) {
    const ScopedFloatMode float_mode;
    State& state = simulation_.state;
    take_over_bodies(state, handover.bodies);
    state.soft_bodies.take_over(*this, handover.bodies);
    for (const auto& [id, acceleration] : handover.roots)
        state.articulations[id].root_acceleration = acceleration;
    for (const auto& [id, load, twist] : handover.joints) {
        state.joints[id].load = load;
        state.joints[id].twist = twist;
    }
    for (ShapeId id = 0; id < state.shapes.extent(); ++id)
        state.shapes[id].established = state.shapes[id].alive;
    for (const ShapeId id : handover.displaced_shapes) state.shapes[id].displaced = true;

    state.wheels.tie_to_their_ground(*this);

    // Contacts join the islands, and let a sleeper notice that its support goes.
    const std::vector<ShapePair> touching = take_over_touches(
        state, handover.touches, [&](ShapeId a, ShapeId b) { return may_collide(state, a, b); });
    create_missing_pairs(state, touching);
    contact_finder_.update_manifolds(simulation_, false);
    simulation_.threads.rest();
    // That has dropped the pairs that are far apart by now, which still owe an Exit.
    create_missing_pairs(state, touching);

    const auto put_sleepers_to_sleep = [&] {
        for (const Handover::Body& body : handover.bodies) {
            if (body.asleep) sleep(body.id);
        }
    };
    put_sleepers_to_sleep();
    sleeper_.grant_requests(state);
    // Those that touch awake bodies were refused. As before, it is for the next step to wake them.
    put_sleepers_to_sleep();

    state.unsettled_pairs.clear();
    for (PairId id = 0; id < state.pairs.extent(); ++id) {
        const Pair& pair = state.pairs[id];
        if (pair.shapes[0] == none) continue;
        set_entered(state, id, true);
        if (pair.trigger || pair.awake_index != none) state.unsettled_pairs.push_back(id);
    }
}

}  // namespace sabot::adapter::simd
