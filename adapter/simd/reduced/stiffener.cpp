#include "simd/reduced/stiffener.h"

#include <utility>

#include "simd/direct/line_search.h"

namespace sabot::adapter::simd {

void Stiffener::note_impulses(const ReducedSystem& system) {
    first_impulses_.resize(system.wide_rows.size());
    std::ranges::transform(system.wide_rows, first_impulses_.begin(), &WideRow::impulse);
}

void Stiffener::list_rows() {
    softs_.clear();
    const auto add = [&](auto& row, bool grips, double impulse) {
        row.speed = row.old_speed;
        row.impulse = impulse;
        const double response = std::max(system_->free_response_of(row), 1 / row.stiffness);
        softs_.push_back({&row, grips, response, impulse, row.old_speed, impulse});
    };
    for (WideRow& row : system_->wide_rows) add(row, row.grips, first_impulses_[softs_.size()]);
    for (FreedomRow& row : system_->freedom_rows) add(row, false, 0);
    for (const ReducedGrip& grip : system_->grips) {
        Soft& first = softs_[grip.first_row];
        Soft& last = softs_[grip.first_row + grip.row_count - 1];
        first.response = last.response = std::max(first.response, last.response);
    }
}

Stiffener::Tangent Stiffener::unbounded_tangent(const Soft& soft, double fraction) const {
    const ReducedRow& row = *soft.row;
    const double mass = firmness_ / soft.response;
    const double share = row.stiffness / (row.stiffness + mass);
    const double speed = soft.speed + fraction * (row.speed - soft.speed);
    return {(soft.anchor + mass * (row.target - speed)) * share, mass * share};
}

Stiffener::Tangent Stiffener::tangent_of(const Soft& soft, double fraction) const {
    const Tangent free = unbounded_tangent(soft, fraction);
    const double bounded = std::min(std::max(free.impulse, soft.row->least), soft.row->most);
    return bounded == free.impulse ? free : Tangent{bounded, 0};
}

Stiffener::GripTangent Stiffener::tangent_of(const ReducedGrip& grip, double fraction) const {
    if (grip.bound == 0) return {};
    const Vector2 trial =
        grip.pair_of([&](std::uint32_t i) { return unbounded_tangent(softs_[i], fraction).impulse; });
    const double slope = unbounded_tangent(softs_[grip.first_row], fraction).slope;
    const double size = length_of(trial);
    const Vector2 direction = size > 0 ? Vector2{trial[0] / size, trial[1] / size} : Vector2{1, 0};
    if (size < grip.bound) return {direction, {size, slope}, slope};
    return {direction, {grip.bound, 0}, slope * grip.bound / size};
}

void Stiffener::take_lines() {
    ReducedSystem& system = *system_;
    const auto gain_of = [&](std::size_t i) { return softs_[i].speed - softs_[i].row->old_speed; };
    const auto wide_count = static_cast<std::uint32_t>(system.wide_rows.size());
    system.clear_lines();
    for (std::uint32_t i = 0; i < softs_.size(); ++i) {
        if (softs_[i].grips) continue;
        const auto [impulse, slope] = tangent_of(softs_[i], 0);
        if (i >= wide_count) {
            system.freedom_rows[i - wide_count].slope = slope;
            softs_[i].row->impulse = impulse + slope * gain_of(i);
            continue;
        }
        softs_[i].row->impulse = 0;
        if (slope > 0) system.add_line(i, {1, 0}, 1 / slope, gain_of(i) + impulse / slope);
    }
    for (const ReducedGrip& grip : system.grips) {
        const auto [direction, along, across_slope] = tangent_of(grip, 0);
        const auto [x, y] = direction;
        const Vector2 gain = grip.pair_of(gain_of);
        for (std::uint32_t i = 0; i < grip.row_count; ++i)
            system.wide_rows[grip.first_row + i].impulse = along.impulse * direction[i];
        if (along.slope > 0)
            system.add_line(grip.first_row, direction, 1 / along.slope, x * gain[0] + y * gain[1]);
        if (grip.row_count > 1 && across_slope > 0)
            system.add_line(grip.first_row, {-y, x}, 1 / across_slope, x * gain[1] - y * gain[0]);
    }
}

/// Of the way to the last linear system's solution, at which the soft problem's cost is least. The impulses
/// that the speeds come from change in proportion on the way, which stands in for the masses.
double Stiffener::best_fraction() const {
    const auto gain_of = [&](std::size_t i) { return softs_[i].row->speed - softs_[i].speed; };
    Tangent inertia;
    for (std::size_t i = 0; i < softs_.size(); ++i) {
        inertia.impulse -= softs_[i].impulse * gain_of(i);
        inertia.slope += (softs_[i].row->impulse - softs_[i].impulse) * gain_of(i);
    }
    // The sum of all that pushes along the way.
    const auto push_at = [&](double fraction) {
        Tangent sum{inertia.impulse - fraction * inertia.slope, inertia.slope};
        const auto add = [&](const Tangent& tangent, double gain) {
            sum.impulse += tangent.impulse * gain;
            sum.slope += tangent.slope * gain * gain;
        };
        for (std::size_t i = 0; i < softs_.size(); ++i) {
            if (!softs_[i].grips) add(tangent_of(softs_[i], fraction), gain_of(i));
        }
        for (const ReducedGrip& grip : system_->grips) {
            const auto [direction, along, across_slope] = tangent_of(grip, fraction);
            const Vector2 gain = grip.pair_of(gain_of);
            add(along, direction[0] * gain[0] + direction[1] * gain[1]);
            add({0, across_slope}, direction[0] * gain[1] - direction[1] * gain[0]);
        }
        return sum;
    };
    return root_within_step(push_at);
}

bool Stiffener::is_solved(double pardoned_share) const {
    constexpr double tolerance = 5 * ReducedSystem::speed_tolerance;
    const auto obeys = [&](const Soft& soft) {
        return soft.grips ||
               std::abs(tangent_of(soft, 0).impulse - soft.impulse) * soft.response <= tolerance;
    };
    const auto grips = [&](const ReducedGrip& grip) {
        const GripTangent law = tangent_of(grip, 0);
        const Vector2 wrong = grip.pair_of([&](std::uint32_t i) {
            return softs_[i].impulse - law.along.impulse * law.direction[i - grip.first_row];
        });
        return (length_of(wrong) - pardoned_share * grip.bound) * softs_[grip.first_row].response <=
               tolerance;
    };
    return std::ranges::all_of(softs_, obeys) && std::ranges::all_of(system_->grips, grips);
}

void Stiffener::leave_guesses() const {
    for (const Soft& soft : softs_) {
        const Tangent law = tangent_of(soft, 0);
        soft.row->hold = law.slope > 0                    ? Hold::Holding
                         : law.impulse == soft.row->least ? Hold::AtLeast
                                                          : Hold::AtMost;
    }
    const std::span rows(system_->wide_rows);
    for (ReducedGrip& grip : system_->grips) {
        const GripTangent law = tangent_of(grip, 0);
        grip.hold = law.along.slope > 0 ? Hold::Holding : Hold::AtMost;
        grip.direction = law.direction;
        grip.slip = length_of(grip.pair_of([&](std::uint32_t i) { return rows[i].target - rows[i].speed; }));
    }
}

bool Stiffener::solve(ReducedSystem& system, double time) {
    constexpr int max_steps = 60;
    constexpr double first_firmness = 10;

    system_ = &system;
    list_rows();
    const auto follow_loads = [&] {
        for (ReducedGrip& grip : system.grips) grip.bound = system.bound_of(grip);
    };
    follow_loads();
    firmness_ = first_firmness;
    for (int step = 0, last_stiffening = -1; step < max_steps; ++step) {
        take_lines();
        if (!system.solve_lines(time)) return false;
        // Only from the first solution on do the speeds go with the impulses.
        const double fraction = step == 0 ? 1 : best_fraction();
        for (Soft& soft : softs_) {
            soft.speed += fraction * (soft.row->speed - soft.speed);
            soft.impulse += fraction * (soft.row->impulse - soft.impulse);
        }
        if (fraction < 1 || !is_solved(1e-3)) continue;

        // A row obeys its true law if it obeys a soft one that is anchored at its own impulse.
        for (Soft& soft : softs_) soft.anchor = soft.impulse;
        follow_loads();
        const double firmness = std::exchange(firmness_, 1);
        if (is_solved(ReducedSystem::grip_tolerance)) {
            leave_guesses();
            return true;
        }
        const int steps = step - std::exchange(last_stiffening, step);
        firmness_ = std::min(firmness * (steps <= 2 ? 100 : steps <= 6 ? 10 : 2), 1e12);
    }
    return false;
}

}  // namespace sabot::adapter::simd
