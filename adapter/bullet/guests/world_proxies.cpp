#include "bullet/guests/world_proxies.h"

#include "sabot/error.h"

namespace sabot::adapter::bullet {
namespace {

const btCollisionObject& client_of(const btBroadphaseProxy& proxy) {
    return *static_cast<const btCollisionObject*>(proxy.m_clientObject);
}

}  // namespace

WorldProxies::~WorldProxies() {
    btBroadphasePairArray& pairs = m_paircache->getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); ++i)
        m_paircache->cleanOverlappingPair(pairs[i], &simulation_.dispatcher);
    for (btDbvtProxy* proxy : m_stageRoots) {
        while (proxy != nullptr) btAlignedFree(std::exchange(proxy, proxy->links[1]));
    }
}

btBroadphaseProxy* WorldProxies::createProxy(const btVector3& min, const btVector3& max, int shape_type,
                                             void* object, int group, int mask, btDispatcher* dispatcher) {
    if (shape_type != SOFTBODY_SHAPE_PROXYTYPE)
        return btDbvtBroadphase::createProxy(min, max, shape_type, object, group, mask, dispatcher);
    // `addSoftBody` has just listed it.
    world_.getSoftBodyArray().pop_back();
    world_.getCollisionObjectArray().pop_back();
    static_cast<btCollisionObject*>(object)->setWorldArrayIndex(-1);
    throw InvalidOperationError("A program cannot add Bullet's soft bodies; use a SoftBody.");
}

void WorldProxies::rayTest(const btVector3& from, const btVector3& to, btBroadphaseRayCallback& callback,
                           const btVector3& min, const btVector3& max) {
    const Vector3 path = from_bullet(to - from);
    const BoxCast cast{from_bullet(from + (min + max) / 2), normalized(path), magnitude(path),
                       from_bullet(max - min) / 2};
    simulation_.broad_phase->cast(cast, [&](ShapeId id) {
        callback.process(&simulation_.shapes[id].proxy);
        return cast.distance;
    });
    // Bullet cannot sweep a shape against a soft body.
    const btSoftBodyArray& soft_bodies = world_.getSoftBodyArray();
    for (int i = 0; min == max && i < soft_bodies.size(); ++i)
        callback.process(soft_bodies[i]->getBroadphaseHandle());
    btDbvtBroadphase::rayTest(from, to, callback, min, max);
}

void WorldProxies::aabbTest(const btVector3& min, const btVector3& max, btBroadphaseAabbCallback& callback) {
    simulation_.broad_phase->query(Bounds{from_bullet(min), from_bullet(max)},
                                   [&](ShapeId id) { callback.process(&simulation_.shapes[id].proxy); });
    btDbvtBroadphase::aabbTest(min, max, callback);
}

void WorldProxies::getAabb(btBroadphaseProxy* proxy, btVector3& min, btVector3& max) const {
    client_of(*proxy).getCollisionShape()->getAabb(client_of(*proxy).getWorldTransform(), min, max);
}

void WorldProxies::getBroadphaseAabb(btVector3& min, btVector3& max) const {
    max = to_bullet(core::splat(BT_LARGE_FLOAT));
    min = -max;
}

void WorldProxies::setAabb(btBroadphaseProxy* proxy, const btVector3& min, const btVector3& max,
                           btDispatcher* dispatcher) {
    if (proxy != nullptr && is_guest(client_of(*proxy)))
        btDbvtBroadphase::setAabb(proxy, min, max, dispatcher);
}

}  // namespace sabot::adapter::bullet
