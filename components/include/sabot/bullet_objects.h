#pragma once

#include "sabot/collider.h"
#include "sabot/joint.h"
#include "sabot/rigidbody.h"
#include "sabot/world.h"

class btCollisionShape;
class btDynamicsWorld;
class btRigidBody;
class btTypedConstraint;

/// Bullet's objects behind a world whose back end is "bullet", to read and to query. Link `sabot::bullet` for
/// Bullet's headers.
///
/// Each function first calls `sync_transforms`, and throws InvalidOperationError on another back end. What it
/// returns is valid until the world is next edited, stepped or restored.
namespace sabot::bullet {

const btDynamicsWorld& world_of(const World& world);

// These return null for a component that takes no part in the simulation, such as an inactive one.

/// Its frame is the centre of mass and the inertia axes, and its shape is a compound of its colliders'.
const btRigidBody* rigid_body_of(const Rigidbody& body);
/// Colliders of the same geometry share one. That of a cone or a terrain has an origin of its own.
const btCollisionShape* shape_of(const Collider& collider);
const btTypedConstraint* constraint_of(const Joint& joint);

}  // namespace sabot::bullet
