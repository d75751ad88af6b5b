#include "simd/reduced/reduced_solver.h"

#include "simd/reduced/guessing.h"

namespace sabot::adapter::simd {
namespace {

/// In radians: what a link is meant to turn by in a substep, and the most that it may.
constexpr double usual_turn = 0.12;
constexpr double greatest_turn = 0.2;
/// The same for the phase of a swing. Its energy wobbles by a quarter of the square of this.
constexpr double greatest_phase = 0.17;
constexpr float most_substeps = 8;
constexpr int most_tries = 12;

/// Only the direct solver stops a link on a rounded foot from rocking for ever.
bool cannot_come_to_rest(const State& state, const Group& group) {
    return std::ranges::any_of(group.contacts, [&](const AwakeContact& contact) {
        return std::ranges::any_of(contact.bodies, [&](BodyId id) {
            return state.nodes[id].is_lingering() && state.link_place(id).articulation != none;
        });
    });
}

}  // namespace

void ReducedSolver::add_rows(Stage stage, const Pace& pace) {
    ReducedSystem& system = model_.system;
    system.freedom_rows.clear();
    system.wide_rows.clear();
    system.grips.clear();
    joints_.add_rows(stage, pace);
    loops_.add_rows(stage, pace);
    contacts_.add_rows(stage, pace);
}

bool ReducedSolver::solve_rows(double time) {
    ReducedSystem& system = model_.system;
    stiffener_.note_impulses(system);
    const Solution guess = solve_by_guessing(system, time);
    if (guess == Solution::TooCostly || (guess == Solution::NotFound && !stiffener_.solve(system, time)))
        return false;
    system.end_pass();
    return true;
}

bool ReducedSolver::recover(float delta_time) {
    ReducedSystem& system = model_.system;
    model_.build(0);
    add_rows(Stage::Recover, {delta_time, 1, delta_time});
    bool is_first = true;
    do {
        std::ranges::fill(system.speeds, 0);
        model_.begin_solving();
        if (std::exchange(is_first, false)) joints_.weigh_springs();
        guess_slides(system);
        if (!solve_rows(0)) return false;
    } while (contacts_.accept_jammed_overlaps());
    if (!(model_.solved_spin() * delta_time < usual_turn)) return false;
    contacts_.follow_motion(delta_time);
    contacts_.move_on();
    return model_.displace(delta_time);
}

ReducedSolver::Outcome ReducedSolver::try_substep(const Pace& pace) {
    /// The energy may be out by these shares: of the kinetic energy in a second and in a radian of turning,
    /// and of the work that drives, contacts and the user's forces do either way.
    constexpr double share_per_second = 2e-3;
    constexpr double share_per_radian = 1e-3;
    constexpr double share_of_turnover = 0.05;
    /// In m/s. Bodies at rest are judged as if they moved this fast.
    constexpr double least_speed = 0.01;
    constexpr double rounding = 1e-6;

    const float substep = pace.substep;
    model_.build(substep / 2);
    add_rows(Stage::Move, pace);
    model_.begin_solving();
    joints_.weigh_springs();
    guess_slides(model_.system);
    if (!solve_rows(substep / 2)) return Outcome::Failed;

    const double turn = model_.solved_spin() * substep;
    const double excess =
        std::max(turn / greatest_turn, std::sqrt(model_.swing_rate()) * substep / greatest_phase);
    if (!(excess <= 1)) {
        longest_ = static_cast<float>(substep / std::max(1.2 * excess, 2.));
        return Outcome::TooLong;
    }
    model_.take_mean_speeds();
    contacts_.follow_motion(substep);
    joints_.aim_for_settling(pace);
    loops_.aim_for_settling(substep);
    contacts_.aim_for_settling(substep);
    if (!solve_rows(substep / 2)) return Outcome::Failed;

    const auto [error, turnover] = model_.try_end_speeds(substep);
    if (!(model_.energy < 1e20 * model_.bulk.mass + 1)) return Outcome::Failed;
    const double allowed = (model_.energy + model_.bulk.mass * least_speed * least_speed) *
                               (share_per_second * substep + share_per_radian * turn + rounding) +
                           share_of_turnover * turnover;
    if (!(std::abs(error) <= allowed)) {
        model_.reject();
        longest_ = substep / 2;
        return Outcome::TooLong;
    }
    joints_.end_substep(substep);
    loops_.end_substep(substep);
    contacts_.end_substep(substep);
    return model_.accept(substep) ? Outcome::Taken : Outcome::Failed;
}

bool ReducedSolver::take_substeps(float delta_time) {
    if ((joints_.are_out_of_place() || loops_.are_open() || contacts_.overlap()) && !recover(delta_time))
        return false;
    Pace pace{delta_time, 0.5F, delta_time};
    // Substeps that followed the speeds with a lag would add energy to a swing.
    longest_ = static_cast<float>(
        std::min<double>(delta_time, usual_turn / model_.foreseen_spin(0.6F * delta_time)));
    for (int tries = 0; pace.time_left > 0; ++tries) {
        if (tries == most_tries || !(longest_ * most_substeps >= 0.99F * delta_time)) return false;
        pace.substep = longest_ >= pace.time_left
                           ? pace.time_left
                           : pace.time_left / std::ceil(pace.time_left / longest_ - 0.01F);
        const Outcome outcome = try_substep(pace);
        if (outcome == Outcome::Failed) return false;
        if (outcome == Outcome::Taken) pace.time_left -= pace.substep;
    }
    return true;
}

bool ReducedSolver::solve(const GroupStep& step, const Group& group) {
    if (group.articulations.empty() || cannot_come_to_rest(step.state, group) || !model_.list(step, group) ||
        !loops_.list(model_, step, group.joints) || !contacts_.list(model_, step, group.contacts))
        return false;
    joints_.list(model_, step.state, group.articulations);
    model_.find_free_courses();
    if (!take_substeps(step.delta_time)) {
        model_.give_up();
        return false;
    }
    joints_.store();
    loops_.store();
    contacts_.store();
    model_.finish();
    return true;
}

}  // namespace sabot::adapter::simd
