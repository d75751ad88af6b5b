#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"
#include "bullet/joints/joints.h"
#include "bullet/links/links.h"
#include "core/hash.h"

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
        simulation_.broad_phase->move(id, shape.roomy_bounds);
    }
    shift_joints(simulation_, origin);
    shift_articulations(simulation_, origin);
    state.wheels.shift_origin(origin);
    state.soft_bodies.shift_origin(origin);
}

std::uint64_t BulletBackend::state_hash() const {
    const State& state = simulation_.state;
    core::Hash hash;
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        const Body& body = state.bodies[id];
        if (!body.alive) continue;
        const auto [x, y, z, w] = body.pose.rotation;
        for (const Vector3 v :
             {body.pose.position, Vector3{x, y, z}, body.velocity.linear, body.velocity.angular})
            hash.add(v);
        hash.add(w);
        hash.add(is_sleeping(id) ? 1U : 0U);
        // A pose does not tell how often a joint has turned.
        if (const auto [articulation, link] = simulation_.bodies[id]->place; articulation != none)
            hash.add(state.articulations[articulation].links[link].state.position);
    }
    return hash.value() ^ state.soft_bodies.hash();
}

}  // namespace sabot::adapter::bullet
