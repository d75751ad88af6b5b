#include "simd/events/event_recorder.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "simd/graph/pair_events.h"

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

void EventRecorder::begin_step() {
    unsorted_.clear();
    points_.clear();
}

void EventRecorder::record(State& state, std::span<const Motion> motions, std::span<const Impact> impacts) {
    motions_ = motions;
    unsorted_.insert(unsorted_.end(), state.pending_exits.begin(), state.pending_exits.end());
    state.pending_exits.clear();
    record_stays(state);
    settle_pairs(state);
    for (const Impact& impact : impacts) {
        Pair& pair = state.pairs[impact.pair];
        add(state, pair, std::exchange(pair.entered, true) ? Phase::Stay : Phase::Enter, &impact);
        state.unsettled_pairs.push_back(impact.pair);
    }
}

void EventRecorder::record_stays(const State& state) {
    for (const PairId id : state.trigger_overlaps) {
        if (state.pairs[id].overlapping) add(state, state.pairs[id], Phase::Stay);
    }
    if (state.stay_listener_count == 0) return;
    for (const AwakePair& awake : state.awake_pairs) {
        if (((state.shape_reports[awake.shapes[0]] | state.shape_reports[awake.shapes[1]]) &
             ReportCollisionStay) == 0)
            continue;
        const Pair& pair = state.pairs[awake.pair];
        if (pair.entered && !pair.trigger && state.is_awake(state.bodies_of(pair)[0]) &&
            is_in_contact(state, pair))
            add(state, pair, Phase::Stay);
    }
}

void EventRecorder::settle_pairs(State& state) {
    std::vector<PairId>& pairs = state.unsettled_pairs;
    for (const PairId id : pairs) {
        const Pair& pair = state.pairs[id];
        if (pair.entered == is_in_contact(state, pair)) continue;
        set_entered(state, id, !pair.entered);
        add(state, pair, pair.entered ? Phase::Enter : Phase::Exit);
    }
    pairs.clear();
}

void EventRecorder::add(const State& state, const Pair& pair, Phase phase, const Impact* impact) {
    if (!is_wanted(state, pair, phase)) return;
    Event& event = unsorted_.emplace_back(bare_event(state, pair, phase));
    if (pair.trigger) return;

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

    event.first_point = static_cast<std::uint32_t>(points_.size());
    if (impact != nullptr) points_.emplace_back(impact->point).normal *= side;
    for (ManifoldId id = pair.first_manifold; id != none && impact == nullptr;
         id = state.manifolds[id].next) {
        const Manifold& manifold = state.manifolds[id];
        for (int i = 0; i < manifold.point_count; ++i) {
            const ContactPoint& point = manifold.points[i];
            points_.push_back({state.bodies[a].center + point.position, manifold.normal * side,
                               point.separation, manifold.step_impulses[i]});
        }
    }
    event.point_count = static_cast<std::uint32_t>(points_.size()) - event.first_point;
}

void EventRecorder::end_step() {
    order_.resize(unsorted_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::sort(order_, {}, [&](std::uint32_t i) {
        const Event& event = unsorted_[i];
        return std::tuple(!event.trigger, event.owners[0], event.owners[1], i);
    });

    events_.clear();
    for (const std::uint32_t i : order_) {
        const Event& event = unsorted_[i];
        const Event* last = events_.empty() ? nullptr : &events_.back();
        if (event.phase == Phase::Stay && last != nullptr && last->owners == event.owners &&
            last->trigger == event.trigger && last->phase <= Phase::Stay) {
            add_impulses(event, *last);
        } else {
            events_.push_back(event);
        }
    }
}

void EventRecorder::add_impulses(const Event& from, const Event& to) {
    const std::span targets = std::span(points_).subspan(to.first_point, to.point_count);
    for (const EventPoint& point : std::span(points_).subspan(from.first_point, from.point_count)) {
        const auto distance = [&](const EventPoint& other) {
            return sqr_magnitude(other.position - point.position);
        };
        std::ranges::min_element(targets, {}, distance)->impulse += point.impulse;
    }
}

}  // namespace sabot::adapter::simd
