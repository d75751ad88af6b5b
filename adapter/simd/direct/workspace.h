#pragma once

#include "simd/direct/jam_relief.h"
#include "simd/direct/mover.h"

namespace sabot::adapter::simd {

/// What the parts of the direct solver share while they work on one group.
struct Workspace {
    State* state = nullptr;
    float delta_time = 0;
    /// The time over which the stored impulses acted. They are stored anew for the state's.
    float old_impulse_duration = 0;
    /// By awake index: a dynamic body's place among the movers. Groups share the list, but no entry.
    std::span<std::uint32_t> mover_places;

    RowSystem system;
    RowSolver solver;
    JamRelief relief;
    std::vector<Mover> movers;
    std::uint32_t fixed_index = 0;
    Bulk bulk;
    /// The time over which the rows' impulses act, and what is left of the step as that begins.
    float substep = 0;
    float time_left = 0;
    /// The share of a substep's change of speed that the bodies have while they move.
    float lead = 0.5F;

    /// The speeds take only `share` of each impulse.
    void solve(double share) {
        system.share = share;
        relief.solve(solver, system, bulk);
    }

    /// A static or kinematic body gets a new one each time.
    std::uint32_t mover_of(BodyId id) {
        if (state->is_dynamic(id)) return mover_places[state->nodes[id].awake_index];
        movers.emplace_back(state->bodies[id], predict_flight(*state, id, delta_time).end, fixed_index);
        return static_cast<std::uint32_t>(movers.size() - 1);
    }

    /// Its rows are to be appended next.
    Bond& add_bond(std::array<std::uint32_t, 2> ends) {
        return system.bonds.emplace_back(Bond{.bodies = {movers[ends[0]].index, movers[ends[1]].index},
                                              .first_row = static_cast<std::uint32_t>(system.rows.size()),
                                              .first_grip = static_cast<std::uint32_t>(system.grips.size())});
    }

    /// Of a row that has been aimed.
    double stiffness_of(const Row& row, double row_rank) const {
        /// Beyond this many times a row's own mass, doubles would lose the bodies' inertia beside it.
        constexpr double widest_ratio = 1e13;
        const double response = row.free_response();
        return response > 0 ? std::min(row_rank * bulk.against(row), widest_ratio / response) : 0;
    }

    /// From the state's impulses to the rows', and back. Ones that overflowed would poison the next step too.
    double loaded(float impulse) const {
        return old_impulse_duration > 0 ? double{impulse} * substep / old_impulse_duration : 0;
    }
    float stored(double impulse) const {
        const auto scaled = static_cast<float>(impulse * state->impulse_duration / substep);
        return std::isfinite(scaled) ? scaled : 0;
    }
};

/// An impulse that marks a one-sided row as likely to push.
constexpr double token_impulse = 1e-30;

}  // namespace sabot::adapter::simd
