#include "simd/direct/gear_solver.h"

namespace sabot::adapter::simd {
namespace {

double speed_of_gear(const RowSystem& system, const Gear& gear, std::span<const Vector6> list) {
    double speed = 0;
    for (int side = 0; side < 2; ++side)
        speed += gear.weights[side] *
                 speed_from(list, system.bonds[gear.bonds[side]], system.rows[gear.rows[side]]);
    return speed;
}

}  // namespace

void GearSolver::add_to_step(const RowSystem& system, const BlockMatrix& matrix, std::span<Vector6> step) {
    const std::vector<Gear>& gears = system.gears;
    const auto response_to = [&](std::size_t i) {
        return std::span(responses_).subspan(i * step.size(), step.size());
    };
    responses_.assign(gears.size() * step.size(), {});
    impulses_.resize(gears.size());
    matrix_.reset(gears.size());
    for (std::size_t i = 0; i < gears.size(); ++i) {
        const Gear& gear = gears[i];
        const std::span<Vector6> response = response_to(i);
        for (int side = 0; side < 2; ++side)
            apply(response, system.bonds[gear.bonds[side]], system.rows[gear.rows[side]], gear.weights[side]);
        matrix.solve(response);
        response.back() = {};
        matrix_.add_row(i, 1 / gear.stiffness,
                        [&](std::size_t other) { return speed_of_gear(system, gears[other], response); });
        impulses_[i] =
            gear.target - speed_of_gear(system, gear, system.speeds) - speed_of_gear(system, gear, step);
    }
    matrix_.solve(impulses_);
    for (std::size_t i = 0; i < gears.size(); ++i) {
        for (std::size_t body = 0; body < step.size(); ++body)
            add_scaled(step[body], response_to(i)[body], impulses_[i]);
    }
}

void GearSolver::store_impulses(RowSystem& system) const {
    for (std::size_t i = 0; i < system.gears.size(); ++i) {
        Gear& gear = system.gears[i];
        gear.impulse = impulses_[i];
        for (int side = 0; side < 2; ++side)
            system.rows[gear.rows[side]].impulse += gear.weights[side] * gear.impulse;
    }
}

std::array<double, 2> GearSolver::push_at(const RowSystem& system, std::span<const Vector6> step,
                                          double fraction) const {
    std::array<double, 2> sum{};
    for (std::size_t i = 0; i < system.gears.size(); ++i) {
        const double gain = speed_of_gear(system, system.gears[i], step);
        const double slope = system.gears[i].stiffness * gain * gain;
        sum = {sum[0] + impulses_[i] * gain + slope * (1 - fraction), sum[1] + slope};
    }
    return sum;
}

}  // namespace sabot::adapter::simd
