#pragma once

#include "adapter/backend.h"

class btCollisionShape;
class btDiscreteDynamicsWorld;
class btRigidBody;
class btTypedConstraint;

// Bullet's objects behind the ids. The back end must be the one named "bullet".

namespace sabot::adapter::bullet {

btDiscreteDynamicsWorld& world_of(Backend& backend);
btRigidBody& rigid_body_of(Backend& backend, BodyId id);
const btCollisionShape& shape_of(const Backend& backend, ShapeId id);
/// Null for a joint that has stopped acting.
const btTypedConstraint* constraint_of(const Backend& backend, JointId id);

}  // namespace sabot::adapter::bullet
