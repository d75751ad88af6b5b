// Carrying on from another back end. Only the pairs that touched there are looked at, so the cost follows
// the size of the handover. The next step finds the rest.

#include <algorithm>
#include <unordered_map>

#include "simd/backend/simd_backend.h"
#include "simd/graph/filter.h"
#include "simd/graph/pair_events.h"
#include "simd/graph/pairs.h"
#include "threads/float_mode.h"

namespace sabot::adapter::simd {
namespace {

using ShapePair = std::array<ShapeId, 2>;

void take_over_bodies(State& state, std::span<const Handover::Body> bodies) {
    for (const Handover::Body& given : bodies) {
        Body& body = state.bodies[given.id];
        body.velocity = given.velocity;
        body.sleep_countdown = core::clamped(given.sleep_countdown.value_or(time_to_sleep), 0, time_to_sleep);
        if (!given.soft_load) continue;
        state.soft_couplings.push_back(
            {given.id, body.owner, {body.center, body.pose.rotation}, *given.soft_load, {}, {}});
    }
    std::ranges::sort(state.soft_couplings, {}, &SoftCoupling::body);
}

void add_pending_exit(State& state, const Touch& touch, Phase phase) {
    const auto [lesser, greater] = std::minmax(touch.owners[0], touch.owners[1]);
    state.pending_exits.push_back({.owners = {lesser, greater}, .trigger = touch.trigger, .phase = phase});
}

/// The shapes of the touches that can go on. The others end.
std::vector<ShapePair> lasting_touches(State& state, std::span<const Touch> touches) {
    std::unordered_map<Owner, ShapeId> shapes;
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (state.shapes[id].alive) shapes.emplace(state.shapes[id].definition.owner, id);
    }
    std::vector<ShapePair> lasting;
    for (const Touch& touch : touches) {
        const auto a = shapes.find(touch.owners[0]);
        const auto b = shapes.find(touch.owners[1]);
        if (a == shapes.end() || b == shapes.end()) {
            add_pending_exit(state, touch, Phase::Removed);
        } else if (!may_collide(state, a->second, b->second) ||
                   involves_trigger(state, a->second, b->second) != touch.trigger) {
            add_pending_exit(state, touch, Phase::Exit);
        } else {
            lasting.push_back({std::min(a->second, b->second), std::max(a->second, b->second)});
        }
    }
    return lasting;
}

void create_missing_pairs(State& state, std::span<const ShapePair> pairs) {
    for (const auto [a, b] : pairs) {
        if (!state.pair_keys.contains(pair_key(a, b))) create_pair(state, a, b);
    }
}

}  // namespace

Touches SimdBackend::touches() const {
    const State& state = simulation_.state;
    Touches all;
    for (PairId id = 0; id < state.pairs.extent(); ++id) {
        const Pair& pair = state.pairs[id];
        if (!pair.entered) continue;
        all.entered.push_back({{shape(pair.shapes[0]).owner, shape(pair.shapes[1]).owner}, pair.trigger});
    }
    for (const Event& exit : state.pending_exits)
        all.ended.push_back({{exit.owners, exit.trigger}, exit.phase == Phase::Removed});
    return all;
}

void SimdBackend::take_over(const Handover& handover) {
    const ScopedFloatMode float_mode;
    State& state = simulation_.state;
    take_over_bodies(state, handover.bodies);
    for (const auto& [id, acceleration] : handover.roots)
        state.articulations[id].root_acceleration = acceleration;
    for (const auto& [id, load, twist] : handover.joints) {
        state.joints[id].load = load;
        state.joints[id].twist = twist;
    }
    for (ShapeId id = 0; id < state.shapes.extent(); ++id)
        state.shapes[id].established = state.shapes[id].alive;
    for (const ShapeId id : handover.displaced_shapes) state.shapes[id].displaced = true;
    for (const auto& [touch, removed] : handover.touches.ended)
        add_pending_exit(state, touch, removed ? Phase::Removed : Phase::Exit);

    state.wheels.tie_to_their_ground(*this);

    // Contacts join the islands, and let a sleeper notice that its support goes.
    const std::vector<ShapePair> touching = lasting_touches(state, handover.touches.entered);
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
