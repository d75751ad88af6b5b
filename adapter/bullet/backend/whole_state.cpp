#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"
#include "bullet/joints/joints.h"
#include "bullet/links/links.h"
#include "common/state_hash.h"

namespace sabot::adapter::bullet {

void BulletBackend::shift_origin(Vector3 origin) {
    State& state = simulation_.state;
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        Body& body = state.bodies[id];
        if (!body.alive) continue;
        body.pose.position -= origin;
        body.center -= origin;
        if (body.target) body.target->position -= origin;
        show_motion(simulation_, id);
    }
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        Shape& shape = state.shapes[id];
        if (!shape.alive) continue;
        if (shape.definition.body == static_body) shape.definition.pose.position -= origin;
        shape.roomy_bounds = {shape.roomy_bounds.min - origin, shape.roomy_bounds.max - origin};
        carry_shape(simulation_, id);
        renew_bounds(simulation_, id);
        simulation_.announce_bounds(id);
    }
    // Rounding may have parted their bounds.
    for (PairId id = 0; id < state.pairs.extent(); ++id) simulation_.active_pairs.add(id);
    shift_joints(simulation_, origin);
    shift_articulations(simulation_, origin);
    state.wheels.shift_origin(origin);
    state.soft_bodies.shift_origin(origin);
}

std::uint64_t BulletBackend::state_hash() const { return hash_of_state(simulation_.state); }

}  // namespace sabot::adapter::bullet
