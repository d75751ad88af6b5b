#pragma once

#include <BulletCollision/CollisionDispatch/btCollisionCreateFunc.h>

#include "bullet/state/simulation.h"
#include "narrowphase/facing.h"

namespace sabot::adapter::bullet {

/// Asks the dispatcher's algorithms how two shapes face each other, and clips their features for the points.
///
/// Left alone, Bullet finds one point a step, on shapes that its margins have rounded, and remembers the old
/// ones. Clipping gives a whole patch at once, on the exact shapes, and leaves no history to save.
class NarrowPhase {
public:
    NarrowPhase();

    /// As `adapter::collide`.
    void collide(const ShapeObject& a, const ShapeObject& b, float margin, Collision& result);

private:
    struct Side;

    void collide_convex(const ShapeObject& a, const ShapeObject& b, float margin, Collision& result);
    void collide_with_mesh(const ShapeObject& a, const ShapeObject& mesh, float margin, Collision& result);
    /// Nothing if they are farther apart than `margin`.
    std::optional<Approach> approach(const Side& a, const Side& b, float margin);
    std::optional<Approach> ask_dispatcher(const Side& a, const Side& b, float range,
                                           ebtDispatcherQueryType type);

    /// Its own, since threads would queue for a shared one's memory.
    btDefaultCollisionConfiguration configuration_{small_pools()};
    btCollisionDispatcher dispatcher_{&configuration_};
    std::array<std::unique_ptr<btCollisionAlgorithmCreateFunc>, 3> factories_;
    /// Stays empty. The algorithms read their range from it.
    btPersistentManifold manifold_;
};

}  // namespace sabot::adapter::bullet
