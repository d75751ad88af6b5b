#include "simd/direct/direct_solver.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// In radians: what a jointed body is meant to turn by in a substep, the most that it may, and the most at
/// which rows that were aimed only once still tell where it goes.
constexpr double planned_turn = 0.25;
constexpr double widest_turn = 0.5;
constexpr double foreseeable_turn = 0.03;
constexpr int max_recovery_tries = 5;
constexpr int max_aims = 8;
constexpr int max_substeps = 256;

/// Whether it is one articulation that touches nothing but itself.
bool is_adrift(const State& state, const Group& group) {
    return group.articulations.size() == 1 && group.bodies.empty() && group.joints.empty() &&
           !state.articulations[group.articulations[0]].immovable &&
           std::ranges::all_of(group.contacts, [&](const AwakeContact& contact) {
               return state.is_dynamic(contact.bodies[1]);
           });
}

bool lingers_in_contact(const State& state, const Group& group) {
    return std::ranges::any_of(group.contacts, [&](const AwakeContact& contact) {
        return state.nodes[contact.bodies[0]].is_lingering();
    });
}

double squared_distance(std::span<const Vector6> a, std::span<const Vector6> b) {
    double sum = 0;
    for (std::size_t body = 0; body < a.size(); ++body) {
        Vector6 difference = a[body];
        add_scaled(difference, b[body], -1);
        sum += dot(difference, difference);
    }
    return sum;
}

}  // namespace

void DirectSolver::list(const GroupStep& step, const Group& group) {
    State& state = *work_.state;
    RowSystem& system = work_.system;
    std::size_t link_count = 0;
    for (const ArticulationId id : group.articulations)
        link_count += state.articulations[id].links.size() - (state.articulations[id].immovable ? 1 : 0);
    work_.fixed_index = static_cast<std::uint32_t>(link_count + group.bodies.size());
    work_.movers.clear();
    first_speeds_.clear();
    first_states_.clear();
    for (const ArticulationId id : group.articulations) add_links(state.articulations[id]);
    for (const BodyId id : group.bodies) {
        work_.mover_places[state.nodes[id].awake_index] = static_cast<std::uint32_t>(work_.movers.size());
        const FreeFlight flight = step.flight_of(id);
        const Mover& mover =
            work_.movers.emplace_back(state.bodies[id], flight, work_.delta_time, first_speeds_.size());
        first_speeds_.push_back(mover.speeds_for(flight.start));
    }
    first_speeds_.emplace_back();

    system.rows.clear();
    system.grips.clear();
    system.bonds.clear();
    system.gears.clear();
    system.speeds = first_speeds_;
    joints_.begin(work_);
    for (const ArticulationId id : group.articulations) joints_.add(state.articulations[id]);
    for (const JointId id : group.joints) joints_.add(state.joints[id]);
    joints_.find_looped_hinges();
    contacts_.list(work_, group.contacts);
    system.free_speeds = first_speeds_;
    system.reluctances.clear();
    work_.solver.lay_out(system, link_count + group.core_size);
}

void DirectSolver::weigh_group() {
    work_.bulk.mass = 0;
    work_.bulk.inertia = 0;
    Bounds centers = empty_bounds;
    for (const Mover& mover : work_.movers) {
        if (mover.index == work_.fixed_index) continue;
        work_.bulk.mass += mover.body().mass.mass;
        work_.bulk.inertia += largest(mover.body().mass.inertia);
        centers = merged(centers, mover.body().center);
    }
    if (work_.bulk.mass > 0)
        work_.bulk.inertia += work_.bulk.mass * square(magnitude(centers.size()) + joints_.longest_arm());
}

/// What matters in a pile at rest is lost in one that tumbles.
void DirectSolver::set_tolerances(const Group& group) {
    /// In m/s; and as a share of the bodies' speed about their common one.
    constexpr double least_tolerance = 1e-4;
    constexpr double share = 3e-3;
    constexpr double short_column = 6;

    Precise momentum;
    double twice_energy = 0;
    for (const Mover& mover : work_.movers) {
        const Vector6& speeds = first_speeds_[mover.index];
        momentum += Precise{speeds[0], speeds[1], speeds[2]} * std::sqrt(double{mover.body().mass.mass});
        twice_energy += dot(speeds, speeds);
    }
    const double squared_speed = (twice_energy - dot(momentum, momentum) / work_.bulk.mass) / work_.bulk.mass;
    // Each contact of a column may tilt all that is above it.
    const bool may_be_column = group.joints.empty() && group.articulations.empty() &&
                               group.contacts.size() <= group.bodies.size() + group.bodies.size() / 2;
    const double height =
        may_be_column ? std::max(static_cast<double>(group.bodies.size()) / short_column, 1.) : 1;
    const double tolerance =
        (least_tolerance + (squared_speed > 0 ? share * std::sqrt(squared_speed) : 0)) / (height * height);
    work_.system.tolerances = {tolerance, 4 * tolerance};
}

void DirectSolver::set_substep(float substep) {
    for (Row& row : work_.system.rows) row.impulse *= double{substep} / work_.substep;
    work_.substep = substep;
    work_.system.speeds = first_speeds_;
    joints_.begin_substep();
}

void DirectSolver::pay_for(double lifting_work) {
    const double kept = share_kept_after(lifting_work, twice_the_energy(first_speeds_) / 2);
    for (Vector6& speeds : first_speeds_) add_scaled(speeds, speeds, kept - 1);
}

/// Rows say little about large turns, and through a lever a small error asks for a leap. All bodies go the
/// same share of their way, so that none is left inside another.
void DirectSolver::shorten_recovery() {
    RowSystem& system = work_.system;
    double turn = 0;
    for (const Mover& mover : work_.movers) {
        if (mover.index == work_.fixed_index) continue;
        turn = std::max(turn, mover.spin_of(system.speeds[mover.index]) * work_.substep);
    }
    const double squared_length = twice_the_energy(system.speeds);
    if (squared_length == 0) return;
    const double share = std::min(planned_turn / std::max(turn, planned_turn),
                                  demand_of(system, work_.bulk) / std::sqrt(squared_length));
    for (Vector6& speeds : system.speeds) add_scaled(speeds, speeds, share - 1);
}

void DirectSolver::recover() {
    RowSystem& system = work_.system;
    kept_impulses_.clear();
    for (const Row& row : system.rows) kept_impulses_.push_back(row.impulse);
    joints_.aim_for_recovery();
    contacts_.set_targets(Stage::Recover);
    system.reluctances.clear();
    for (Mover& mover : work_.movers) mover.next = mover.now;
    // To the rows, the cheapest way to shorten a taut chain is to bend it, by far more than they can foresee.
    for (int tries = 1;; ++tries) {
        do {
            system.speeds.assign(system.speeds.size(), {});
            system.free_speeds = system.speeds;
            work_.solve(1);
        } while (contacts_.accept_jammed_overlaps());
        const bool turns_far = std::ranges::any_of(work_.movers, [&](const Mover& mover) {
            return mover.is_tied && mover.index != work_.fixed_index &&
                   mover.spin_of(system.speeds[mover.index]) * work_.substep > foreseeable_turn;
        });
        if (!turns_far || tries == max_recovery_tries) break;
        joints_.discourage_turning();
    }
    system.reluctances.clear();
    shorten_recovery();

    double lifting_work = 0;
    for (Mover& mover : work_.movers) {
        if (mover.index == work_.fixed_index) continue;
        const Velocity velocity = mover.velocity_for(first_speeds_[mover.index], mover.now);
        mover.displace(system.speeds[mover.index], work_.substep);
        lifting_work -= dot(mover.acceleration({}), system.speeds[mover.index]) * work_.substep;
        mover.now = mover.next;
        first_speeds_[mover.index] = mover.speeds_for(velocity);
    }
    pay_for(lifting_work);
    contacts_.follow_motion(Stage::Recover);
    for (std::size_t i = 0; i < system.rows.size(); ++i) system.rows[i].impulse = kept_impulses_[i];
    set_substep(work_.substep);
    contacts_.aim(&Mover::now);
}

double DirectSolver::fastest_spin(std::span<const Vector6> speeds) const {
    double fastest = 0;
    for (const Mover& mover : work_.movers) {
        if (mover.is_tied) fastest = std::max(fastest, mover.spin_of(speeds[mover.index]));
    }
    return fastest;
}

/// Sets the free speeds to those after this long, for bodies that keep the system's speeds on average.
void DirectSolver::accelerate(float time) {
    RowSystem& system = work_.system;
    system.free_speeds = first_speeds_;
    for (const Mover& mover : work_.movers)
        add_scaled(system.free_speeds[mover.index], mover.acceleration(system.speeds[mover.index]), time);
}

void DirectSolver::move_bodies() {
    for (Mover& mover : work_.movers) mover.move(work_.system.speeds[mover.index], work_.substep);
}

/// The joints' directions depend on the speeds, and the speeds on them. False if the two find no agreement,
/// or one that is too coarse.
bool DirectSolver::find_mean_speeds(bool may_give_up) {
    /// As shares of the kinetic energy: in a second, and in one substep.
    constexpr double max_energy_drift = 2e-3;
    constexpr double max_energy_gain = 1e-3;
    constexpr double negligible_speed = 0.01;

    RowSystem& system = work_.system;
    contacts_.set_targets(Stage::Move);
    move_bodies();
    joints_.aim_for_moving();
    for (int aim = 1;; ++aim) {
        aimed_speeds_ = system.speeds;
        accelerate(work_.substep * work_.lead);
        work_.solve(work_.lead);
        if (may_give_up && fastest_spin(system.speeds) * work_.substep > widest_turn) return false;

        // Settling starts from the whole of the forces, and of the joints' impulses as they were aimed.
        accelerate(work_.substep);
        joints_.add_impulses(system.free_speeds);
        move_bodies();
        JointBonds::Miss miss = joints_.aim_for_moving();
        double energy = work_.bulk.mass * negligible_speed * negligible_speed;
        for (const Mover& mover : work_.movers) {
            const Vector6& speeds = system.speeds[mover.index];
            Vector6 change = mover.acceleration(speeds);
            add_scaled(change, mover.acceleration(aimed_speeds_[mover.index]), -1);
            miss.unforeseen_work += dot(change, speeds) * work_.substep;
            energy += dot(speeds, speeds) / 2;
        }
        if (!miss.opens && !(std::abs(miss.unforeseen_work) > max_energy_drift * energy * work_.substep))
            return !may_give_up || !(miss.gained_energy > max_energy_gain * energy);
        // Where the two do not agree even in the shortest substep, more tries only drive them apart.
        if (aim == (may_give_up ? max_aims : 2)) return !may_give_up;
    }
}

/// Starts from the free speeds, with the bodies in their next placements.
void DirectSolver::settle() {
    contacts_.aim(&Mover::next);
    contacts_.set_targets(Stage::Settle);
    work_.solve(1);
}

/// An impact takes as much energy as its change of speeds would have by itself (Carnot's theorem), and a
/// bounce may give back no more. The rows alone could ask for more, where one limit is in the way of
/// another's rebound.
void DirectSolver::bounce() {
    std::vector<Vector6>& speeds = work_.system.speeds;
    aimed_speeds_ = speeds;
    work_.solve(1);
    const double taken = squared_distance(first_speeds_, aimed_speeds_);
    const double given = squared_distance(speeds, aimed_speeds_);
    if (!(given > taken)) return;
    const double kept = std::sqrt(taken / given);
    for (std::size_t body = 0; body < speeds.size(); ++body) {
        for (int i = 0; i < 6; ++i)
            speeds[body][i] = speeds[body][i] * kept + aimed_speeds_[body][i] * (1 - kept);
    }
}

void DirectSolver::end_substep() {
    joints_.end_substep();
    contacts_.end_substep();
    for (Mover& mover : work_.movers) mover.now = mover.next;
    first_speeds_ = work_.system.speeds;
    work_.time_left -= work_.substep;
}

/// With nothing but contacts, all directions are known, and one step by Unity's rule is enough. Returns the
/// share of the impulses that bore weight, and did not just stop a motion.
float DirectSolver::take_whole_step() {
    if (contacts_.overlap()) recover();
    contacts_.set_targets(Stage::Move);
    accelerate(work_.substep);
    work_.solve(1);
    move_bodies();
    if (contacts_.follow_motion(Stage::Move)) {
        accelerate(work_.substep);
        settle();
    }
    const double weight = squared_distance(work_.system.free_speeds, first_speeds_);
    const double borne = squared_distance(work_.system.free_speeds, work_.system.speeds);
    end_substep();
    return borne > weight ? static_cast<float>(std::sqrt(weight / borne)) : 1;
}

void DirectSolver::take_substeps(const Group& group) {
    const float shortest = work_.delta_time / max_substeps;
    // A contact's arms are those of the step's start. Only by Unity's rule, which moves by the speeds at the
    // end of a whole step, does that keep a body on a rounded foot from rocking for ever.
    const bool rocks = lingers_in_contact(*work_.state, group) &&
                       fastest_spin(first_speeds_) * work_.delta_time < planned_turn / 2;
    work_.lead = rocks ? 1 : 0.5F;
    // A link that is a tilted disc dips its rim between two points of contact. Lifting that out each time
    // would tip it to and fro for ever.
    const bool overlaps =
        rocks && !group.articulations.empty() ? contacts_.overlap_visibly() : contacts_.overlap();
    // With two, a spring loses as much to being implicit as it does in the substep solver.
    const float usual = work_.delta_time / (joints_.have_springs() && !rocks ? 2.F : 1.F);
    float longest = usual;
    const auto plan_substep = [&] {
        const double by_spin = planned_turn / fastest_spin(first_speeds_);
        const float wanted = greater(lesser(static_cast<float>(by_spin), longest), shortest);
        set_substep(work_.time_left / std::ceil(work_.time_left / wanted - 0.01F));
    };

    for (bool first = true; work_.time_left > 0; first = false) {
        plan_substep();
        if (first) joints_.weigh_springs();
        if (joints_.are_open() || (first && overlaps)) recover();
        // Sliding along a cone's tangent can have taken a limb further out. Only a contact could hold it
        // there.
        if (group.contacts.empty() && joints_.are_bent_too_far()) recover();
        while (!find_mean_speeds(work_.substep > 1.5F * shortest)) {
            longest = work_.substep / 2;
            plan_substep();
        }
        contacts_.follow_motion(Stage::Move);
        joints_.aim_for_settling();
        settle();
        if (joints_.aim_for_bouncing()) bounce();
        end_substep();
        longest = lesser(1.2F * longest, usual);
    }
}

void DirectSolver::solve(const GroupStep& step, const Group& group) {
    State& state = step.state;
    work_.state = &state;
    work_.delta_time = work_.substep = work_.time_left = step.delta_time;
    work_.old_impulse_duration = step.old_impulse_duration;
    work_.mover_places = step.places;
    std::optional<Precise> angular_momentum;
    if (is_adrift(state, group))
        angular_momentum = free_angular_momentum(state.articulations[group.articulations[0]]);
    list(step, group);
    weigh_group();
    set_tolerances(group);

    contacts_.aim(&Mover::now);
    if (group.articulations.empty() && group.joints.empty()) {
        contacts_.store(take_whole_step());
    } else {
        take_substeps(group);
        contacts_.store(1);
    }
    joints_.store();
    for (const ArticulationId id : group.articulations)
        finish_links(state.articulations[id], angular_momentum, step);
    for (const BodyId id : group.bodies) {
        const Mover& mover = work_.movers[work_.mover_of(id)];
        step.motions[state.nodes[id].awake_index] = {velocity_of(mover),
                                                     mover.mean_velocity(step.delta_time)};
    }
}

}  // namespace sabot::adapter::simd
