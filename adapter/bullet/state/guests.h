#pragma once

#include <BulletCollision/BroadphaseCollision/btCollisionAlgorithm.h>
#include <BulletCollision/BroadphaseCollision/btDispatcher.h>
#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "adapter/definitions.h"

// Guests are the Bullet objects that a program adds to the world itself. It owns them, so no snapshot has
// them.

namespace sabot::adapter::bullet {

/// A guest's island tag is its place in `Guests::objects`. The world's own objects have none.
inline bool is_guest(const btCollisionObject& object) { return object.getIslandTag() >= 0; }

struct FreeAlgorithm {
    btDispatcher* dispatcher;

    void operator()(btCollisionAlgorithm* algorithm) const {
        algorithm->~btCollisionAlgorithm();
        dispatcher->freeCollisionAlgorithm(algorithm);
    }
};

/// A guest and a collider whose bounds meet.
struct GuestPair {
    btCollisionObject* guest = nullptr;
    std::unique_ptr<btCollisionAlgorithm, FreeAlgorithm> algorithm;
    bool touching = false;
    bool still_near = false;
};

/// A manifold or a constraint that the program's objects bring to the solver.
struct GuestBond {
    std::array<const btCollisionObject*, 2> ends;
    btPersistentManifold* manifold = nullptr;
    btTypedConstraint* constraint = nullptr;
};

struct Guests {
    /// Whether the program has been handed any of Bullet's objects. Until then, none of this costs anything.
    bool expected = false;
    std::vector<btCollisionObject*> objects;
    /// By the collider, and then by the id of the guest's proxy.
    std::map<std::pair<ShapeId, int>, GuestPair> pairs;
    /// Of the substep under way.
    std::vector<GuestBond> bonds;
};

}  // namespace sabot::adapter::bullet
