#include "simd/direct/newton_solver.h"

#include <utility>

#include "simd/direct/line_search.h"

namespace sabot::adapter::simd {
namespace {

/// A grip's bound follows its load one round late, and may be left this far behind.
constexpr double bound_tolerance = 0.02;

/// Guessing goes on for so many rounds, and then only while it gets better.
constexpr int patient_guesses = 5;
constexpr int max_guesses = 12;
constexpr int max_soft_steps = 60;
constexpr double first_firmness = 10;

double length(std::array<double, 2> v) { return std::sqrt(v[0] * v[0] + v[1] * v[1]); }

/// A row obeys its law if its impulse is this, once bounded, for any positive `mass`.
double trial_impulse(double impulse, double shortfall, double mass, double stiffness) {
    return (impulse + mass * shortfall) * (stiffness / (stiffness + mass));
}

}  // namespace

void NewtonSolver::lay_out(RowSystem& system, std::size_t body_count, std::span<const std::uint32_t> bonds) {
    system_ = &system;
    body_count_ = body_count;
    bonds_ = bonds;
    step_.resize(system.speeds.size());
    rows_.resize(system.rows.size());
    grips_.resize(system.grips.size());
    places_.resize(system.bonds.size());

    const auto couples = [&](std::uint32_t i) {
        return std::ranges::max(system.bonds[i].bodies) < body_count;
    };
    pairs_.clear();
    for (const std::uint32_t i : bonds) {
        if (couples(i)) pairs_.push_back(system.bonds[i].bodies);
    }
    matrix_.lay_out(body_count, pairs_);
    for (const std::uint32_t i : bonds) {
        if (couples(i)) places_[i] = matrix_.place_of(system.bonds[i].bodies);
    }
}

/// Each is given its bond's index, its record in the system, and its state here.
template <class VisitRow, class VisitGrip>
void NewtonSolver::for_rows_and_grips(const VisitRow& visit_row, const VisitGrip& visit_grip) {
    for (const std::uint32_t index : bonds_) {
        const Bond& bond = system_->bonds[index];
        for (std::uint32_t i = bond.first_row; i < bond.first_row + bond.row_count; ++i)
            visit_row(index, system_->rows[i], rows_[i]);
        for (std::uint32_t i = bond.first_grip; i < bond.first_grip + bond.grip_count; ++i)
            visit_grip(index, system_->grips[i], grips_[i]);
    }
}

/// `get` takes the index of a row.
template <class Get>
NewtonSolver::Vector2 NewtonSolver::pair_of(const Grip& grip, const Get& get) {
    return {get(grip.first_row), grip.row_count > 1 ? get(grip.first_row + 1) : 0};
}

void NewtonSolver::take_shortfalls() {
    for (const std::uint32_t index : bonds_) {
        const Bond& bond = system_->bonds[index];
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i)
            rows_[i].shortfall = system_->rows[i].target - system_->speed_of(bond, system_->rows[i]);
    }
}

/// Rows whose trial impulses are within their bounds are taken to be so in the end, and the others not.
void NewtonSolver::guess_lines() {
    // A trial that leapt from one bound over to the other would leap back in the next round.
    const auto mass_for = [](double response, double half_range, double shortfall) {
        return shortfall > half_range * response && half_range > 0 ? half_range / shortfall : 1 / response;
    };
    const auto guess_row = [&](std::uint32_t, const Row& row, RowState& own) {
        own.line = {row.stiffness * own.shortfall, row.stiffness};
        if (own.response == 0) own.line = {};
        if (own.response == 0 || !row.is_bounded()) return;
        const double mass =
            mass_for(own.response, (row.max_impulse - row.min_impulse) / 2, std::abs(own.shortfall));
        const double trial = trial_impulse(row.impulse, own.shortfall, mass, row.stiffness);
        if (!(trial > row.min_impulse && trial < row.max_impulse)) own.line = {row.within_bounds(trial), 0};
    };
    const auto guess_grip = [&](std::uint32_t bond, const Grip& grip, GripState& own) {
        const double response = rows_[grip.first_row].response;
        const double stiffness = system_->rows[grip.first_row].stiffness;
        const double bound = response > 0 ? system_->bound_of(system_->bonds[bond], grip) : 0;
        const Vector2 impulse = pair_of(grip, [&](std::uint32_t i) { return system_->rows[i].impulse; });
        // One that slid stays on its bound, wherever that has gone.
        const bool slid = own.bound > 0 && own.along.slope == 0 && length(impulse) > 0;
        own = {.bound = bound};
        if (bound == 0) return;

        const double kept = slid ? bound / length(impulse) : 1;
        const Vector2 shortfall = pair_of(grip, [&](std::uint32_t i) { return rows_[i].shortfall; });
        const double mass = mass_for(response, bound, length(shortfall));
        const Vector2 trial{trial_impulse(impulse[0] * kept, shortfall[0], mass, stiffness),
                            trial_impulse(impulse[1] * kept, shortfall[1], mass, stiffness)};
        const double size = length(trial);
        if (size < bound) {
            own.along = {stiffness * shortfall[0], stiffness};
            own.across = {stiffness * shortfall[1], stiffness};
            return;
        }
        const auto [x, y] = own.direction = {trial[0] / size, trial[1] / size};
        const double slope = 1 / (1 / stiffness + (size - bound) / (bound * mass));
        own.along = {bound, 0};
        own.across = {slope * (x * shortfall[1] - y * shortfall[0]), slope};
    };
    for_rows_and_grips(guess_row, guess_grip);
}

/// The tangents of the soft rows' laws, after a fraction of the step.
void NewtonSolver::take_soft_lines(double fraction) {
    const auto soft_line = [&](const Row& row, const RowState& own) -> Line {
        const double mass = firmness_ / own.response;
        const double share = row.stiffness / (row.stiffness + mass);
        return {(own.anchor + mass * (own.shortfall - fraction * own.gain)) * share, mass * share};
    };
    const auto take_row = [&](std::uint32_t, const Row& row, RowState& own) {
        own.line = {row.stiffness * (own.shortfall - fraction * own.gain), row.stiffness};
        if (own.response == 0) own.line = {};
        if (own.response == 0 || !row.is_bounded()) return;
        own.line = soft_line(row, own);
        const double bounded = row.within_bounds(own.line.impulse);
        if (bounded != own.line.impulse) own.line = {bounded, 0};
    };
    const auto take_grip = [&](std::uint32_t, const Grip& grip, GripState& own) {
        own = {.bound = own.bound};
        if (own.bound == 0) return;
        const Row& first = system_->rows[grip.first_row];
        const Vector2 trial =
            pair_of(grip, [&](std::uint32_t i) { return soft_line(first, rows_[i]).impulse; });
        const double slope = soft_line(first, rows_[grip.first_row]).slope;
        const double size = length(trial);
        if (size > 0) own.direction = {trial[0] / size, trial[1] / size};
        own.along = size < own.bound ? Line{size, slope} : Line{own.bound, 0};
        own.across = {0, size < own.bound ? slope : slope * own.bound / size};
    };
    for_rows_and_grips(take_row, take_grip);
}

void NewtonSolver::add_stiffness(std::uint32_t bond, const std::array<Vector6, 2>& gradients, double slope) {
    if (slope == 0) return;
    const auto add_outer = [slope](Matrix6& block, const Vector6 left, const Vector6 right) {
        for (int i = 0; i < 6; ++i) add_scaled(block[i], right, left[i] * slope);
    };
    const auto [a, b] = system_->bonds[bond].bodies;
    if (a < body_count_) add_outer(matrix_.diagonal(a), gradients[0], gradients[0]);
    if (b < body_count_) add_outer(matrix_.diagonal(b), gradients[1], gradients[1]);
    if (a >= body_count_ || b >= body_count_) return;
    const BlockMatrix::Place place = places_[bond];
    add_outer(matrix_[place], gradients[place.row_side], gradients[1 - place.row_side]);
}

/// Solves the linear system that the lines make.
void NewtonSolver::find_step() {
    const RowSystem& system = *system_;
    matrix_.reset(1 / system.share);
    for (std::uint32_t body = 0; body < body_count_; ++body) {
        const Vector6& speeds = system.speeds[body];
        for (int i = 0; i < 6; ++i) step_[body][i] = (system.free_speeds[body][i] - speeds[i]) / system.share;
        for (int i = 0; i < 6 && !system.reluctances.empty(); ++i) {
            add_scaled(matrix_.diagonal(body)[i], system.reluctances[body][i], 1);
            add_scaled(step_[body], system.reluctances[body][i], first_speeds_[body][i] - speeds[i]);
        }
    }
    const auto add_line = [&](std::uint32_t bond, const Row& row, const Line& line) {
        add_stiffness(bond, row.gradients, line.slope);
        if (line.impulse != 0) apply(step_, system.bonds[bond], row, line.impulse);
    };
    const auto add_grip = [&](std::uint32_t bond, const Grip& grip, const GripState& own) {
        if (own.bound == 0) return;
        const auto mixed = [&](Vector2 weights) {
            Row row;
            for (std::uint32_t i = 0; i < grip.row_count; ++i) {
                for (int side = 0; side < 2; ++side)
                    add_scaled(row.gradients[side], system.rows[grip.first_row + i].gradients[side],
                               weights[i]);
            }
            return row;
        };
        add_line(bond, mixed(own.direction), own.along);
        if (grip.row_count > 1) add_line(bond, mixed({-own.direction[1], own.direction[0]}), own.across);
    };
    for_rows_and_grips(
        [&](std::uint32_t bond, const Row& row, const RowState& own) { add_line(bond, row, own.line); },
        add_grip);

    matrix_.factor();
    matrix_.solve(step_);
    step_.back() = {};
    gears_.add_to_step(system, matrix_, step_);
    for (const std::uint32_t index : bonds_) {
        const Bond& bond = system.bonds[index];
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i)
            rows_[i].gain = speed_from(step_, bond, system.rows[i]);
    }
}

/// The impulses are those that the lines give after the whole step.
void NewtonSolver::take_step(double fraction) {
    for (std::size_t body = 0; body < body_count_; ++body)
        add_scaled(system_->speeds[body], step_[body], fraction);
    const auto follow_row = [&](std::uint32_t, Row& row, RowState& own) {
        row.impulse = own.line.impulse - own.line.slope * own.gain;
        own.shortfall -= fraction * own.gain;
    };
    const auto follow_grip = [&](std::uint32_t, const Grip& grip, const GripState& own) {
        const Vector2 gain = pair_of(grip, [&](std::uint32_t i) { return rows_[i].gain; });
        const auto [x, y] = own.direction;
        const double along = own.along.impulse - own.along.slope * (x * gain[0] + y * gain[1]);
        const double across = own.across.impulse - own.across.slope * (x * gain[1] - y * gain[0]);
        const Vector2 impulse{x * along - y * across, y * along + x * across};
        for (std::uint32_t i = 0; i < grip.row_count; ++i) {
            system_->rows[grip.first_row + i].impulse = impulse[i];
            rows_[grip.first_row + i].shortfall -= fraction * gain[i];
        }
    };
    for_rows_and_grips(follow_row, follow_grip);
    gears_.store_impulses(*system_);
}

/// Of the step, at which the soft problem's cost is least. The cost is convex, so its slope has one root.
double NewtonSolver::best_fraction() {
    const RowSystem& system = *system_;
    Line inertia;
    for (std::size_t body = 0; body < body_count_; ++body) {
        const Vector6& step = step_[body];
        for (int i = 0; i < 6; ++i) {
            const double reluctance = system.reluctances.empty() ? 0 : dot(system.reluctances[body][i], step);
            inertia.impulse +=
                step[i] * (system.free_speeds[body][i] - system.speeds[body][i]) / system.share +
                reluctance * (first_speeds_[body][i] - system.speeds[body][i]);
            inertia.slope += step[i] * (step[i] / system.share + reluctance);
        }
    }
    // The sum of all that pushes along the step.
    const auto push_at = [&](double fraction) {
        take_soft_lines(fraction);
        const auto [geared, gearing] = gears_.push_at(system, step_, fraction);
        Line sum{inertia.impulse - fraction * inertia.slope + geared, inertia.slope + gearing};
        const auto add = [&](const Line& line, double gain) {
            sum.impulse += line.impulse * gain;
            sum.slope += line.slope * gain * gain;
        };
        for_rows_and_grips([&](std::uint32_t, const Row&, const RowState& own) { add(own.line, own.gain); },
                           [&](std::uint32_t, const Grip& grip, const GripState& own) {
                               const Vector2 gain =
                                   pair_of(grip, [&](std::uint32_t i) { return rows_[i].gain; });
                               add(own.along, own.direction[0] * gain[0] + own.direction[1] * gain[1]);
                               add(own.across, own.direction[0] * gain[1] - own.direction[1] * gain[0]);
                           });
        return sum;
    };
    return root_within_step(push_at);
}

NewtonSolver::Misfit NewtonSolver::measure_misfit() {
    Misfit misfit;
    const auto note = [&](double wrong_impulse, const RowState& own, double pardoned_impulse) {
        misfit.energy += wrong_impulse * wrong_impulse * own.response;
        misfit.matters |= (wrong_impulse - pardoned_impulse) * own.response > own.tolerance;
    };
    const auto trial_of = [&](const Row& row, const RowState& own) {
        return trial_impulse(row.impulse, own.shortfall, 1 / own.response, row.stiffness);
    };
    const auto measure_row = [&](std::uint32_t, const Row& row, const RowState& own) {
        if (own.response > 0 && row.is_bounded())
            note(std::abs(row.within_bounds(trial_of(row, own)) - row.impulse), own, 0);
    };
    const auto measure_grip = [&](std::uint32_t bond, const Grip& grip, const GripState&) {
        const double response = rows_[grip.first_row].response;
        if (response == 0) return;
        const Vector2 trial =
            pair_of(grip, [&](std::uint32_t i) { return trial_of(system_->rows[i], rows_[i]); });
        const Vector2 impulse = pair_of(grip, [&](std::uint32_t i) { return system_->rows[i].impulse; });
        const double bound = system_->bound_of(system_->bonds[bond], grip);
        const double kept = length(trial) > bound ? bound / length(trial) : 1;
        note(length({trial[0] * kept - impulse[0], trial[1] * kept - impulse[1]}), rows_[grip.first_row],
             bound_tolerance * bound);
    };
    for_rows_and_grips(measure_row, measure_grip);
    return misfit;
}

bool NewtonSolver::solve_by_guessing() {
    double last_energy = std::numeric_limits<double>::infinity();
    for (int round = 1; round <= max_guesses; ++round) {
        guess_lines();
        find_step();
        take_step(1);
        const Misfit misfit = measure_misfit();
        if (!misfit.matters) return true;
        if (misfit.energy > std::exchange(last_energy, misfit.energy) && round >= patient_guesses) break;
    }
    return false;
}

/// True if that has solved the soft problem, whose impulses are then in the rows.
bool NewtonSolver::take_soft_step() {
    take_soft_lines(0);
    find_step();
    const double fraction = best_fraction();
    take_soft_lines(0);
    take_step(fraction);
    if (fraction < 1) return false;

    // Solved, if the lines have foretold what the rows give now.
    take_soft_lines(0);
    bool solved = true;
    const auto compare = [&](const Row& row, const RowState& own, double impulse, double size) {
        solved &= (std::abs(row.impulse - impulse) - 1e-3 * size) * own.response <= own.tolerance;
    };
    for_rows_and_grips(
        [&](std::uint32_t, Row& row, const RowState& own) {
            if (row.is_bounded()) compare(row, own, own.line.impulse, 0);
        },
        [&](std::uint32_t, const Grip& grip, const GripState& own) {
            for (std::uint32_t i = 0; i < grip.row_count; ++i) {
                compare(system_->rows[grip.first_row + i], rows_[grip.first_row],
                        own.along.impulse * own.direction[i], own.along.impulse);
            }
        });
    return solved;
}

void NewtonSolver::solve_by_stiffening() {
    const auto for_rows = [&](const auto& visit) {
        for (const std::uint32_t index : bonds_) {
            const Bond& bond = system_->bonds[index];
            for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i) visit(system_->rows[i], rows_[i]);
        }
    };
    const auto return_to_anchors = [&] {
        system_->speeds = anchor_speeds_;
        for_rows([](Row& row, const RowState& own) { row.impulse = row.within_bounds(own.anchor); });
    };
    anchor_speeds_ = first_speeds_;
    return_to_anchors();
    take_shortfalls();

    firmness_ = first_firmness;
    for (int steps_left = max_soft_steps; steps_left > 0;) {
        for_rows_and_grips([](std::uint32_t, const Row&, const RowState&) {},
                           [&](std::uint32_t bond, const Grip& grip, GripState& own) {
                               const bool acts = rows_[grip.first_row].response > 0;
                               own.bound = acts ? system_->bound_of(system_->bonds[bond], grip) : 0;
                           });
        int steps = 1;
        while (!take_soft_step()) {
            if (++steps <= steps_left) continue;
            // With no result yet, the speeds are at least better than those that it started with.
            if (steps_left == max_soft_steps) anchor_speeds_ = system_->speeds;
            return return_to_anchors();
        }
        if (!measure_misfit().matters) return;
        anchor_speeds_ = system_->speeds;
        for_rows([](const Row& row, RowState& own) { own.anchor = row.impulse; });
        steps_left -= steps;
        firmness_ *= steps <= 2 ? 100 : steps <= 6 ? 10 : 2;
    }
}

void NewtonSolver::solve() {
    first_speeds_ = system_->speeds;
    const auto begin_row = [&](const Row& row, RowState& own) {
        own = {.line = {},
               .response = row.stiffness > 0 ? row.free_response() : 0,
               .tolerance = system_->tolerances[row.turns ? 1 : 0],
               .anchor = row.impulse};
    };
    for_rows_and_grips([&](std::uint32_t, const Row& row, RowState& own) { begin_row(row, own); },
                       [&](std::uint32_t, const Grip& grip, GripState& own) {
                           own = {};
                           const std::uint32_t last = grip.first_row + grip.row_count - 1;
                           for (const std::uint32_t i : {grip.first_row, last})
                               begin_row(system_->rows[i], rows_[i]);
                           rows_[last].response = rows_[grip.first_row].response =
                               std::max(rows_[grip.first_row].response, rows_[last].response);
                       });
    take_shortfalls();
    if (!solve_by_guessing()) solve_by_stiffening();
}

void NewtonSolver::factor_as_unbounded() {
    matrix_.reset(1);
    for_rows_and_grips([&](std::uint32_t bond, const Row& row,
                           const RowState&) { add_stiffness(bond, row.gradients, row.stiffness); },
                       [](std::uint32_t, const Grip&, const GripState&) {});
    matrix_.factor();
}

double NewtonSolver::response_of(const Bond& bond, const Row& row) {
    std::ranges::fill(step_, Vector6{});
    apply(step_, bond, row, 1);
    matrix_.solve(step_);
    return speed_from(step_, bond, row);
}

}  // namespace sabot::adapter::simd
