#pragma once

#include "sabot/collider.h"
#include "sabot/joint.h"
#include "sabot/rigidbody.h"
#include "sabot/soft_body.h"
#include "sabot/world.h"

class btCollisionShape;
class btDiscreteDynamicsWorld;
class btRigidBody;
class btSoftBody;
class btTypedConstraint;

/// Bullet's objects behind a world whose back end is "bullet". Include them through sabot/bullet.h, and link
/// `sabot::bullet` for Bullet's headers.
///
/// Each function first calls `sync_transforms`, and throws InvalidOperationError on another back end.
namespace sabot::bullet {

/// It lasts as long as the world keeps its back end. It takes a program's own rigid bodies, collision
/// objects, constraints and actions. Call this again before querying it after an edit, or after a step
/// with soft bodies. It is a btSoftMultiBodyDynamicsWorld.
btDiscreteDynamicsWorld& world_of(const World& world);

// These return null for a component that takes no part in the simulation, such as an inactive one.

/// Its frame is the centre of mass and the inertia axes, and its shape is a compound of its colliders'.
/// The next step takes up the forces and impulses that it is given. It lasts while the component is active.
btRigidBody* rigid_body_of(const Rigidbody& body);

// These are valid until the world is next edited or restored.

/// Colliders of the same geometry share one. That of a cone or a terrain has an origin of its own.
const btCollisionShape* shape_of(const Collider& collider);
const btTypedConstraint* constraint_of(const Joint& joint);
/// Its nodes are in the world: the mesh's distinct positions in their order, and then those inside a solid.
/// Call this again before reading it after a step.
const btSoftBody* soft_body_of(const SoftBody& body);

}  // namespace sabot::bullet
