#include "simd/state/audit.h"

namespace sabot::adapter::simd {
namespace {

bool has_sound_numbers(const Body& body) {
    const BodyParameters& parameters = body.parameters;
    return is_sound(body.pose, core::farthest_stored_position) &&
           is_sound(body.center, core::farthest_stored_position) && is_sound(body.velocity) &&
           is_sound(parameters) && is_sound(body.mass) && is_sound(body.root_inverse_inertia) &&
           body.mass.mass > 0 && body.inverse_mass == 1 / body.mass.mass &&
           parameters.detection <= Detection::Speculative && parameters.frozen_position < 8 &&
           parameters.frozen_rotation < 8;
}

}  // namespace

void StateAudit::audit_bodies() {
    constexpr const char* part = "bodies";
    const std::vector<BodyId>& awake = state_.awake_bodies;
    require(bodies_.has(static_body) && !awake.empty() && awake[0] == static_body, part);
    const Body& ground = state_.bodies[static_body];
    require(ground.parameters.kinematic && ground.pose == core::Pose{} && !ground.has_target &&
                state_.nodes[static_body].first_joint == none,
            part);

    const LiveIds dynamics = live_ids(state_.dynamics, part);
    std::vector<bool> is_taken(state_.dynamics.extent());
    std::size_t awake_count = 1;
    std::uint32_t continuous_count = 0;
    for (BodyId id = 0; id < state_.bodies.extent(); ++id) {
        if (!bodies_.has(id)) {
            state_.nodes[id] = {};
            continue;
        }
        const Body& body = state_.bodies[id];
        const std::uint32_t place = state_.nodes[id].awake_index;
        require(body.alive && has_sound_numbers(body), part);
        if (body.parameters.kinematic) {
            require(!body.has_queue, part);
        } else {
            const std::uint32_t own = state_.dynamics_ids[id];
            require(dynamics.has(own) && !is_taken[own] && is_sound(state_.dynamics[own]), part);
            is_taken[own] = true;
        }
        require(!body.has_target || (id < state_.targets.size() && is_sound(state_.targets[id])), part);
        require(place == 0 ? !body.asked_to_sleep : place < awake.size() && awake[place] == id, part);
        require(body.parameters.kinematic != state_.is_dynamic(id), part);
        state_.nodes[id].solver_iterations = body.parameters.solver_iterations;
        LastMove& move = state_.last_moves[id];
        require(is_sound(move.center, core::farthest_stored_position), part);
        if (!is_sound(move.shift) || !is_sound(move.turn)) move.angle = LastMove::unknown_angle;
        const Demand& demand = state_.nodes[id].demand;
        require(demand.least_effort <= demand.effort && demand.effort <= Effort::Direct &&
                    is_sound(demand.time_left),
                part);
        awake_count += place != 0 ? 1 : 0;
        continuous_count += body.parameters.detection != Detection::Discrete ? 1 : 0;
    }
    require(!state_.is_awake(static_body) && awake_count == awake.size() &&
                continuous_count == state_.continuous_body_count,
            part);
}

}  // namespace sabot::adapter::simd
