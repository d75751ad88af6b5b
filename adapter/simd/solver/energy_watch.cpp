#include "simd/solver/energy_watch.h"

#include <algorithm>

#include "core/precise.h"
#include "simd/solver/strain.h"

namespace sabot::adapter::simd {
namespace {

/// As shares of the most kinetic energy that the island has had.
constexpr double suspicious_gain = 0.004;
constexpr double true_gain = 0.009;
constexpr double greatest_loan = 0.004;
/// A plain chain that is far below its ceiling is looked at less often.
constexpr double room_per_skipped_step = 0.002;
constexpr float most_skipped_steps = 7;

/// In steps.
constexpr std::uint64_t pause_when_driven = 32;

struct Energy {
    double total = 0;
    double kinetic = 0;
    /// The rate at which it gains potential energy.
    double climb = 0;
    bool is_driven = false;

    void add(const State& state, const Body& body, const Velocity& velocity, Vector3 shift) {
        /// In m/s. Bodies at rest are judged as if they moved this fast.
        constexpr float least_speed = 0.05F;

        const Vector3 spin = inverse(inertia_axes(body)) * velocity.angular;
        const double own =
            (body.mass.mass * sqr_magnitude(velocity.linear) + dot(scale(spin, spin), body.mass.inertia)) / 2;
        const Vector3 gravity = body.parameters.use_gravity
                                    ? body.parameters.gravity.value_or(state.settings.gravity)
                                    : Vector3{};
        total += own - body.mass.mass * dot(widened(gravity), widened(body.center) + widened(shift));
        kinetic += own + body.mass.mass * least_speed * least_speed / 2;
        climb -= body.mass.mass * dot(gravity, velocity.linear);
        is_driven |= body.has_queue;
    }
};

bool is_driven(const State& state, const JointDefinition& joint) {
    return state.bodies[joint.bodies[0]].has_target || state.bodies[joint.bodies[1]].has_target ||
           joint.target_velocity != Vector3{} || joint.target_angular_velocity != Vector3{};
}

Energy energy_before(const State& state, IslandId island) {
    Energy energy;
    for_bodies_of_island(state, island, [&](BodyId id) {
        energy.add(state, state.bodies[id], state.bodies[id].velocity, {});
    });
    return energy;
}

Energy energy_after(const State& state, IslandId island, std::span<const Motion> motions, float delta_time) {
    Energy energy;
    for_bodies_of_island(state, island, [&](BodyId id) {
        const Motion& motion = motions[state.nodes[id].awake_index];
        energy.add(state, state.bodies[id], motion.velocity, motion.mean_velocity.linear * delta_time);
    });
    return energy;
}

/// A joint that has given under its load holds energy like a spring.
void add_joints(const State& state, IslandId island, Energy& energy) {
    for_bodies_of_island(state, island, [&](BodyId id) {
        for_joints_of_body(state, id, [&](JointId joint_id) {
            const Joint& joint = state.joints[joint_id];
            const auto [a, b] = joint.definition.bodies;
            if (id != (state.is_dynamic(a) ? a : b)) return;
            energy.total += joint.gap * magnitude(joint.load.force) / 2;
            energy.is_driven |= is_driven(state, joint.definition);
        });
    });
}

void let_be(State& state, IslandId island) {
    state.islands[island].energy = {.next_step = state.step_count + pause_when_driven};
}

/// A substep moves by the speed that it ends with, so speed and height are half a substep out of step. That
/// lends a swing energy on its way up, which it pays back at the top.
double loan_to(const State& state, const Energy& energy, Effort effort, float delta_time) {
    if (effort == Effort::Direct) return 0;
    return std::max(energy.climb, 0.) * plain_substep(state, delta_time) / (2 << static_cast<int>(effort));
}

/// True if the island has passed its ceiling. `member` is one of its bodies with a joint.
bool measure(State& state, BodyId member, Effort effort, std::span<const Motion> motions, float delta_time) {
    const IslandId id = state.nodes[member].island;
    EnergyCeiling& ceiling = state.islands[id].energy;
    if (!(ceiling.most_kinetic > 0)) {
        const Energy before = energy_before(state, id);
        ceiling.total = before.total;
        ceiling.most_kinetic = before.kinetic;
    }
    Energy energy = energy_after(state, id, motions, delta_time);
    ceiling.most_kinetic = std::max(ceiling.most_kinetic, energy.kinetic);
    if (energy.total > ceiling.total - true_gain * ceiling.most_kinetic) add_joints(state, id, energy);
    const double loan =
        std::min(loan_to(state, energy, effort, delta_time) / ceiling.most_kinetic, greatest_loan);
    const double gain = (energy.total - ceiling.total) / ceiling.most_kinetic;
    const bool is_chain = state.joints[state.nodes[member].first_joint].row_count == 0;
    const float steps_to_skip =
        is_chain ? core::clamped(static_cast<float>((suspicious_gain - gain) / room_per_skipped_step), 0,
                                 most_skipped_steps)
                 : 0;
    ceiling.next_step = state.step_count + 1 + static_cast<int>(steps_to_skip);
    if (energy.is_driven) let_be(state, id);
    return !energy.is_driven && !(gain - loan <= suspicious_gain);
}

}  // namespace

void EnergyWatch::list_due(State& state, std::span<const Effort> efforts) {
    due_.clear();
    if (state.awake_joints.empty()) return;
    for (std::size_t i = 1; i < state.awake_bodies.size(); ++i) {
        const BodyNode& node = std::as_const(state).nodes[state.awake_bodies[i]];
        if (node.first_joint == none || node.island == none) continue;
        Island& island = state.islands[node.island];
        EnergyCeiling& ceiling = island.energy;
        if (ceiling.last_step == state.step_count || island.body_count > Group::largest_pile) continue;
        if (ceiling.next_step > state.step_count &&
            (!(ceiling.most_kinetic > 0) || efforts[i] == Effort::Plain))
            continue;
        ceiling.last_step = state.step_count;
        due_.push_back({state.awake_bodies[i]});
    }
}

void EnergyWatch::check(State& state, ThreadPool& threads, std::span<const Motion> motions,
                        std::span<const Effort> efforts, float delta_time, std::vector<Failure>& failures) {
    list_due(state, efforts);
    threads.for_ranges(due_.size(), 16, [&](std::size_t begin, std::size_t end, int) {
        for (Due& due : std::span(due_).subspan(begin, end - begin))
            due.is_above =
                measure(state, due.member, efforts[state.nodes[due.member].awake_index], motions, delta_time);
    });
    above_.clear();
    for (const auto [member, is_above] : due_) {
        if (!is_above) continue;
        for_bodies_of_island(state, above_.emplace_back(state.nodes[member].island), [&](BodyId body) {
            const Effort spent = efforts[state.nodes[body].awake_index];
            if (state.nodes[body].first_joint != none && spent != Effort::Direct)
                failures.push_back({body, Effort::Direct, spent});
        });
    }
}

void EnergyWatch::check_again(State& state, std::span<const Motion> motions, float delta_time) const {
    for (const IslandId id : above_) {
        const EnergyCeiling& ceiling = state.islands[id].energy;
        const double gain = energy_after(state, id, motions, delta_time).total - ceiling.total;
        if (!(gain <= true_gain * ceiling.most_kinetic)) let_be(state, id);
    }
}

}  // namespace sabot::adapter::simd
