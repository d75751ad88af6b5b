#include "simd/events/event_recorder.h"

#include <algorithm>

#include "simd/graph/pair_events.h"
#include "threads/any_of.h"

namespace sabot::adapter::simd {
namespace {

bool is_speculative(const State& state, const Pair& pair) {
    return state.continuous_body_count > 0 && std::ranges::any_of(state.bodies_of(pair), [&](BodyId body) {
               return state.bodies[body].parameters.detection == Detection::Speculative;
           });
}

/// A speculative manifold may be far from touching.
bool is_in_contact(const State& state, const Pair& pair) {
    if (pair.trigger) return pair.overlapping;
    if (pair.first_manifold == none || !is_speculative(state, pair)) return pair.first_manifold != none;
    const float margin = state.placed_shapes[pair.shapes[0]].contact_offset +
                         state.placed_shapes[pair.shapes[1]].contact_offset;
    for (ManifoldId id = pair.first_manifold; id != none; id = state.manifolds[id].next) {
        const Manifold& manifold = state.manifolds[id];
        for (int i = 0; i < manifold.point_count; ++i) {
            if (manifold.step_impulses[i] > 0 || manifold.points[i].separation <= margin) return true;
        }
    }
    return false;
}

}  // namespace

void EventRecorder::record(State& state, ThreadPool& threads, std::span<const Motion> motions,
                           std::span<const Impact> impacts) {
    motions_ = motions;
    for (const Event& exit : state.pending_exits) log_.add(exit);
    state.pending_exits.clear();
    record_trigger_stays(state, threads);
    record_collision_stays(state);
    settle_pairs(state);
    for (const Impact& impact : impacts) {
        Pair& pair = state.pairs[impact.pair];
        const Phase phase = std::exchange(pair.entered, true) ? Phase::Stay : Phase::Enter;
        if (is_wanted(state, pair, Phase::Enter)) add(state, impact.pair, phase, &impact);
        state.unsettled_pairs.push_back(impact.pair);
    }
}

void EventRecorder::record_trigger_stays(const State& state, ThreadPool& threads) {
    const std::vector<PairId>& overlaps = state.trigger_overlaps;
    const auto is_due = [&](std::size_t i) {
        const Pair& pair = state.pairs[overlaps[i]];
        return pair.overlapping && is_wanted(state, pair, Phase::Stay);
    };
    if (!any_of(threads, overlaps.size(), is_due)) return;
    for (std::size_t i = 0; i < overlaps.size(); ++i) {
        if (is_due(i)) add(state, overlaps[i], Phase::Stay);
    }
}

void EventRecorder::record_collision_stays(const State& state) {
    const auto add_if_staying = [&](PairId id) {
        const Pair& pair = state.pairs[id];
        if (pair.entered && !pair.trigger && state.is_awake(state.bodies_of(pair)[0]) &&
            is_in_contact(state, pair))
            add(state, id, Phase::Stay);
    };
    for (const PairId id : log_.begin_substep()) {
        if (state.pairs[id].entered && !is_wanted(state, state.pairs[id], Phase::Stay)) add_if_staying(id);
    }
    if (state.stay_listener_count == 0) return;
    for (const AwakePair& awake : state.awake_pairs) {
        if (((state.shape_reports[awake.shapes[0]] | state.shape_reports[awake.shapes[1]]) &
             ReportCollisionStay) != 0)
            add_if_staying(awake.pair);
    }
}

void EventRecorder::settle_pairs(State& state) {
    std::vector<PairId>& pairs = state.unsettled_pairs;
    for (const PairId id : pairs) {
        const Pair& pair = state.pairs[id];
        if (pair.entered == is_in_contact(state, pair)) continue;
        set_entered(state, id, !pair.entered);
        const Phase phase = pair.entered ? Phase::Enter : Phase::Exit;
        if (is_wanted(state, pair, phase)) add(state, id, phase);
    }
    pairs.clear();
}

void EventRecorder::add(const State& state, PairId pair_id, Phase phase, const Impact* impact) {
    const Pair& pair = state.pairs[pair_id];
    Event& event = log_.add(bare_event(state, pair, phase));
    if (pair.trigger) return;
    if (phase == Phase::Enter) log_.note_enter(pair_id);

    const auto velocity_of = [&](BodyId id) {
        const Body& body = state.bodies[id];
        return body.has_target             ? motions_[state.nodes[id].awake_index].velocity.linear
               : body.parameters.kinematic ? Vector3{}
                                           : body.velocity.linear;
    };
    const auto [a, b] = state.bodies_of(pair);
    const float side = event.owners[0] == owner_of(state, pair, 0) ? 1.F : -1.F;
    event.relative_velocity = (velocity_of(b) - velocity_of(a)) * side;
    if (phase == Phase::Exit) return;

    if (impact != nullptr) {
        EventPoint point = impact->point;
        point.normal *= side;
        log_.add_point(point);
    }
    for (ManifoldId id = pair.first_manifold; id != none && impact == nullptr;
         id = state.manifolds[id].next) {
        const Manifold& manifold = state.manifolds[id];
        for (int i = 0; i < manifold.point_count; ++i) {
            const ContactPoint& point = manifold.points[i];
            log_.add_point({state.bodies[a].center + point.position, manifold.normal * side, point.separation,
                            manifold.step_impulses[i]});
        }
    }
}

}  // namespace sabot::adapter::simd
