#pragma once

#include "adapter/backend.h"

class btCollisionShape;
class btDynamicsWorld;
class btRigidBody;
class btTypedConstraint;

// Bullet's objects behind the ids. The back end must be the one named "bullet".

namespace sabot::adapter::bullet {

const btDynamicsWorld& world_of(Backend& backend);
const btRigidBody& rigid_body_of(Backend& backend, BodyId id);
const btCollisionShape& shape_of(const Backend& backend, ShapeId id);
/// Null for a joint that has stopped acting.
const btTypedConstraint* constraint_of(const Backend& backend, JointId id);

}  // namespace sabot::adapter::bullet
