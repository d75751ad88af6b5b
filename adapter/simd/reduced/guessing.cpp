#include "simd/reduced/guessing.h"

namespace sabot::adapter::simd {
namespace {

constexpr int max_guess_rounds = 6;
constexpr double speed_tolerance = ReducedSystem::speed_tolerance;
constexpr double grip_tolerance = ReducedSystem::grip_tolerance;

void guess_lines(ReducedSystem& system) {
    for (FreedomRow& row : system.freedom_rows) {
        row.slope = row.hold == Hold::Holding ? row.stiffness : 0;
        row.impulse = row.hold == Hold::Holding   ? row.stiffness * (row.target - row.old_speed)
                      : row.hold == Hold::AtLeast ? row.least
                                                  : row.most;
    }
    system.clear_lines();
    const auto hold = [&](std::uint32_t index) {
        const WideRow& row = system.wide_rows[index];
        system.add_line(index, {1, 0}, 1 / row.stiffness, row.target - row.old_speed);
    };
    for (std::uint32_t i = 0; i < system.wide_rows.size(); ++i) {
        WideRow& row = system.wide_rows[i];
        row.impulse = 0;
        if (!row.grips && row.hold == Hold::Holding) hold(i);
    }
    for (const ReducedGrip& grip : system.grips) {
        WideRow* const rows = &system.wide_rows[grip.first_row];
        for (std::uint32_t i = 0; i < grip.row_count; ++i)
            grip.hold == Hold::Holding ? hold(grip.first_row + i)
                                       : void(rows[i].impulse = grip.bound * grip.direction[i]);
        if (grip.hold == Hold::Holding || grip.row_count == 1 || grip.bound == 0) continue;
        // Friction turns with the slip, so it resists a slip across the present one like a damper.
        const auto [x, y] = grip.direction;
        system.add_line(grip.first_row, {-y, x}, 1 / rows[0].stiffness + grip.slip / grip.bound,
                        x * (rows[1].target - rows[1].old_speed) - y * (rows[0].target - rows[0].old_speed));
    }
}

/// False, with a new guess, unless it obeys its law. It never leaps from one bound to the other, from where
/// it would leap back.
bool review(ReducedRow& row) {
    const Hold old = row.hold;
    if (old == Hold::Holding) {
        row.hold = row.impulse < row.least ? Hold::AtLeast : row.impulse > row.most ? Hold::AtMost : old;
    } else {
        const double surplus = row.stiffness * (row.target - row.speed) - row.impulse;
        if ((old == Hold::AtLeast ? surplus : -surplus) > row.stiffness * speed_tolerance)
            row.hold = Hold::Holding;
    }
    return row.hold == old;
}

bool review(const ReducedSystem& system, ReducedGrip& grip) {
    const std::span rows(system.wide_rows);
    const Vector2 impulse = grip.pair_of([&](std::uint32_t i) { return rows[i].impulse; });
    const Vector2 shortfall = grip.pair_of([&](std::uint32_t i) { return rows[i].target - rows[i].speed; });
    const double size = length_of(impulse);
    const double along = shortfall[0] * grip.direction[0] + shortfall[1] * grip.direction[1];
    grip.bound = system.bound_of(grip);
    grip.slip = length_of(shortfall);
    if (size > 0) grip.direction = {impulse[0] / size, impulse[1] / size};
    if (grip.hold == Hold::Holding) {
        if (size > grip.bound * (1 + grip_tolerance)) grip.hold = Hold::AtMost;
        return grip.hold == Hold::Holding;
    }
    if (grip.bound > 0 && (size > 0 ? along < -speed_tolerance : grip.slip <= speed_tolerance)) {
        grip.hold = Hold::Holding;
        return false;
    }
    if (grip.slip > speed_tolerance) {
        const double kept = size > 0 && along > 0 ? grip.slip : 0;
        const Vector2 between{shortfall[0] + kept * grip.direction[0],
                              shortfall[1] + kept * grip.direction[1]};
        const double length = length_of(between);
        if (length > 0) grip.direction = {between[0] / length, between[1] / length};
    }
    return length_of({impulse[0] - grip.bound * grip.direction[0],
                      impulse[1] - grip.bound * grip.direction[1]}) <= grip_tolerance * grip.bound;
}

}  // namespace

void guess_slides(ReducedSystem& system) {
    const std::span rows(system.wide_rows);
    for (ReducedGrip& grip : system.grips) {
        const Vector2 shortfall =
            grip.pair_of([&](std::uint32_t i) { return rows[i].target - rows[i].old_speed; });
        grip.bound = system.bound_of(grip);
        grip.slip = length_of(shortfall);
        const Vector2 impulse = grip.pair_of([&](std::uint32_t i) { return rows[i].impulse; });
        const double size = length_of(impulse);
        if (grip.slip > 100 * speed_tolerance) {
            grip.hold = Hold::AtMost;
            grip.direction = {shortfall[0] / grip.slip, shortfall[1] / grip.slip};
        } else if (size > grip.bound * (1 - 2 * grip_tolerance) && grip.slip > speed_tolerance / 100) {
            grip.hold = Hold::AtMost;
            grip.direction = {impulse[0] / size, impulse[1] / size};
        }
    }
}

Solution solve_by_guessing(ReducedSystem& system, double time) {
    for (int round = 0; round < max_guess_rounds; ++round) {
        guess_lines(system);
        if (!system.solve_lines(time)) return Solution::TooCostly;
        bool all_obey = true;
        for (FreedomRow& row : system.freedom_rows) all_obey &= review(row);
        for (WideRow& row : system.wide_rows) all_obey &= row.grips || review(row);
        for (ReducedGrip& grip : system.grips) all_obey &= review(system, grip);
        if (all_obey) return Solution::Found;
    }
    return Solution::NotFound;
}

}  // namespace sabot::adapter::simd
