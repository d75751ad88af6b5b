#pragma once

#include "broadphase/grouped_broad_phase.h"
#include "modification/edited_pairs.h"
#include "simd/state/state.h"

namespace sabot::adapter::simd {

/// The state, and what every stage works on it with. The broad phase can be rebuilt from the state.
struct Simulation {
    State state;
    std::unique_ptr<GroupedBroadPhase> broad_phase =
        std::make_unique<GroupedBroadPhase>(make_bvh_broad_phase());
    ThreadPool threads;
    EditedPairs edited_pairs;

    /// Gives the broad phase a shape's roomy bounds, and has it look for the shape's pairs.
    void announce_bounds(ShapeId id) {
        state.unsearched_shapes.add(id);
        broad_phase->move(id, state.mounts[id].roomy_bounds);
    }
    /// The same, for a shape that has lost no pair since the last search.
    void announce_drift(ShapeId id) {
        state.unsearched_shapes.add(id);
        broad_phase->drift(id, state.mounts[id].roomy_bounds);
    }
};

}  // namespace sabot::adapter::simd
