#include <algorithm>

#include "adapter/simulation.h"
#include "simd/graph/simulation.h"

namespace sabot::adapter {

BroadPhaseContents Simulation::broad_phase_contents() const {
    const State& state = scene_->state;
    BroadPhaseContents contents;
    std::vector<BoxId> index_of(state.shapes.extent());
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (!state.shapes[id].alive) continue;
        index_of[id] = static_cast<BoxId>(contents.boxes.size());
        contents.owners.push_back(state.shapes[id].definition.owner);
        contents.boxes.push_back(state.mounts[id].roomy_bounds);
    }
    for (PairId id = 0; id < state.pairs.extent(); ++id) {
        const auto [a, b] = std::minmax(state.pairs[id].shapes[0], state.pairs[id].shapes[1]);
        // A free slot has no two shapes, and a pair outlasts its overlap until it is next tested.
        if (a != b && core::overlap(state.mounts[a].roomy_bounds, state.mounts[b].roomy_bounds))
            contents.pairs.push_back({index_of[a], index_of[b]});
    }
    std::ranges::sort(contents.pairs, {}, [](BoxPair pair) { return std::pair(pair.a, pair.b); });
    return contents;
}

}  // namespace sabot::adapter
