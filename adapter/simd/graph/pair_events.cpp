#include "simd/graph/pair_events.h"

#include <algorithm>

namespace sabot::adapter::simd {

Event bare_event(const State& state, const Pair& pair, Phase phase) {
    const Owner a = owner_of(state, pair, 0);
    const Owner b = owner_of(state, pair, 1);
    return {.owners = {std::min(a, b), std::max(a, b)}, .trigger = pair.trigger, .phase = phase};
}

void set_entered(State& state, PairId id, bool entered) {
    Pair& pair = state.pairs[id];
    pair.entered = entered;
    if (!pair.trigger) return;
    if (entered) {
        pair.overlap_index = static_cast<std::uint32_t>(state.trigger_overlaps.size());
        state.trigger_overlaps.push_back(id);
    } else {
        swap_remove(state.trigger_overlaps, pair.overlap_index,
                    [&](PairId moved, std::uint32_t to) { state.pairs[moved].overlap_index = to; });
        pair.overlap_index = none;
    }
}

void record_end_of_pair(State& state, PairId id, Phase farewell) {
    const Pair& pair = state.pairs[id];
    if (!pair.entered) return;
    set_entered(state, id, false);
    if (is_wanted(state, pair, farewell)) state.pending_exits.push_back(bare_event(state, pair, farewell));
}

}  // namespace sabot::adapter::simd
