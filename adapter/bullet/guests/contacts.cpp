#include "bullet/guests/contacts.h"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>

#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {
namespace {

/// The share of an overlap that a substep undoes in a stock world. This world's solver would undo it all.
constexpr float stock_recovery = 0.2F;

bool may_meet(const Simulation& simulation, const btCollisionObject& guest, ShapeId id) {
    const ShapeDefinition& shape = simulation.state.shapes[id].definition;
    const btBroadphaseProxy& proxy = simulation.shapes[id].proxy;
    return !shape.trigger && simulation.state.bodies[shape.body].parameters.detect_collisions &&
           (simulation.state.is_dynamic(shape.body) || !guest.isStaticOrKinematicObject()) &&
           (guest.getBroadphaseHandle()->m_collisionFilterMask & proxy.m_collisionFilterGroup) != 0 &&
           guest.hasContactResponse() && guest.checkCollideWith(simulation.shapes[id].object());
}

void find_near_colliders(Simulation& simulation) {
    Guests& guests = simulation.guests;
    for (btCollisionObject* guest : guests.objects) {
        const btBroadphaseProxy& proxy = *guest->getBroadphaseHandle();
        const Bounds bounds{from_bullet(proxy.m_aabbMin), from_bullet(proxy.m_aabbMax)};
        simulation.broad_phase->query(bounds, [&](ShapeId id) {
            if (!core::overlap(bounds, simulation.shapes[id].bounds) || !may_meet(simulation, *guest, id))
                return;
            GuestPair& pair = guests.pairs[{id, proxy.m_uniqueId}];
            pair.guest = guest;
            pair.still_near = true;
        });
    }
    for (auto pair = guests.pairs.begin(); pair != guests.pairs.end();) {
        if (std::exchange(pair->second.still_near, false)) {
            ++pair;
            continue;
        }
        if (pair->second.touching) {
            wake_object(simulation, *pair->second.guest);
            wake_object(simulation, *simulation.shapes[pair->first.first].object());
        }
        pair = guests.pairs.erase(pair);
    }
}

void collide(Simulation& simulation, GuestPair& pair, const ShapeObject& collider) {
    btDispatcher& dispatcher = simulation.dispatcher;
    const btTransform transform = collider.transform();
    const btCollisionObjectWrapper own(nullptr, collider.shape->get(), collider.object(), transform, -1, -1);
    const btCollisionObjectWrapper guest(nullptr, pair.guest->getCollisionShape(), pair.guest,
                                         pair.guest->getWorldTransform(), -1, -1);
    if (!pair.algorithm) {
        pair.algorithm = {dispatcher.findAlgorithm(&guest, &own, nullptr, BT_CONTACT_POINT_ALGORITHMS),
                          {&dispatcher}};
    }
    btManifoldResult result(&guest, &own);
    pair.algorithm->processCollision(&guest, &own, simulation.world->getDispatchInfo(), &result);
}

btVector3 velocity_at(const btCollisionObject* object, const btVector3& point) {
    const btRigidBody* body = btRigidBody::upcast(object);
    return body ? body->getVelocityInLocalPoint(point - body->getCenterOfMassPosition()) : btVector3(0, 0, 0);
}

/// Makes a manifold of Bullet's own act in this world's solver as it would in a stock one.
void add_bond(Simulation& simulation, btPersistentManifold& manifold) {
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        btManifoldPoint& point = manifold.getContactPoint(i);
        if (point.m_distance1 < 0) point.m_distance1 *= stock_recovery;
        const btVector3 closing = velocity_at(manifold.getBody1(), point.m_positionWorldOnB) -
                                  velocity_at(manifold.getBody0(), point.m_positionWorldOnA);
        if (closing.dot(point.m_normalWorldOnB) < simulation.state.settings.bounce_threshold)
            point.m_combinedRestitution = 0;
        // Their axes are chosen anew in each substep.
        point.m_appliedImpulseLateral1 = point.m_appliedImpulseLateral2 = 0;
    }
    simulation.guests.bonds.push_back({{manifold.getBody0(), manifold.getBody1()}, &manifold});
}

/// Those that have points.
template <class Visit>
void for_manifolds(btCollisionAlgorithm& algorithm, const Visit& visit) {
    btManifoldArray manifolds;
    algorithm.getAllContactManifolds(manifolds);
    for (int i = 0; i < manifolds.size(); ++i) {
        if (manifolds[i]->getNumContacts() > 0) visit(*manifolds[i]);
    }
}

void bond_with_colliders(Simulation& simulation) {
    find_near_colliders(simulation);
    for (auto& [key, pair] : simulation.guests.pairs) {
        const ShapeObject& collider = simulation.shapes[key.first];
        if (!pair.algorithm || pair.guest->isActive() || simulation.state.bodies[collider.placed.body].awake)
            collide(simulation, pair, collider);

        const Surface& surface = simulation.state.shapes[key.first].definition.surface;
        const btCollisionObject& guest = *pair.guest;
        const std::size_t bonds_before = simulation.guests.bonds.size();
        for_manifolds(*pair.algorithm, [&](btPersistentManifold& manifold) {
            for (int i = 0; i < manifold.getNumContacts(); ++i) {
                manifold.getContactPoint(i).m_combinedFriction =
                    guest.getFriction() * surface.dynamic_friction;
                manifold.getContactPoint(i).m_combinedRestitution =
                    guest.getRestitution() * surface.bounciness;
            }
            add_bond(simulation, manifold);
        });
        const bool touching = simulation.guests.bonds.size() > bonds_before;
        if (std::exchange(pair.touching, touching) && !touching) wake_object(simulation, guest);
    }
}

void bond_with_each_other(Simulation& simulation) {
    btDiscreteDynamicsWorld& world = *simulation.world;
    world.getBroadphase()->calculateOverlappingPairs(&simulation.dispatcher);
    simulation.dispatcher.dispatchAllCollisionPairs(world.getPairCache(), world.getDispatchInfo(),
                                                    &simulation.dispatcher);
    const btBroadphasePairArray& pairs = world.getPairCache()->getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); ++i) {
        if (pairs[i].m_algorithm == nullptr) continue;
        for_manifolds(*pairs[i].m_algorithm, [&](btPersistentManifold& manifold) {
            if (simulation.dispatcher.needsResponse(manifold.getBody0(), manifold.getBody1()))
                add_bond(simulation, manifold);
        });
    }
}

/// A kinematic guest never sleeps, so only its speed tells.
bool disturbs(const btCollisionObject& object) {
    if (!object.isKinematicObject() || !is_guest(object))
        return object.isActive() && !object.isStaticObject();
    const btRigidBody* body = btRigidBody::upcast(&object);
    return body != nullptr && !(body->getLinearVelocity().isZero() && body->getAngularVelocity().isZero());
}

void wake_along_bonds(Simulation& simulation) {
    for (bool spreading = true; std::exchange(spreading, false);) {
        for (const GuestBond& bond : simulation.guests.bonds) {
            for (const int side : {0, 1}) {
                const btCollisionObject& other = *bond.ends[1 - side];
                if (!disturbs(*bond.ends[side]) || other.isActive()) continue;
                wake_object(simulation, other);
                spreading |= other.isActive();
            }
        }
    }
}

}  // namespace

void find_guest_bonds(Simulation& simulation) {
    btDiscreteDynamicsWorld& world = *simulation.world;
    simulation.guests.bonds.clear();
    for (btCollisionObject* guest : simulation.guests.objects) world.updateSingleAabb(guest);
    bond_with_colliders(simulation);
    bond_with_each_other(simulation);
    for (int i = 0; i < world.getNumConstraints(); ++i) {
        btTypedConstraint* constraint = world.getConstraint(i);
        if (constraint->isEnabled()) {
            simulation.guests.bonds.push_back(
                {{&constraint->getRigidBodyA(), &constraint->getRigidBodyB()}, nullptr, constraint});
        }
    }
    wake_along_bonds(simulation);
}

}  // namespace sabot::adapter::bullet
