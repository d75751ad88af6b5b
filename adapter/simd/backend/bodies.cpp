#include "adapter/simulation.h"
#include "simd/graph/edits.h"
#include "simd/graph/islands.h"
#include "simd/graph/joint_graph.h"
#include "simd/graph/pairs.h"
#include "simd/links/link_edits.h"

namespace sabot::adapter {
namespace {

bool is_zero(const Velocity& velocity) {
    return velocity.linear == Vector3{} && velocity.angular == Vector3{};
}

std::uint32_t is_continuous(const BodyParameters& parameters) {
    return parameters.detection == Detection::Discrete ? 0 : 1;
}

void add_to(Velocity& sum, const Velocity& more) {
    sum.linear += more.linear;
    sum.angular += more.angular;
}

void derive_inverses(Body& body) {
    body.inverse_mass = 1 / body.mass.mass;
    for (int axis = 0; axis < 3; ++axis) {
        const bool locked = body.mass.inertia[axis] <= 0 || (body.parameters.frozen_rotation >> axis & 1);
        body.root_inverse_inertia[axis] = locked ? 0 : 1 / std::sqrt(body.mass.inertia[axis]);
    }
}

void halt(State& state, BodyId id) {
    Body& body = state.bodies[id];
    body.velocity = {};
    body.has_queue = false;
    body.has_target = false;
    state.requests[id] = {};
}

}  // namespace

BodyId allocate_body(State& state) {
    const BodyId id = state.bodies.allocate();
    state.requests.resize(state.bodies.extent());
    state.nodes.resize(state.bodies.extent());
    state.bodies[id].alive = true;
    return id;
}

BodyId Simulation::create_body(const core::Pose& pose, const BodyParameters& parameters,
                               std::uint32_t owner) {
    State& state = scene_->state;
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

void Simulation::destroy_body(BodyId id) {
    State& state = scene_->state;
    for_shapes_of_body(state, id, [&](ShapeId shape) { destroy_shape(shape); });
    for_joints_of_body(state, id, [&](JointId joint) { unlink_joint(*scene_, joint); });
    if (state.is_awake(id)) put_to_sleep(state, id);
    if (state.is_dynamic(id)) leave_island(state, id);
    halt(state, id);
    state.continuous_body_count -= is_continuous(state.bodies[id].parameters);
    state.bodies.release(id);
}

void Simulation::set_parameters(BodyId id, const BodyParameters& parameters) {
    State& state = scene_->state;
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
        for_shapes_of_body(state, id, [&](ShapeId shape) { refilter_shape(*scene_, shape); });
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

void Simulation::set_mass_properties(BodyId id, const MassProperties& mass) {
    State& state = scene_->state;
    Body& body = state.bodies[id];
    const Vector3 old_center = std::exchange(body.mass, mass).center;
    derive_inverses(body);
    state.joint_graph_changed |= state.nodes[id].first_joint != none;
    if (mass.center == old_center) return;
    body.center = body.pose * mass.center;
    for_shapes_of_body(state, id, [&](ShapeId shape) { replace_shape(*scene_, shape); });
    if (const LinkPlace place = state.link_place(id); place.articulation != none)
        pose_links(*scene_, place.articulation);
}

const MassProperties& Simulation::mass_properties(BodyId id) const { return scene_->state.bodies[id].mass; }
const core::Pose& Simulation::pose(BodyId id) const { return scene_->state.bodies[id].pose; }
Vector3 Simulation::world_center_of_mass(BodyId id) const { return scene_->state.bodies[id].center; }

void Simulation::teleport(BodyId id, const core::Pose& pose) { teleport_body(*scene_, id, pose); }

void teleport_body(Scene& scene, BodyId id, const core::Pose& pose) {
    State& state = scene.state;
    Body& body = state.bodies[id];
    body.has_target = false;
    if (pose == body.pose) return;
    body.pose = pose;
    body.center = pose * body.mass.center;
    wake(state, id);
    wake_jointed(state, id);
    for_pairs_of_body(state, id, [&](PairId pair) { wake_if_touching(state, pair); });
    for_shapes_of_body(state, id, [&](ShapeId shape) { replace_shape(scene, shape); });
}

void Simulation::set_target(BodyId id, const core::Pose& pose) {
    State& state = scene_->state;
    if (!state.bodies[id].parameters.kinematic) return;
    state.requests[id].target = pose;
    if (!std::exchange(state.bodies[id].has_target, true)) state.driven_bodies.push_back(id);
    wake(state, id);
}

const core::Pose& Simulation::target(BodyId id) const {
    return scene_->state.bodies[id].has_target ? scene_->state.requests[id].target : pose(id);
}

const Velocity& Simulation::velocity(BodyId id) const { return scene_->state.bodies[id].velocity; }

void Simulation::set_velocity(BodyId id, const Velocity& velocity) {
    State& state = scene_->state;
    if (!state.is_dynamic(id)) return;
    state.bodies[id].velocity = velocity;
    if (!is_zero(velocity)) wake(state, id);
}

const QueuedMotion& Simulation::queued_motion(BodyId id) const { return scene_->state.requests[id].queue; }

void Simulation::queue_motion(BodyId id, const QueuedMotion& motion) {
    State& state = scene_->state;
    if (!state.is_dynamic(id) || (is_zero(motion.acceleration) && is_zero(motion.kick))) return;
    add_to(state.requests[id].queue.acceleration, motion.acceleration);
    add_to(state.requests[id].queue.kick, motion.kick);
    state.bodies[id].has_queue = true;
    wake(state, id);
}

bool Simulation::is_sleeping(BodyId id) const {
    return !scene_->state.is_awake(id) || scene_->state.bodies[id].asked_to_sleep;
}

void Simulation::wake_up(BodyId id) { wake(scene_->state, id); }

void Simulation::sleep(BodyId id) {
    State& state = scene_->state;
    if (is_sleeping(id)) return;
    halt(state, id);
    state.bodies[id].asked_to_sleep = true;
    state.sleep_requests.push_back(id);
}

}  // namespace sabot::adapter
