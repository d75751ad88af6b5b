#pragma once

#include "simd/graph/simulation.h"

namespace sabot::adapter::simd {

/// Speculative detection: for the length of a search for contacts, the shapes of such bodies reach as far as
/// they will move. The solver then lets each contact close no more than its gap. A link is treated so in any
/// mode, in a step that would take it through a static shape.
class Speculator {
public:
    void widen(Simulation& simulation, float delta_time);
    void restore(State& state);

private:
    std::vector<ShapeId> widened_;
};

}  // namespace sabot::adapter::simd
