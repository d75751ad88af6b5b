#include "sabot/bullet_objects.h"

#include "adapter/bullet_objects.h"
#include "bodies/records.h"
#include "colliders/records.h"
#include "joints/records.h"
#include "objects/attachments.h"
#include "sabot/error.h"
#include "soft/soft_bodies.h"
#include "state/upcalls.h"
#include "state/world_access.h"
#include "state/world_state.h"

namespace sabot::bullet {
namespace {

using detail::Access;
using detail::none;

adapter::Backend& synced_backend(detail::WorldState& state) {
    if (state.backend_name != "bullet") {
        throw InvalidOperationError("Bullet's objects need a World whose backend is 'bullet', not '" +
                                    state.backend_name + "'.");
    }
    send_transform_edits(state);
    send_component_edits(state);
    return *state.backend;
}

const btSoftBody* show(const detail::OpenSoftBody& body) {
    send_soft_body(body);
    return adapter::bullet::soft_body_of(*body.state.backend, body.record().simulated, body.placement());
}

}  // namespace

btDiscreteDynamicsWorld& world_of(const World& world) {
    detail::WorldState& state = detail::WorldAccess::state(world);
    adapter::Backend& backend = synced_backend(state);
    for (const detail::Index index : state.soft_bodies.order) show({state, index});
    return adapter::bullet::world_of(backend);
}

btRigidBody* rigid_body_of(const Rigidbody& body) {
    const detail::Resolved found = Access::resolve(body);
    adapter::Backend& backend = synced_backend(found.state);
    const adapter::BodyId id = found.body().simulated;
    return id == none ? nullptr : &adapter::bullet::rigid_body_of(backend, id);
}

const btCollisionShape* shape_of(const Collider& collider) {
    const detail::Resolved found = Access::resolve(collider);
    const adapter::Backend& backend = synced_backend(found.state);
    const adapter::ShapeId id = found.collider().simulated;
    return id == none ? nullptr : &adapter::bullet::shape_of(backend, id);
}

const btTypedConstraint* constraint_of(const Joint& joint) {
    const detail::Resolved found = Access::resolve(joint);
    const adapter::Backend& backend = synced_backend(found.state);
    const adapter::JointId id = found.state.joints.records[found.attachment().record].simulated;
    return id == none ? nullptr : adapter::bullet::constraint_of(backend, id);
}

const btSoftBody* soft_body_of(const SoftBody& body) {
    const detail::OpenSoftBody found = detail::open_soft_body(body);
    synced_backend(found.state);
    return show(found);
}

}  // namespace sabot::bullet
