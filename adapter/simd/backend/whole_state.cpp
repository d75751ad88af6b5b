#include "common/state_hash.h"
#include "simd/backend/simd_backend.h"

namespace sabot::adapter::simd {

void SimdBackend::shift_origin(Vector3 origin) {
    State& state = simulation_.state;
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        Body& body = state.bodies[id];
        if (!body.alive) continue;
        body.pose.position -= origin;
        body.center -= origin;
        state.last_moves[id].center -= origin;
        if (body.has_target) state.targets[id].position -= origin;
    }
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id)
        state.articulations[id].root_pose.position -= origin;
    for (JointId id = 0; id < state.joints.extent(); ++id) {
        JointDefinition& joint = state.joints[id].definition;
        if (state.joints[id].alive && joint.bodies[0] == static_body) joint.frames[0].position -= origin;
        if (state.joints[id].alive && joint.bodies[1] == static_body) joint.frames[1].position -= origin;
    }
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (!state.shapes[id].alive) continue;
        ShapeDefinition& definition = state.shapes[id].definition;
        Mount& mount = state.mounts[id];
        if (definition.body == static_body) mount.pose.position = definition.pose.position -= origin;
        mount.roomy_bounds = {mount.roomy_bounds.min - origin, mount.roomy_bounds.max - origin};
        carry_shape(state, id, state.bodies[definition.body]);
        simulation_.announce_bounds(id);
    }
    state.wheels.shift_origin(origin);
    state.soft_bodies.shift_origin(origin);
}

std::uint64_t SimdBackend::state_hash() const { return hash_of_state(simulation_.state); }

}  // namespace sabot::adapter::simd
