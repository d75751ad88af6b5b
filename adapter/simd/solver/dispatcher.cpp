#include "simd/solver/dispatcher.h"

#include <algorithm>

#include "lanes/prefetch.h"
#include "simd/solver/creep.h"
#include "simd/solver/pinches.h"

namespace sabot::adapter::simd {
namespace {

/// A large island with the plain effort is looked over only once in so many steps.
constexpr std::uint64_t steps_between_inspections = 16;
/// A body with this many contacts and joints may be a platform, even in a large island.
constexpr std::uint32_t bonds_of_a_platform = 32;
/// How many records ahead a loop prefetches.
constexpr std::size_t lead = 8;

/// The joints' impulses from a try that blew up would poison the next.
void forget_blow_up(State& state, const Group& group, std::span<const Motion> motions) {
    /// In m/s or rad/s.
    constexpr float wild_speed = 1e5F;

    const bool is_tame = std::ranges::all_of(group.bodies, [&](BodyId id) {
        const Velocity& mean = motions[state.nodes[id].awake_index].mean_velocity;
        return sqr_magnitude(mean.linear) + sqr_magnitude(mean.angular) < core::square(wild_speed);
    });
    if (is_tame) return;
    for (const JointId id : group.joints) state.joints[id].forget_impulses();
}

}  // namespace

void Dispatcher::note_efforts(const State& state, std::span<const Group> groups) {
    for (const Group& group : groups) {
        for (const BodyId body : group.bodies) {
            if (!group.is_cut) efforts_[state.nodes[body].awake_index] = group.effort;
        }
        for (const ArticulationId id : group.articulations) {
            for (const Link& link : state.articulations[id].links)
                efforts_[state.nodes[link.body].awake_index] = group.effort;
        }
    }
}

void Dispatcher::pay_attention(Simulation& simulation) {
    State& state = simulation.state;
    const bool all_islands = state.step_count % steps_between_inspections == 0;
    attention_.resize(state.bodies.extent());
    simulation.threads.for_ranges(
        state.awake_bodies.size() - 1, 1024, [&](std::size_t begin, std::size_t end, int) {
            for (std::size_t i = begin + 1; i <= end; ++i) {
                if (i + lead <= end) prefetch(state.nodes[state.awake_bodies[i + lead]]);
                BodyNode& node = state.nodes[state.awake_bodies[i]];
                if (node.bond_count == 0 && node.crowded == 0 && node.island != none) continue;
                const bool is_small =
                    node.island == none || state.islands[node.island].body_count <= Group::largest_pile;
                if (node.crowded > 0 && (is_small || all_islands)) --node.crowded;
                attention_[state.awake_bodies[i]] = {all_islands || is_small || efforts_[i] != Effort::Plain,
                                                     is_small || node.bond_count >= bonds_of_a_platform};
            }
        });
}

Effort Dispatcher::effort_on(const State& state, std::array<BodyId, 2> bodies) const {
    return std::max(efforts_[state.nodes[bodies[0]].awake_index],
                    efforts_[state.nodes[bodies[1]].awake_index]);
}

Batch Dispatcher::plain_batch(State& state, std::span<const Group> groups) {
    const bool regrouped = efforts_ != last_efforts_;
    if (regrouped) last_efforts_ = efforts_;
    Batch batch{.contacts = state.awake_contacts,
                .joints = state.awake_joints,
                .bodies = {},
                .contacts_changed = std::exchange(state.graph_changed, false) || regrouped,
                .joints_changed = std::exchange(state.joint_graph_changed, false) || regrouped,
                .kernels = kernels_};
    if (std::ranges::all_of(groups, [](const Group& group) { return group.effort == Effort::Plain; }))
        return batch;
    if (batch.joints_changed) {
        plain_joints_.clear();
        std::ranges::copy_if(state.awake_joints, std::back_inserter(plain_joints_), [&](JointId id) {
            return effort_on(state, state.joints[id].definition.bodies) == Effort::Plain;
        });
    }
    batch.efforts = efforts_;
    batch.joints = plain_joints_;
    return batch;
}

Batch Dispatcher::batch_of(const State& state, std::span<const Group> groups, std::optional<Effort> effort) {
    contacts_.clear();
    joints_.clear();
    bodies_.clear();
    for (const Group& group : groups) {
        if (effort && group.effort != *effort) continue;
        contacts_.insert(contacts_.end(), group.contacts.begin(), group.contacts.end());
        joints_.insert(joints_.end(), group.joints.begin(), group.joints.end());
        for (const BodyId body : group.bodies) bodies_.push_back(state.nodes[body].awake_index);
    }
    const auto add_if_driven = [&](BodyId body) {
        if (!state.is_dynamic(body) && state.is_awake(body)) bodies_.push_back(state.nodes[body].awake_index);
    };
    for (const AwakeContact& contact : contacts_) add_if_driven(contact.bodies[1]);
    for (const JointId id : joints_) std::ranges::for_each(state.joints[id].definition.bodies, add_if_driven);
    std::ranges::sort(bodies_);
    bodies_.erase(std::unique(bodies_.begin(), bodies_.end()), bodies_.end());
    return {.contacts = contacts_,
            .joints = joints_,
            .bodies = bodies_,
            .effort = effort.value_or(Effort::Plain),
            .kernels = kernels_};
}

void Dispatcher::solve_groups(Simulation& simulation, std::span<const Group> groups,
                              float old_impulse_duration) {
    for (const Effort effort : {Effort::TwiceTheSubsteps, Effort::FourTimesTheSubsteps}) {
        Batch batch = batch_of(simulation.state, groups, effort);
        batch.old_impulse_duration = old_impulse_duration;
        batch.pushes = fringe_.pushes();
        if (!batch.bodies.empty()) solver_->solve(simulation, batch, delta_time_, motions_);
    }

    solve_exactly(simulation, groups, false, old_impulse_duration);
}

void Dispatcher::solve_exactly(Simulation& simulation, std::span<const Group> groups, bool are_cut,
                               float old_impulse_duration) {
    direct_groups_.clear();
    for (const Group& group : groups) {
        if (group.effort == Effort::Direct && group.is_cut == are_cut) direct_groups_.push_back(&group);
    }
    if (direct_groups_.empty()) return;
    direct_solvers_.resize(simulation.threads.size());
    if (simulation.state.articulations.count() > 0) reduced_solvers_.resize(simulation.threads.size());
    places_.resize(motions_.size());
    const GroupStep step{simulation.state, delta_time_, old_impulse_duration, motions_,
                         link_poses_,      places_,     fringe_.pushes()};
    simulation.threads.for_ranges(
        direct_groups_.size(), 1, [&](std::size_t begin, std::size_t end, int worker) {
            for (const Group* group : std::span(direct_groups_).subspan(begin, end - begin)) {
                if (group->articulations.empty() || !reduced_solvers_[worker].solve(step, *group))
                    direct_solvers_[worker].solve(step, *group);
            }
        });
}

/// Raises the bodies' demands, and lists those whose groups had better be solved again.
void Dispatcher::inspect(Simulation& simulation, std::span<const AwakeContact> contacts,
                         std::span<const JointId> joints) {
    State& state = simulation.state;
    const auto note = [&](BodyId body, const Strain& strain, int worker) {
        if (std::max(strain.effort, strain.remedy) != Effort::Plain)
            findings_[worker].push_back({body, strain});
    };

    findings_.reset(simulation.threads.size());
    simulation.threads.for_ranges(contacts.size(), 1024, [&](std::size_t begin, std::size_t end, int worker) {
        for (const AwakeContact& contact : contacts.subspan(begin, end - begin)) {
            if (!attention_[contact.bodies[0]].inspected || contact.bodies[1] == static_body ||
                !state.is_awake(contact.bodies[1]))
                continue;
            // What a link does to its fringe is solved exactly, and is no strain on the crowd.
            if (fringe_.is_link_contact(state, contact)) continue;
            note(contact.bodies[0],
                 strain_of(state, contact, effort_on(state, contact.bodies), motions_, delta_time_), worker);
        }
    });
    simulation.threads.for_ranges(joints.size(), 256, [&](std::size_t begin, std::size_t end, int worker) {
        for (std::size_t i = begin; i < end; ++i) {
            if (i + lead < end) prefetch(state.joints[joints[i + lead]].gap);
            const Joint& joint = state.joints[joints[i]];
            const auto [a, b] = joint.definition.bodies;
            const BodyId body = state.is_dynamic(a) ? a : b;
            if (!attention_[body].inspected || state.nodes[body].crowded > 0) continue;
            const Effort spent = effort_on(state, {a, b});
            note(body, strain_of(state, joint, spent, motions_, delta_time_), worker);
        }
    });

    std::vector<Finding>& findings = findings_.merged();
    std::ranges::sort(findings, {}, [](const Finding& found) {
        return std::tuple(found.body, found.strain.effort, found.strain.least_effort);
    });
    failures_.clear();
    for (const auto& [body, strain] : findings) {
        raise_demand(state.nodes[body].demand, strain);
        const Effort spent = efforts_[state.nodes[body].awake_index];
        if (strain.remedy > spent) failures_.push_back({body, strain.remedy, spent});
    }
    std::ranges::sort(failures_, std::greater(),
                      [](const Failure& failure) { return std::pair(failure.remedy, failure.body); });
}

/// Takes back what the motions have added to them.
void Dispatcher::rewind_separations(State& state, const Group& group) const {
    for (const AwakeContact& contact : group.contacts) {
        Manifold& manifold = state.manifolds[contact.manifold];
        const Velocity& a = motions_[state.nodes[contact.bodies[0]].awake_index].mean_velocity;
        const Velocity& b = motions_[state.nodes[contact.bodies[1]].awake_index].mean_velocity;
        const Vector3 offset =
            state.bodies[contact.bodies[0]].center - state.bodies[contact.bodies[1]].center;
        for (auto& [arm, separation] : std::span(manifold.points).first(manifold.point_count)) {
            const Vector3 parting =
                b.linear + cross(b.angular, arm + offset) - a.linear - cross(a.angular, arm);
            separation -= dot(parting, manifold.normal) * delta_time_;
        }
    }
}

/// Each round raises the effort of the groups in it, so there are at most three.
void Dispatcher::mend_failures(Simulation& simulation) {
    State& state = simulation.state;
    while (true) {
        const std::span<const Group> groups = finder_.find_failed(state, failures_);
        if (groups.empty()) return;
        for (const Group& group : groups) {
            rewind_separations(state, group);
            forget_blow_up(state, group, motions_);
        }
        note_efforts(state, groups);
        solve_groups(simulation, groups, state.impulse_duration);
        const Batch all = batch_of(state, groups, std::nullopt);
        inspect(simulation, all.contacts, all.joints);
    }
}

void Dispatcher::solve(Simulation& simulation, float delta_time, std::span<Motion> motions) {
    State& state = simulation.state;
    delta_time_ = delta_time;
    motions_ = motions;
    link_poses_.resize(state.link_places.empty() ? 0 : motions.size());
    const std::span<const Group> groups = finder_.find(state, simulation.threads);
    efforts_.assign(state.awake_bodies.size(), Effort::Plain);
    note_efforts(state, groups);
    pay_attention(simulation);
    bouncer_.bounce(state, simulation.threads, state.awake_contacts, delta_time);

    const int substeps = plain_substeps(state.settings);
    const float old_impulse_duration =
        std::exchange(state.impulse_duration, delta_time / static_cast<float>(substeps));
    Batch plain = plain_batch(state, groups);
    plain.old_impulse_duration = old_impulse_duration;
    fringe_.begin(state, groups, delta_time, old_impulse_duration);
    plain.pushes = fringe_.pushes();
    solver_->solve(simulation, plain, delta_time, motions);
    solve_groups(simulation, groups, old_impulse_duration);
    fringe_.hand_over(state, motions);
    solve_exactly(simulation, groups, true, old_impulse_duration);
    fringe_.finish(state, motions);

    for (const Group& group : groups) {
        for (const BodyId id : group.bodies)
            let_demand_lapse(state.nodes[id].demand, state.bodies[id].velocity, delta_time);
    }
    inspect(simulation, state.awake_contacts, state.awake_joints);
    mend_failures(simulation);
    failures_.clear();
    energy_watch_.check(state, simulation.threads, motions, efforts_, delta_time, failures_);
    mend_failures(simulation);
    energy_watch_.check_again(state, motions, delta_time);

    slow_pinched_bodies(state, simulation.threads, motions);
    bouncer_.finish(state, motions, delta_time);
    simulation.threads.for_ranges(
        state.awake_contacts.size(), 1024, [&](std::size_t begin, std::size_t end, int) {
            for (AwakeContact& contact : std::span(state.awake_contacts).subspan(begin, end - begin)) {
                const auto [a, b] = contact.bodies;
                const bool may_be_carried = colour::is_fixed(contact.colour)
                                                ? b != static_body
                                                : attention_[a].may_carry || attention_[b].may_carry;
                if (may_be_carried || contact.creeps) track_creep(state, contact, motions, delta_time);
            }
        });
}

}  // namespace sabot::adapter::simd
