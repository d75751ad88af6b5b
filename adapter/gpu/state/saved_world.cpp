#include "gpu/state/saved_world.h"

#include "common/inventory.h"
#include "common/state_hash.h"
#include "shapes/saving.h"

namespace sabot::adapter::gpu {
namespace cl {

// Field by field, so that nothing is saved of the device's padding.

void transfer(core::Archive& archive, Body& body) {
    archive(body.rotation, body.position, body.center, body.linear, body.angular, body.linear_drift,
            body.angular_drift, body.sleep_countdown, body.is_asleep, body.awake_in_step, body.effort,
            body.effort_time, body.braces, body.energy_room, body.most_kinetic);
}

void transfer(core::Archive& archive, JointState& joint) {
    archive(joint.pull.linear, joint.pull.angular, joint.load.linear, joint.load.angular, joint.twist,
            joint.is_jammed);
    for (float& force : joint.row_forces) archive(force);
}

void transfer(core::Archive& archive, Pair& pair) {
    archive(pair.shapes[0], pair.shapes[1], pair.bodies[0], pair.bodies[1], pair.first_manifold,
            pair.manifold_count, pair.flags, pair.colour);
}

void transfer(core::Archive& archive, Manifold& manifold) {
    archive(manifold.normal, manifold.offset, manifold.friction, manifold.rolling, manifold.creep,
            manifold.point_count, manifold.static_friction, manifold.dynamic_friction, manifold.bounciness,
            manifold.rolling_friction, manifold.thickness, manifold.max_push_speed);
    if (manifold.point_count > MAX_POINTS) core::Archive::refuse();
    for (uint i = 0; i < manifold.point_count; ++i)
        archive(manifold.points[i], manifold.forces[i], manifold.step_impulses[i]);
}

}  // namespace cl

std::uint64_t hash_of(const State& state, std::span<const cl::Body> bodies) {
    core::Hash hash;
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        const cl::Body& body = bodies[id];
        if (state.bodies.at(id).alive)
            add_body(hash, {body.position, body.rotation}, {body.linear, body.angular}, body.is_asleep != 0);
    }
    return hash.value();
}

void SavedWorld::transfer(core::Archive& archive) {
    archive(state, bodies, joints, contacts);
    if (archive.reading()) audit(*this);
}

Inventory SavedWorld::inventory() const { return rigid_inventory_of(state); }

}  // namespace sabot::adapter::gpu
