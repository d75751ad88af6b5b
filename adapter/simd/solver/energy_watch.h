#pragma once

#include "simd/motion/motion.h"
#include "simd/solver/group_finder.h"

// Substeps can feed a swing a little energy in every step without any joint opening. So each small island
// with joints has a ceiling, and a step that takes it above that is solved again, directly. If it is still
// above, the energy has a true source, and the island is let be for a while.

namespace sabot::adapter::simd {

class EnergyWatch {
public:
    /// Appends a failure for each island that has passed its ceiling. Both lists are by awake index.
    void check(State& state, ThreadPool& threads, std::span<const Motion> motions,
               std::span<const Effort> efforts, float delta_time, std::vector<Failure>& failures);
    /// After those have been solved again.
    void check_again(State& state, std::span<const Motion> motions, float delta_time) const;

private:
    /// An island that is to be measured in this step.
    struct Due {
        BodyId member = static_body;
        bool is_above = false;
    };

    void list_due(State& state, std::span<const Effort> efforts);

    std::vector<Due> due_;
    std::vector<IslandId> above_;
};

}  // namespace sabot::adapter::simd
