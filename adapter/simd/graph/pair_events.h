#pragma once

#include "events/event_log.h"
#include "simd/state/state.h"

// What a pair remembers of its events.

namespace sabot::adapter::simd {

inline bool is_wanted(const State& state, const Pair& pair, Phase phase) {
    return is_reported(state.shape_reports[pair.shapes[0]] | state.shape_reports[pair.shapes[1]],
                       pair.trigger, phase);
}

inline Owner owner_of(const State& state, const Pair& pair, int side) {
    return state.shapes[pair.shapes[side]].definition.owner;
}

/// With no points.
Event bare_event(const State& state, const Pair& pair, Phase phase);
/// Notes that its last event was an Enter or an Exit.
void set_entered(State& state, PairId id, bool entered);
/// Call before destroying a pair.
void record_end_of_pair(State& state, PairId id, Phase farewell);

}  // namespace sabot::adapter::simd
