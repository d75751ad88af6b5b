#include "bullet/guests/host_world.h"

#include <LinearMath/btTransformUtil.h>

#include <algorithm>

#include "bullet/graph/edits.h"
#include "sabot/error.h"

namespace sabot::adapter::bullet {
namespace {

template <class Visit>
void for_moving_guests(const Simulation& simulation, const Visit& visit) {
    for (btCollisionObject* guest : simulation.guests.objects) {
        btRigidBody* body = btRigidBody::upcast(guest);
        if (body != nullptr && body->isActive() && !body->isStaticOrKinematicObject()) visit(*body);
    }
}

}  // namespace

HostWorld::HostWorld(Simulation& simulation)
    : btSoftMultiBodyDynamicsWorld(&simulation.dispatcher, nullptr, nullptr, &simulation.configuration),
      simulation_(simulation) {
    simulation.world = this;
    setBroadphase(&proxies_);
    getWorldInfo().m_broadphase = &proxies_;
}

HostWorld::~HostWorld() { m_collisionObjects.clear(); }

void HostWorld::show_to_program() {
    simulation_.guests.expected = true;
    const btVector3 gravity = to_bullet(simulation_.state.settings.gravity);
    if (gravity != m_gravity) {
        for (btCollisionObject* guest : simulation_.guests.objects) guest->activate();
        setGravity(gravity);
    }
    for (BodyId id = 1; id < simulation_.bodies.size(); ++id) {
        if (simulation_.bodies[id]) show_body(simulation_, id);
    }
}

bool HostWorld::has_guests() const {
    return !simulation_.guests.objects.empty() || m_constraints.size() > 0 || m_actions.size() > 0;
}

void HostWorld::require_stranger(const btCollisionObject& object) const {
    const int index = object.getWorldArrayIndex();
    if (index >= 0 && index < m_collisionObjects.size() && m_collisionObjects[index] == &object)
        throw InvalidOperationError("That Bullet object is already in the world.");
    if (object.getCollisionShape() == nullptr)
        throw InvalidOperationError("A Bullet object needs a shape before it is added to the world.");
    constexpr int hosted = btCollisionObject::CO_COLLISION_OBJECT | btCollisionObject::CO_RIGID_BODY |
                           btCollisionObject::CO_GHOST_OBJECT;
    if ((object.getInternalType() & hosted) == 0) {
        throw InvalidOperationError(
            "A program cannot add Bullet's soft bodies or links; use a SoftBody or an ArticulationBody.");
    }
}

void HostWorld::addCollisionObject(btCollisionObject* object, int group, int mask) {
    require_stranger(*object);
    // The solver would take one that is neither rigid nor static for a fault.
    if (btRigidBody::upcast(object) == nullptr && !object->isKinematicObject())
        object->setCollisionFlags(object->getCollisionFlags() | btCollisionObject::CF_STATIC_OBJECT);
    object->setIslandTag(static_cast<int>(simulation_.guests.objects.size()));
    simulation_.guests.objects.push_back(object);
    btDiscreteDynamicsWorld::addCollisionObject(object, group, mask);  // NOLINT(bugprone-parent-virtual-call)
}

void HostWorld::addRigidBody(btRigidBody* body) {
    const bool is_dynamic = !body->isStaticOrKinematicObject();
    addRigidBody(body, is_dynamic ? btBroadphaseProxy::DefaultFilter : btBroadphaseProxy::StaticFilter,
                 is_dynamic ? btBroadphaseProxy::AllFilter : ~btBroadphaseProxy::StaticFilter);
}

void HostWorld::addRigidBody(btRigidBody* body, int group, int mask) {
    require_stranger(*body);
    btMultiBodyDynamicsWorld::addRigidBody(body, group, mask);
}

void HostWorld::removeRigidBody(btRigidBody* body) { removeCollisionObject(body); }

void HostWorld::removeCollisionObject(btCollisionObject* object) {
    std::vector<btCollisionObject*>& guests = simulation_.guests.objects;
    const auto index = static_cast<std::size_t>(object->getIslandTag());
    if (index >= guests.size() || guests[index] != object)
        throw InvalidOperationError(
            "Only a Bullet object that the program added can be removed from the world.");
    see_off(*object);
    if (btRigidBody* body = btRigidBody::upcast(object)) m_nonStaticRigidBodies.remove(body);
    btCollisionWorld::removeCollisionObject(object);  // NOLINT(bugprone-parent-virtual-call)
    guests[index] = guests.back();
    guests[index]->setIslandTag(static_cast<int>(index));
    guests.pop_back();
    object->setIslandTag(-1);
}

/// Wakes whatever it may have held up.
void HostWorld::see_off(btCollisionObject& guest) {
    drop_guest_constraints(simulation_, guest);
    std::erase_if(simulation_.guests.pairs, [&](const auto& entry) {
        if (entry.second.guest != &guest) return false;
        if (entry.second.touching) wake_object(simulation_, *simulation_.shapes[entry.first.first].object());
        return true;
    });
    const btBroadphasePairArray& pairs = getPairCache()->getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); ++i) {
        if (pairs[i].m_pProxy0->m_clientObject != &guest && pairs[i].m_pProxy1->m_clientObject != &guest)
            continue;
        for (const btBroadphaseProxy* proxy : {pairs[i].m_pProxy0, pairs[i].m_pProxy1})
            static_cast<btCollisionObject*>(proxy->m_clientObject)->activate();
    }
}

void HostWorld::addConstraint(btTypedConstraint* constraint, bool keeps_bodies_apart) {
    for (const btRigidBody* body : {&constraint->getRigidBodyA(), &constraint->getRigidBodyB()}) {
        const int index = body->getWorldArrayIndex();
        const bool is_here =
            index >= 0 && index < m_collisionObjects.size() && m_collisionObjects[index] == body;
        if (!is_here && !body->isStaticObject())
            throw InvalidOperationError("Add a constraint's bodies to the world before the constraint.");
    }
    btMultiBodyDynamicsWorld::addConstraint(constraint, keeps_bodies_apart);
    wake_object(simulation_, constraint->getRigidBodyA());
    wake_object(simulation_, constraint->getRigidBodyB());
}

void HostWorld::removeConstraint(btTypedConstraint* constraint) {
    if (m_constraints.findLinearSearch2(constraint) < 0) return;
    btMultiBodyDynamicsWorld::removeConstraint(constraint);
    wake_object(simulation_, constraint->getRigidBodyA());
    wake_object(simulation_, constraint->getRigidBodyB());
}

int HostWorld::stepSimulation(btScalar /*delta_time*/, int /*max_substeps*/, btScalar /*substep*/) {
    throw InvalidOperationError("Step the World, not the Bullet world behind it.");
}

void HostWorld::begin_guest_step(float delta_time) {
    if (!simulation_.guests.expected) return;
    show_to_program();
    for (btCollisionObject* guest : simulation_.guests.objects) {
        btRigidBody* body = btRigidBody::upcast(guest);
        if (body != nullptr && body->isKinematicObject()) body->saveKinematicState(delta_time);
    }
}

/// What a program or an action did to the world's own rigid bodies.
void HostWorld::take_up_impulses() {
    for (BodyId id = 1; id < simulation_.state.bodies.extent(); ++id) {
        if (!simulation_.state.is_dynamic(id)) continue;
        Body& body = simulation_.state.bodies[id];
        btRigidBody& rigid = simulation_.rigid_body(id);
        const Velocity velocity{from_bullet(rigid.getLinearVelocity()),
                                from_bullet(rigid.getAngularVelocity())};
        const Velocity acceleration{from_bullet(rigid.getTotalForce() * rigid.getInvMass()),
                                    from_bullet(rigid.getInvInertiaTensorWorld() * rigid.getTotalTorque())};
        rigid.clearForces();
        const bool changed =
            velocity.linear != body.velocity.linear || velocity.angular != body.velocity.angular;
        if ((changed || !is_zero(acceleration)) &&
            core::is_sound(std::array{velocity, acceleration}, 1e30F)) {
            body.velocity = velocity;
            add_to(body.queue.acceleration, acceleration);
            wake(simulation_, id);
        }
        show_motion(simulation_, id);
    }
}

void HostWorld::predict_guests(float delta_time) {
    if (!simulation_.guests.expected) return;
    take_up_impulses();
    for_moving_guests(simulation_, [&](btRigidBody& body) {
        body.applyDamping(delta_time);
        body.predictIntegratedTransform(delta_time, body.getInterpolationWorldTransform());
    });
}

void HostWorld::prepare_guests_for_solver() {
    for_moving_guests(simulation_, [](btRigidBody& body) {
        body.applyGravity();
        body.setPushVelocity({0, 0, 0});
        body.setTurnVelocity({0, 0, 0});
    });
}

void HostWorld::move_guests(float delta_time) {
    for_moving_guests(simulation_, [&](btRigidBody& body) {
        body.clearGravity();
        btTransform pushed;
        btTransformUtil::integrateTransform(body.getWorldTransform(), body.getPushVelocity(),
                                            body.getTurnVelocity(), delta_time, pushed);
        body.setWorldTransform(pushed);
        btRigidBody* bodies[]{&body};
        integrateTransformsInternal(bodies, 1, delta_time);
        if (btMotionState* motion = body.getMotionState())
            motion->setWorldTransform(body.getWorldTransform());
    });
}

void HostWorld::end_guest_step() {
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) m_nonStaticRigidBodies[i]->clearForces();
    // They point to what the program may now free.
    simulation_.guests.bonds.clear();
    for (btCollisionObject* guest : simulation_.guests.objects) updateSingleAabb(guest);
}

bool HostWorld::is_calm(btCollisionObject& guest, float delta_time) {
    btRigidBody& body = *btRigidBody::upcast(&guest);
    body.updateDeactivation(delta_time);
    return body.wantsSleeping();
}

void HostWorld::put_guest_to_sleep(btCollisionObject& guest) {
    btRigidBody& body = *btRigidBody::upcast(&guest);
    body.setLinearVelocity({0, 0, 0});
    body.setAngularVelocity({0, 0, 0});
    body.setActivationState(ISLAND_SLEEPING);
}

}  // namespace sabot::adapter::bullet
