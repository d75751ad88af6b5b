#include "simd/backend/simd_backend.h"
#include "simd/graph/edits.h"
#include "simd/graph/islands.h"
#include "simd/graph/joint_graph.h"
#include "simd/graph/pairs.h"
#include "simd/links/link_edits.h"

namespace sabot::adapter::simd {
namespace {

std::uint32_t is_continuous(const BodyParameters& parameters) {
    return parameters.detection == Detection::Discrete ? 0 : 1;
}

void derive_inverses(Body& body) {
    body.inverse_mass = 1 / body.mass.mass;
    body.root_inverse_inertia = root_inverse_inertia(body.mass, body.parameters);
}

void halt(State& state, BodyId id) {
    Body& body = state.bodies[id];
    body.velocity = {};
    if (std::exchange(body.has_queue, false)) state.dynamics_of(id).queue = {};
    body.has_target = false;
}

}  // namespace

BodyId SimdBackend::create_body(const core::Pose& pose, const BodyParameters& parameters,
                                std::uint32_t owner) {
    State& state = simulation_.state;
    const BodyId id = allocate_body(state);
    Body& body = state.bodies[id];
    body.pose = pose;
    body.center = pose.position;
    body.parameters = parameters;
    state.nodes[id].solver_iterations = parameters.solver_iterations;
    body.owner = owner;
    state.continuous_body_count += is_continuous(parameters);
    derive_inverses(body);
    wake(state, id);
    if (!parameters.kinematic) create_island(state, id);
    return id;
}

void SimdBackend::destroy_body(BodyId id) {
    State& state = simulation_.state;
    for_shapes_of_body(state, id, [&](ShapeId shape) { destroy_shape(shape); });
    for_joints_of_body(state, id, [&](JointId joint) { unlink_joint(simulation_, joint); });
    if (state.is_awake(id)) put_to_sleep(state, id);
    if (state.is_dynamic(id)) leave_island(state, id);
    halt(state, id);
    state.continuous_body_count -= is_continuous(state.bodies[id].parameters);
    state.bodies.release(id);
    state.nodes[id] = {};
}

std::uint32_t SimdBackend::body_owner(BodyId id) const { return simulation_.state.bodies[id].owner; }

const BodyParameters& SimdBackend::parameters(BodyId id) const {
    return simulation_.state.bodies[id].parameters;
}

void SimdBackend::set_parameters(BodyId id, const BodyParameters& parameters) {
    State& state = simulation_.state;
    Body& body = state.bodies[id];
    const BodyParameters old = std::exchange(body.parameters, parameters);
    state.nodes[id].solver_iterations = parameters.solver_iterations;
    state.continuous_body_count += is_continuous(parameters) - is_continuous(old);
    derive_inverses(body);

    if (parameters.kinematic != old.kinematic) {
        wake(state, id);
        for_pairs_of_body(state, id, [&](PairId pair) {
            wake_if_touching(state, pair);
            if (!state.pairs[pair].trigger) destroy_pair(state, pair);
        });
        parameters.kinematic ? leave_island(state, id) : create_island(state, id);
        refresh_joints_of_body(state, id);
        halt(state, id);
    }
    if (parameters.kinematic != old.kinematic || parameters.detect_collisions != old.detect_collisions) {
        for_shapes_of_body(state, id, [&](ShapeId shape) { refilter_shape(simulation_, shape); });
    }
    if (parameters.max_depenetration_velocity != old.max_depenetration_velocity ||
        parameters.detection != old.detection) {
        for_pairs_of_body(state, id, [&](PairId pair) { invalidate_pair(state, pair); });
    }
    if (parameters.use_gravity != old.use_gravity || parameters.gravity != old.gravity ||
        parameters.frozen_position != old.frozen_position ||
        parameters.frozen_rotation != old.frozen_rotation) {
        wake(state, id);
    }
}

void SimdBackend::set_mass_properties(BodyId id, const MassProperties& mass) {
    State& state = simulation_.state;
    Body& body = state.bodies[id];
    const Vector3 old_center = std::exchange(body.mass, mass).center;
    derive_inverses(body);
    state.joint_graph_changed |= state.nodes[id].first_joint != none;
    if (mass.center == old_center) return;
    body.center = body.pose * mass.center;
    for_shapes_of_body(state, id, [&](ShapeId shape) { replace_shape(simulation_, shape); });
    if (const LinkPlace place = state.link_place(id); place.articulation != none)
        pose_links(simulation_, place.articulation);
}

const MassProperties& SimdBackend::mass_properties(BodyId id) const {
    return simulation_.state.bodies[id].mass;
}
core::Pose SimdBackend::pose(BodyId id) const { return simulation_.state.bodies[id].pose; }
Vector3 SimdBackend::world_center_of_mass(BodyId id) const { return simulation_.state.bodies[id].center; }

void SimdBackend::teleport(BodyId id, const core::Pose& pose) { teleport_body(simulation_, id, pose); }

void SimdBackend::set_target(BodyId id, const core::Pose& pose) {
    State& state = simulation_.state;
    if (!state.bodies[id].parameters.kinematic) return;
    if (id >= state.targets.size()) state.targets.resize(id + 1);
    state.targets[id] = pose;
    if (!std::exchange(state.bodies[id].has_target, true)) state.driven_bodies.push_back(id);
    wake(state, id);
}

core::Pose SimdBackend::target(BodyId id) const {
    return simulation_.state.bodies[id].has_target ? simulation_.state.targets[id] : pose(id);
}

Velocity SimdBackend::velocity(BodyId id) const { return simulation_.state.bodies[id].velocity; }

void SimdBackend::set_velocity(BodyId id, const Velocity& velocity) {
    State& state = simulation_.state;
    if (!state.is_dynamic(id)) return;
    state.bodies[id].velocity = velocity;
    if (!is_zero(velocity)) wake(state, id);
}

Velocity SimdBackend::free_velocity(BodyId id, float delta_time) const {
    return predict_flight(simulation_.state, id, delta_time).end;
}

const QueuedMotion& SimdBackend::queued_motion(BodyId id) const { return simulation_.state.queue_of(id); }

void SimdBackend::queue_motion(BodyId id, const QueuedMotion& motion) {
    State& state = simulation_.state;
    if (!state.is_dynamic(id) || (is_zero(motion.acceleration) && is_zero(motion.kick))) return;
    add_to(state.dynamics_of(id).queue.acceleration, motion.acceleration);
    add_to(state.dynamics_of(id).queue.kick, motion.kick);
    state.bodies[id].has_queue = true;
    wake(state, id);
}

void SimdBackend::queue_load(BodyId id, const Velocity& acceleration) {
    State& state = simulation_.state;
    if (!state.is_dynamic(id)) return;
    add_to(state.dynamics_of(id).queue.acceleration, acceleration);
    state.bodies[id].has_queue = true;
}

bool SimdBackend::is_sleeping(BodyId id) const { return simulation_.state.is_sleeping(id); }

float SimdBackend::sleep_countdown(BodyId id) const { return simulation_.state.bodies[id].sleep_countdown; }

void SimdBackend::wake_up(BodyId id) { wake(simulation_.state, id); }

void SimdBackend::sleep(BodyId id) {
    State& state = simulation_.state;
    if (is_sleeping(id)) return;
    halt(state, id);
    state.bodies[id].asked_to_sleep = true;
    state.sleep_requests.push_back(id);
}

}  // namespace sabot::adapter::simd
