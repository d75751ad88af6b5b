#include "articulation/row_system.h"

#include <algorithm>

namespace sabot::adapter {

Row::Part RowSystem::add_part(std::size_t first_speed, std::size_t size) {
    const Row::Part part{first_speed, size, numbers_.size()};
    numbers_.resize(numbers_.size() + 2 * size);
    return part;
}

void RowSystem::start(Row& row) {
    row.inverse_mass = 0;
    for (const Row::Part& part : row.parts) row.inverse_mass += dot_product(gradient(part), response(part));
    const double impulse = std::exchange(row.impulse, 0);
    if (row.inverse_mass > 0) set_impulse(row, impulse);
}

double RowSystem::speed(const Row& row) {
    double sum = row.given_speed;
    for (const Row::Part& part : row.parts)
        sum += dot_product(gradient(part), std::span(speeds).subspan(part.first_speed));
    return sum;
}

void RowSystem::set_impulse(Row& row, double impulse) {
    const double change = impulse - std::exchange(row.impulse, impulse);
    if (change == 0) return;
    for (const Row::Part& part : row.parts)
        add_scaled(std::span(speeds).subspan(part.first_speed, part.size), response(part), change);
}

double RowSystem::wanted_impulse(const Row& row, double target, double softness) {
    if (!(row.inverse_mass > 0)) return 0;
    return row.impulse + (target - speed(row) - softness * row.impulse) /
                             std::max(row.inverse_mass + softness, row.least_inverse_mass);
}

void RowSystem::solve(Row& row, Effort effort) {
    const JointRow& law = row.law;
    double target = 0;
    double softness = 0;
    if (law.kind == RowKind::Spring || law.kind == RowKind::SoftStop) {
        if (law.kind == RowKind::SoftStop && law.error > 0) return set_impulse(row, 0);
        target = law.target_speed - law.rate * law.error;
        softness = law.softness * (law.per_mass ? row.inverse_mass : 1);
    } else if (law.kind == RowKind::Stop && law.error > 0) {
        target = -law.error / substep;
    } else if (effort == Effort::Push) {
        target = core::lesser(-row.push_rate * law.error, row.max_push_speed);
        softness = row.push_softness;
    }
    set_impulse(row,
                std::clamp<double>(wanted_impulse(row, target, softness), law.min_impulse, law.max_impulse));
}

// Both rows take the same mass, so that sliding friction comes to oppose the slip and not to veer from it.
void RowSystem::solve_friction(Row& first, Row& second, double limit) {
    double coupling = 0;
    for (int side = 0; side < 2; ++side)
        coupling += dot_product(gradient(first.parts[side]), response(second.parts[side]));
    const double inverse_mass =
        std::max({first.inverse_mass, second.inverse_mass, first.least_inverse_mass}) + std::abs(coupling);
    if (!(inverse_mass > 0)) return;
    const double a = first.impulse - speed(first) / inverse_mass;
    const double b = second.impulse - speed(second) / inverse_mass;
    const double size = std::sqrt(a * a + b * b);
    const double kept = size > limit ? limit / size : 1;
    set_impulse(first, a * kept);
    set_impulse(second, b * kept);
}

}  // namespace sabot::adapter
