#include "dynamics/sleep.h"
#include "gpu/backend/gpu_backend.h"

namespace sabot::adapter::gpu {

BodyRecord& GpuBackend::edit_traits(BodyId id) {
    simulation_.tables.traits.add(id);
    return state_.bodies[id];
}

BodyRecord& GpuBackend::edit_requests(BodyId id) {
    simulation_.tables.requests.add(id);
    return state_.bodies[id];
}

void GpuBackend::halt(BodyId id) {
    cl::Body& body = simulation_.bodies.edit(id);
    body.linear = body.angular = Vector3{};
    BodyRecord& record = edit_requests(id);
    record.queued_in_step = record.driven_in_step = 0;
}

BodyId GpuBackend::create_body(const core::Pose& pose, const BodyParameters& parameters,
                               std::uint32_t owner) {
    const BodyId id = state_.bodies.allocate();
    edit_requests(id);
    BodyRecord& record = edit_traits(id);
    record.parameters = parameters;
    record.owner = owner;
    record.alive = true;
    cl::Body body{};
    body.rotation = pose.rotation;
    body.position = body.center = pose.position;
    body.sleep_countdown = time_to_sleep;
    simulation_.bodies.edit(id) = body;
    return id;
}

void GpuBackend::destroy_body(BodyId id) {
    for_shapes_of_body(records_, id, [&](ShapeId shape) { destroy_shape(shape); });
    for_joints_of_body(records_, id, [&](JointId joint) { unlink_joint(joint); });
    edit_traits(id);
    edit_requests(id);
    state_.bodies.release(id);
}

std::uint32_t GpuBackend::body_owner(BodyId id) const { return records_.bodies[id].owner; }
const BodyParameters& GpuBackend::parameters(BodyId id) const { return records_.bodies[id].parameters; }
const MassProperties& GpuBackend::mass_properties(BodyId id) const { return records_.bodies[id].mass; }

void GpuBackend::set_parameters(BodyId id, const BodyParameters& parameters) {
    const BodyParameters old = std::exchange(edit_traits(id).parameters, parameters);
    if (parameters.kinematic != old.kinematic) {
        halt(id);
        // To what it touches or holds, that is as good as a jump.
        edit_requests(id).teleported_in_step = state_.next_step;
        simulation_.tables.assemblies_changed |= records_.bodies[id].first_joint != none;
        for_joints_of_body(records_, id, [&](JointId joint) { simulation_.tables.joints.add(joint); });
    }
    if (parameters.kinematic != old.kinematic || parameters.use_gravity != old.use_gravity ||
        parameters.gravity != old.gravity || parameters.frozen_position != old.frozen_position ||
        parameters.frozen_rotation != old.frozen_rotation)
        wake_up(id);
}

void GpuBackend::set_mass_properties(BodyId id, const MassProperties& mass) {
    const Vector3 old_center = std::exchange(edit_traits(id).mass, mass).center;
    for_joints_of_body(records_, id, [&](JointId joint) { simulation_.tables.joints.add(joint); });
    if (mass.center == old_center) return;
    cl::Body& body = simulation_.bodies.edit(id);
    body.center = pose(id) * mass.center;
    if (body.is_asleep != 0) retest_pairs(body);
}

core::Pose GpuBackend::pose(BodyId id) const {
    if (id == static_body) return {};
    return {simulation_.bodies[id].position, simulation_.bodies[id].rotation};
}

Vector3 GpuBackend::world_center_of_mass(BodyId id) const { return simulation_.bodies[id].center; }

void GpuBackend::teleport(BodyId id, const core::Pose& pose) {
    BodyRecord& record = edit_requests(id);
    record.driven_in_step = 0;
    if (pose == this->pose(id)) return;
    record.teleported_in_step = state_.next_step;
    cl::Body& body = simulation_.bodies.edit(id);
    body.position = pose.position;
    body.rotation = pose.rotation;
    body.center = pose * record.mass.center;
    wake_up(id);
    for_joints_of_body(records_, id, [&](JointId joint) { wake_ends(records_.joints[joint].definition); });
    for_shapes_of_body(records_, id, [&](ShapeId shape) { simulation_.scene.note_edit(shape); });
}

core::Pose GpuBackend::target(BodyId id) const {
    return records_.bodies[id].driven_in_step == records_.next_step ? records_.bodies[id].target : pose(id);
}

void GpuBackend::set_target(BodyId id, const core::Pose& pose) {
    if (records_.is_dynamic(id)) return;
    BodyRecord& record = edit_requests(id);
    record.target = pose;
    record.driven_in_step = state_.next_step;
    wake_up(id);
}

Velocity GpuBackend::velocity(BodyId id) const {
    return {simulation_.bodies[id].linear, simulation_.bodies[id].angular};
}

void GpuBackend::set_velocity(BodyId id, const Velocity& velocity) {
    if (!records_.is_dynamic(id)) return;
    cl::Body& body = simulation_.bodies.edit(id);
    body.linear = velocity.linear;
    body.angular = velocity.angular;
    if (!is_zero(velocity)) wake_up(id);
}

Velocity GpuBackend::free_velocity(BodyId id, float delta_time) const {
    struct Flier {
        core::Pose pose;
        Vector3 center;
        Velocity velocity;
        const BodyParameters& parameters;
        const MassProperties& mass;
    } const body{pose(id), world_center_of_mass(id), velocity(id), parameters(id), mass_properties(id)};
    if (records_.is_dynamic(id))
        return free_flight(body, &queued_motion(id), records_.settings.gravity, delta_time).end;
    return records_.bodies[id].driven_in_step == records_.next_step
               ? velocity_toward(body, target(id), delta_time)
               : Velocity{};
}

const QueuedMotion& GpuBackend::queued_motion(BodyId id) const {
    static constexpr QueuedMotion nothing{};
    return records_.bodies[id].queued_in_step == records_.next_step ? records_.bodies[id].queue : nothing;
}

void GpuBackend::queue_motion(BodyId id, const QueuedMotion& motion) {
    if (!records_.is_dynamic(id) || (is_zero(motion.acceleration) && is_zero(motion.kick))) return;
    queue_load(id, motion.acceleration);
    add_to(edit_requests(id).queue.kick, motion.kick);
    wake_up(id);
}

void GpuBackend::queue_load(BodyId id, const Velocity& acceleration) {
    if (!records_.is_dynamic(id)) return;
    BodyRecord& record = edit_requests(id);
    if (std::exchange(record.queued_in_step, state_.next_step) != state_.next_step) record.queue = {};
    add_to(record.queue.acceleration, acceleration);
}

bool GpuBackend::is_sleeping(BodyId id) const { return simulation_.bodies[id].is_asleep != 0; }
float GpuBackend::sleep_countdown(BodyId id) const { return simulation_.bodies[id].sleep_countdown; }

void GpuBackend::wake_up(BodyId id) {
    if (id == static_body) return;
    cl::Body& body = simulation_.bodies.edit(id);
    body.is_asleep = 0;
    body.sleep_countdown = time_to_sleep;
    body.linear_drift = body.angular_drift = Vector3{};
}

void GpuBackend::sleep(BodyId id) {
    if (is_sleeping(id)) return;
    halt(id);
    simulation_.bodies.edit(id).is_asleep = 1;
}

}  // namespace sabot::adapter::gpu
