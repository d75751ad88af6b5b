#include "simd/direct/jam_relief.h"

namespace sabot::adapter::simd {
namespace {

/// A wedge can multiply a speed by the root of this.
constexpr double greatest_overload = 15;

/// As a length of scaled speeds.
double push_of_drives(const RowSystem& system) {
    double sum = 0;
    for (const Row& row : system.rows) {
        if (row.drives) sum += std::abs(row.impulse) * std::sqrt(row.free_response());
    }
    return sum;
}

}  // namespace

double demand_of(const RowSystem& system, const Bulk& bulk) {
    double sum = 0;
    for (const Bond& bond : system.bonds) {
        std::array<double, 2> greatest{};
        for (const Row& row : std::span(system.rows).subspan(bond.first_row, bond.row_count)) {
            const double wanted = row.target - row.given_speed;
            double& speed = greatest[row.turns ? 1 : 0];
            speed = std::max(speed, row.min_impulse < 0 ? std::abs(wanted) : wanted);
        }
        // Twice, since a joint's rows add up at right angles.
        sum += 2 * (greatest[0] * std::sqrt(bulk.mass) + greatest[1] * std::sqrt(bulk.inertia));
    }
    for (const Gear& gear : system.gears)
        sum += 2 * std::abs(gear.target) * std::sqrt(bulk.against(system.rows[gear.rows[0]]));
    return sum;
}

void JamRelief::solve(RowSolver& solver, RowSystem& system, const Bulk& bulk) {
    if (std::ranges::none_of(system.rows, &Row::may_give_way)) return solver.solve();
    speeds_ = system.speeds;
    free_speeds_ = system.free_speeds;
    rows_.clear();
    for (const Row& row : system.rows) rows_.push_back({row.impulse, row.min_impulse, row.max_impulse});
    solver.solve();

    const double most =
        greatest_overload *
        (demand_of(system, bulk) / 2 + std::sqrt(twice_the_energy(free_speeds_)) + push_of_drives(system));
    const auto is_overloaded = [&](const Row& row) {
        return row.may_give_way && std::abs(row.impulse) > impulse_for(most, row, bulk);
    };
    if (std::ranges::none_of(system.rows, is_overloaded)) return;

    system.speeds = speeds_;
    system.free_speeds = free_speeds_;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = system.rows[i];
        if (row.may_give_way) {
            row.max_impulse = std::min(row.max_impulse, impulse_for(most, row, bulk));
            row.min_impulse = std::max(row.min_impulse, -impulse_for(most, row, bulk));
        }
        row.impulse = row.within_bounds(rows_[i].impulse);
    }
    solver.solve();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        system.rows[i].min_impulse = rows_[i].min_impulse;
        system.rows[i].max_impulse = rows_[i].max_impulse;
    }
}

}  // namespace sabot::adapter::simd
