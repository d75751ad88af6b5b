#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Shows Bullet's world the broad phase that was chosen, so that its own rays, sweeps and contact tests work.
///
/// Layers, triggers and events are by collider, so each collider has a proxy, where Bullet would have one for
/// a whole body. Their pairs are in the state.
class ColliderProxies final : public btBroadphaseInterface {
public:
    explicit ColliderProxies(const Simulation& simulation) : simulation_(simulation) {}

    void rayTest(const btVector3& from, const btVector3& to, btBroadphaseRayCallback& callback,
                 const btVector3& min, const btVector3& max) override {
        const Vector3 path = from_bullet(to - from);
        const BoxCast cast{from_bullet(from + (min + max) / 2), normalized(path), magnitude(path),
                           from_bullet(max - min) / 2};
        simulation_.broad_phase->cast(cast, [&](ShapeId id) {
            callback.process(&simulation_.shapes[id].proxy);
            return cast.distance;
        });
    }
    void aabbTest(const btVector3& min, const btVector3& max, btBroadphaseAabbCallback& callback) override {
        simulation_.broad_phase->query(Bounds{from_bullet(min), from_bullet(max)},
                                       [&](ShapeId id) { callback.process(&simulation_.shapes[id].proxy); });
    }
    void getAabb(btBroadphaseProxy* proxy, btVector3& min, btVector3& max) const override {
        const auto& object = *static_cast<btCollisionObject*>(proxy->m_clientObject);
        object.getCollisionShape()->getAabb(object.getWorldTransform(), min, max);
    }
    void getBroadphaseAabb(btVector3& min, btVector3& max) const override {
        max = to_bullet(core::splat(BT_LARGE_FLOAT));
        min = -max;
    }

    btBroadphaseProxy* createProxy(const btVector3&, const btVector3&, int, void*, int, int,
                                   btDispatcher*) override {
        refuse("room for objects other than its own");
    }
    void destroyProxy(btBroadphaseProxy*, btDispatcher*) override {}
    void setAabb(btBroadphaseProxy*, const btVector3&, const btVector3&, btDispatcher*) override {}
    void calculateOverlappingPairs(btDispatcher*) override {}
    btOverlappingPairCache* getOverlappingPairCache() override { return &no_pairs_; }
    const btOverlappingPairCache* getOverlappingPairCache() const override { return &no_pairs_; }
    void printStats() override {}

private:
    const Simulation& simulation_;
    btNullPairCache no_pairs_;
};

}  // namespace sabot::adapter::bullet
