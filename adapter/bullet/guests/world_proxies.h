#pragma once

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletSoftBody/btSoftMultiBodyDynamicsWorld.h>

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// The broad phase as Bullet's world sees it: a tree of Bullet's for the guests, whose queries also find the
/// colliders in the broad phase that was chosen.
///
/// Layers, triggers and events are by collider, so each collider has a proxy, where Bullet would have one for
/// a whole body. Their pairs are in the state.
class WorldProxies final : public btDbvtBroadphase {
public:
    WorldProxies(Simulation& simulation, btSoftMultiBodyDynamicsWorld& world)
        : simulation_(simulation), world_(world) {}
    /// Does not look at the guests, which their program may have freed by now.
    ~WorldProxies() override;

    /// Refuses a soft body, which no override of the world's can.
    btBroadphaseProxy* createProxy(const btVector3& min, const btVector3& max, int shape_type, void* object,
                                   int group, int mask, btDispatcher* dispatcher) override;
    void rayTest(const btVector3& from, const btVector3& to, btBroadphaseRayCallback& callback,
                 const btVector3& min, const btVector3& max) override;
    void aabbTest(const btVector3& min, const btVector3& max, btBroadphaseAabbCallback& callback) override;
    void getAabb(btBroadphaseProxy* proxy, btVector3& min, btVector3& max) const override;
    void getBroadphaseAabb(btVector3& min, btVector3& max) const override;
    void setAabb(btBroadphaseProxy* proxy, const btVector3& min, const btVector3& max,
                 btDispatcher* dispatcher) override;

private:
    Simulation& simulation_;
    btSoftMultiBodyDynamicsWorld& world_;
};

}  // namespace sabot::adapter::bullet
