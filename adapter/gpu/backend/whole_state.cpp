#include "gpu/backend/gpu_backend.h"
#include "gpu/state/saved_world.h"

namespace sabot::adapter::gpu {

void GpuBackend::shift_origin(Vector3 origin) {
    simulation_.bodies.all();
    for (BodyId id = 1; id < records_.bodies.extent(); ++id) {
        if (!records_.bodies[id].alive) continue;
        cl::Body& body = simulation_.bodies.edit(id);
        body.position -= origin;
        body.center -= origin;
        retest_pairs(body);
        state_.bodies[id].target.position -= origin;
    }
    for (JointId id = 0; id < records_.joints.extent(); ++id) {
        JointDefinition& joint = state_.joints[id].definition;
        for (int side = 0; side < 2; ++side) {
            if (records_.joints[id].alive && joint.bodies[side] == static_body)
                joint.frames[side].position -= origin;
        }
    }
    for_shapes_of_body(records_, static_body,
                       [&](ShapeId id) { state_.shapes[id].definition.pose.position -= origin; });
    simulation_.tables.renew_all(records_);
    simulation_.scene.note_all_edited();
}

std::uint64_t GpuBackend::state_hash() const { return hash_of(records_, simulation_.bodies.all()); }

void GpuBackend::save(SavedState& saved) const {
    auto world = std::make_unique<SavedWorld>(records_);
    const std::span<const cl::Body> bodies = simulation_.bodies.all();
    const std::span<const cl::JointState> joints = simulation_.joints.all();
    world->bodies.assign(bodies.begin(), bodies.end());
    world->joints.assign(joints.begin(), joints.end());
    world->contacts = simulation_.contacts.fetch();
    saved.records = std::move(world);
}

void GpuBackend::restore(const SavedState& saved) {
    if (!saved.records || saved.records->backend_name() != backend_name)
        throw InvalidOperationError("This state was not saved by the back end 'gpu'.");
    const auto& world = static_cast<const SavedWorld&>(*saved.records);
    state_ = world.state;
    simulation_.bodies.assign(world.bodies);
    simulation_.joints.assign(world.joints);
    simulation_.contacts.assign(world.contacts);
    simulation_.tables.renew_all(records_);
    simulation_.scene.note_all_edited();
    forget_last_step();
    untaken_step_ = state_.next_step;
}

}  // namespace sabot::adapter::gpu
