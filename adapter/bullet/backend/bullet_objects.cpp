#include "adapter/bullet_objects.h"

#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {

const btDynamicsWorld& world_of(Backend& backend) {
    Simulation& simulation = static_cast<BulletBackend&>(backend).simulation();
    for (BodyId id = 1; id < simulation.bodies.size(); ++id) {
        if (simulation.bodies[id]) refresh_compound(simulation, id);
    }
    return *simulation.world;
}

const btRigidBody& rigid_body_of(Backend& backend, BodyId id) {
    Simulation& simulation = static_cast<BulletBackend&>(backend).simulation();
    refresh_compound(simulation, id);
    return simulation.rigid_body(id);
}

const btCollisionShape& shape_of(const Backend& backend, ShapeId id) {
    return *static_cast<const BulletBackend&>(backend).simulation().shapes[id].shape->get();
}

const btTypedConstraint* constraint_of(const Backend& backend, JointId id) {
    const Simulation& simulation = static_cast<const BulletBackend&>(backend).simulation();
    return simulation.state.joints[id].linked ? simulation.constraints[id].get() : nullptr;
}

}  // namespace sabot::adapter::bullet
