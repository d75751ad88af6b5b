#pragma once

#include "adapter/backend.h"

class btCollisionShape;
class btDiscreteDynamicsWorld;
class btRigidBody;
class btSoftBody;
class btTypedConstraint;

// Bullet's objects behind the ids. The back end must be the one named "bullet".

namespace sabot::adapter::bullet {

btDiscreteDynamicsWorld& world_of(Backend& backend);
btRigidBody& rigid_body_of(Backend& backend, BodyId id);
const btCollisionShape& shape_of(const Backend& backend, ShapeId id);
/// Null for a joint that has stopped acting.
const btTypedConstraint* constraint_of(const Backend& backend, JointId id);
/// Null for one that is off or has no nodes. `placement` is its state, or the one that it is to start with.
/// Bullet's world shows a soft body rightly only from this call until the next step.
const btSoftBody* soft_body_of(Backend& backend, SoftBodyId id, const SoftState& placement);

}  // namespace sabot::adapter::bullet
