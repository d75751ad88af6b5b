#include "simd/solver/energy_watch.h"

#include <algorithm>

#include "core/precise.h"

namespace sabot::adapter::simd {
namespace {

/// As shares of the most kinetic energy that the island has had.
constexpr double suspicious_gain = 0.004;
constexpr double true_gain = 0.009;
/// A plain chain that is far below its ceiling is looked at less often.
constexpr double room_per_skipped_step = 0.002;
constexpr float most_skipped_steps = 7;

/// In steps.
constexpr std::uint64_t pause_when_driven = 32;

struct Energy {
    double total = 0;
    double kinetic = 0;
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

}  // namespace

void EnergyWatch::check(State& state, std::span<const Motion> motions, std::span<const Effort> efforts,
                        float delta_time, std::vector<Failure>& failures) {
    above_.clear();
    if (state.awake_joints.empty()) return;
    for (const BodyId member : state.awake_bodies) {
        const IslandId id = state.nodes[member].island;
        if (state.nodes[member].first_joint == none || id == none) continue;
        EnergyCeiling& ceiling = state.islands[id].energy;
        if (ceiling.last_step == state.step_count || state.islands[id].body_count > Group::largest_pile)
            continue;
        const bool is_known = ceiling.most_kinetic > 0;
        if (ceiling.next_step > state.step_count &&
            (!is_known || efforts[state.nodes[member].awake_index] == Effort::Plain))
            continue;
        if (!is_known) {
            const Energy before = energy_before(state, id);
            ceiling = {before.total, before.kinetic};
        }
        Energy energy = energy_after(state, id, motions, delta_time);
        ceiling.most_kinetic = std::max(ceiling.most_kinetic, energy.kinetic);
        if (energy.total > ceiling.total - true_gain * ceiling.most_kinetic) add_joints(state, id, energy);
        const double gain = (energy.total - ceiling.total) / ceiling.most_kinetic;
        const bool is_chain = state.joints[state.nodes[member].first_joint].row_count == 0;
        const float steps_to_skip =
            is_chain ? core::clamped(static_cast<float>((suspicious_gain - gain) / room_per_skipped_step), 0,
                                     most_skipped_steps)
                     : 0;
        ceiling.last_step = state.step_count;
        ceiling.next_step = state.step_count + 1 + static_cast<int>(steps_to_skip);
        if (energy.is_driven) {
            let_be(state, id);
        } else if (!(gain <= suspicious_gain)) {
            above_.push_back(id);
            for_bodies_of_island(state, id, [&](BodyId body) {
                const Effort spent = efforts[state.nodes[body].awake_index];
                if (state.nodes[body].first_joint != none && spent != Effort::Direct)
                    failures.push_back({body, Effort::Direct, spent});
            });
        }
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
