#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"
#include "bullet/joints/joints.h"
#include "bullet/links/links.h"

namespace sabot::adapter::bullet {
namespace {

void halt(Body& body) {
    body.velocity = {};
    body.queue = {};
    body.target.reset();
}

}  // namespace

BodyId BulletBackend::create_body(const core::Pose& pose, const BodyParameters& parameters,
                                  std::uint32_t owner) {
    const BodyId id = simulation_.state.bodies.allocate();
    Body& body = simulation_.state.bodies[id];
    body.pose = pose;
    body.center = pose.position;
    body.parameters = parameters;
    body.owner = owner;
    body.awake = body.alive = true;
    build_body(simulation_, id);
    activate(simulation_, id);
    return id;
}

void BulletBackend::destroy_body(BodyId id) {
    for (const ShapeId shape : shapes_in_order(simulation_, id)) destroy_shape(shape);
    unlink_joints_of_body(simulation_, id);
    drop_body(simulation_, id);
    simulation_.state.bodies.release(id);
}

std::uint32_t BulletBackend::body_owner(BodyId id) const { return simulation_.state.bodies[id].owner; }

const BodyParameters& BulletBackend::parameters(BodyId id) const {
    return simulation_.state.bodies[id].parameters;
}

void BulletBackend::set_parameters(BodyId id, const BodyParameters& parameters) {
    Body& body = simulation_.state.bodies[id];
    const BodyParameters old = std::exchange(body.parameters, parameters);
    const bool changes_kind = parameters.kinematic != old.kinematic;
    if (changes_kind) {
        halt(body);
        wake(simulation_, id);
        wake_neighbours(simulation_, id);
    }
    build_body(simulation_, id);
    if (changes_kind) refresh_joints_of_body(simulation_, id);
    if (changes_kind || parameters.detect_collisions != old.detect_collisions) {
        for (const ShapeId shape : shapes_in_order(simulation_, id)) {
            destroy_pairs_of_shape(simulation_, shape, Phase::Exit,
                                   [&](const Pair& pair) { return changes_kind && !pair.trigger; });
            refilter_shape(simulation_, shape);
        }
    }
    if (parameters.use_gravity != old.use_gravity || parameters.gravity != old.gravity ||
        parameters.frozen_position != old.frozen_position ||
        parameters.frozen_rotation != old.frozen_rotation)
        wake(simulation_, id);
}

const MassProperties& BulletBackend::mass_properties(BodyId id) const {
    return simulation_.state.bodies[id].mass;
}

void BulletBackend::set_mass_properties(BodyId id, const MassProperties& mass) {
    Body& body = simulation_.state.bodies[id];
    const bool center_moves = std::exchange(body.mass, mass).center != mass.center;
    if (center_moves) body.center = body.pose * mass.center;
    build_body(simulation_, id);
    refresh_joints_of_body(simulation_, id);
    if (const ArticulationId tree = simulation_.bodies[id]->place.articulation; tree != none) {
        refit_articulation(simulation_, tree);
        if (center_moves) pose_links(simulation_, tree);
    }
}

core::Pose BulletBackend::pose(BodyId id) const { return simulation_.state.bodies[id].pose; }

Vector3 BulletBackend::world_center_of_mass(BodyId id) const { return simulation_.state.bodies[id].center; }

void BulletBackend::teleport(BodyId id, const core::Pose& pose) {
    simulation_.state.bodies[id].target.reset();
    teleport_body(simulation_, id, pose);
}

core::Pose BulletBackend::target(BodyId id) const {
    return simulation_.state.bodies[id].target.value_or(pose(id));
}

void BulletBackend::set_target(BodyId id, const core::Pose& pose) {
    if (!parameters(id).kinematic) return;
    simulation_.state.bodies[id].target = pose;
    wake(simulation_, id);
}

Velocity BulletBackend::velocity(BodyId id) const { return simulation_.state.bodies[id].velocity; }

void BulletBackend::set_velocity(BodyId id, const Velocity& velocity) {
    if (!simulation_.state.is_dynamic(id)) return;
    simulation_.state.bodies[id].velocity = velocity;
    if (!is_zero(velocity)) wake(simulation_, id);
    show_motion(simulation_, id);
}

Velocity BulletBackend::free_velocity(BodyId id, float delta_time) const {
    return predict_flight(simulation_, id, delta_time).end;
}

const QueuedMotion& BulletBackend::queued_motion(BodyId id) const {
    return simulation_.state.bodies[id].queue;
}

void BulletBackend::queue_motion(BodyId id, const QueuedMotion& motion) {
    if (!simulation_.state.is_dynamic(id) || (is_zero(motion.acceleration) && is_zero(motion.kick))) return;
    QueuedMotion& queue = simulation_.state.bodies[id].queue;
    add_to(queue.acceleration, motion.acceleration);
    add_to(queue.kick, motion.kick);
    wake(simulation_, id);
}

void BulletBackend::queue_load(BodyId id, const Velocity& acceleration) {
    if (simulation_.state.is_dynamic(id))
        add_to(simulation_.state.bodies[id].queue.acceleration, acceleration);
}

bool BulletBackend::is_sleeping(BodyId id) const { return simulation_.state.is_sleeping(id); }

float BulletBackend::sleep_countdown(BodyId id) const { return simulation_.state.bodies[id].sleep_countdown; }

void BulletBackend::wake_up(BodyId id) { wake(simulation_, id); }

void BulletBackend::sleep(BodyId id) {
    if (is_sleeping(id)) return;
    halt(simulation_.state.bodies[id]);
    simulation_.state.bodies[id].asked_to_sleep = true;
    show_motion(simulation_, id);
}

}  // namespace sabot::adapter::bullet
