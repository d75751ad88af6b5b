#pragma once

#include "simd/graph/simulation.h"

namespace sabot::adapter::simd {

/// Changes the manifolds of the edited pairs, for one substep.
class ContactEditor {
public:
    /// After the narrow phase.
    void apply(Simulation& simulation);
    /// After the move. The next narrow phase finds those pairs afresh.
    void undo(State& state);

private:
    void edit(State& state, PairId id, const EditedPair& edits);

    std::vector<PairId> edited_;
    std::vector<EditedPatch> patches_;
};

}  // namespace sabot::adapter::simd
