#include "adapter/bullet_objects.h"

#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {

btDiscreteDynamicsWorld& world_of(Backend& backend) {
    HostWorld& world = static_cast<BulletBackend&>(backend).world();
    world.show_to_program();
    return world;
}

btRigidBody& rigid_body_of(Backend& backend, BodyId id) {
    Simulation& simulation = static_cast<BulletBackend&>(backend).simulation();
    simulation.guests.expected = true;
    show_body(simulation, id);
    return simulation.rigid_body(id);
}

const btCollisionShape& shape_of(const Backend& backend, ShapeId id) {
    return *static_cast<const BulletBackend&>(backend).simulation().shapes[id].shape->get();
}

const btTypedConstraint* constraint_of(const Backend& backend, JointId id) {
    const Simulation& simulation = static_cast<const BulletBackend&>(backend).simulation();
    return simulation.state.joints[id].linked ? simulation.constraints[id].get() : nullptr;
}

const btSoftBody* soft_body_of(Backend& backend, SoftBodyId id, const SoftState& placement) {
    auto& own = static_cast<BulletBackend&>(backend);
    const SoftBody& body = own.simulation().state.soft_bodies[id];
    if (!body.parameters.enabled || placement.positions.empty()) {
        own.soft_solver().free_memory_of(id);
        return nullptr;
    }
    Fabric& fabric = own.soft_solver().fabric_of(id, placement.scale);
    fabric.show(body, placement);
    return &fabric.bullet();
}

}  // namespace sabot::adapter::bullet
