#include "simd/direct/row_solver.h"

#include <utility>

namespace sabot::adapter::simd {

void RowSolver::lay_out(RowSystem& system, std::size_t core_count) {
    system_ = &system;
    core_count_ = core_count;
    core_bonds_.clear();
    outer_bonds_.clear();
    const auto is_outer = [&](std::uint32_t body) {
        return body >= core_count && body + 1 < system.speeds.size();
    };
    for (std::uint32_t i = 0; i < system.bonds.size(); ++i)
        (std::ranges::any_of(system.bonds[i].bodies, is_outer) ? outer_bonds_ : core_bonds_).push_back(i);
    core_.lay_out(system, core_count, core_bonds_);
}

/// One round of Gauss and Seidel's method. To the core, its impulses are outside forces.
void RowSolver::sweep(const Bond& bond) {
    RowSystem& system = *system_;
    const auto trial_of = [&](const Row& row, double response) {
        return row.impulse + ((row.target - system.speed_of(bond, row)) * row.stiffness - row.impulse) /
                                 (1 + system.share * response * row.stiffness);
    };
    const auto set_impulse = [&](Row& row, double impulse) {
        const double change = (impulse - std::exchange(row.impulse, impulse)) * system.share;
        apply(system.speeds, bond, row, change);
        apply(system.free_speeds, bond, row, change);
    };
    for (Row& row : std::span(system.rows).subspan(bond.first_row, bond.row_count))
        set_impulse(row, row.within_bounds(trial_of(row, row.free_response())));
    for (const Grip& grip : system.grips_of(bond)) {
        const std::span<Row> rows = std::span(system.rows).subspan(grip.first_row, grip.row_count);
        // One mass for both rows, so that sliding friction comes to oppose the slip and not to veer from it.
        double response = 0;
        for (const Row& row : rows) response += row.free_response();
        std::array<double, 2> trials{};
        for (std::size_t i = 0; i < rows.size(); ++i) trials[i] = trial_of(rows[i], response);
        const double size = std::sqrt(trials[0] * trials[0] + trials[1] * trials[1]);
        const double bound = system.bound_of(bond, grip);
        for (std::size_t i = 0; i < rows.size(); ++i)
            set_impulse(rows[i], trials[i] * (size > bound ? bound / size : 1));
    }
}

void RowSolver::solve() {
    constexpr int turns = 2;
    constexpr int sweeps_per_turn = 3;

    if (outer_bonds_.empty()) return core_.solve();
    RowSystem& system = *system_;
    for (const std::uint32_t index : outer_bonds_) {
        const Bond& bond = system.bonds[index];
        for (Row& row : std::span(system.rows).subspan(bond.first_row, bond.end_row - bond.first_row)) {
            if (row.stiffness == 0) row.impulse = 0;
            apply(system.free_speeds, bond, row, row.impulse * system.share);
        }
    }
    std::ranges::copy(std::span(system.free_speeds).subspan(core_count_),
                      std::span(system.speeds).subspan(core_count_).begin());
    core_.solve();
    for (int turn = 0; turn < turns; ++turn) {
        for (int i = 0; i < sweeps_per_turn; ++i) {
            for (const std::uint32_t index : outer_bonds_) sweep(system.bonds[index]);
        }
        core_.solve();
    }
}

}  // namespace sabot::adapter::simd
