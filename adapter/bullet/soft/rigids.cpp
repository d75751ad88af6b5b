#include "bullet/soft/rigids.h"

#include <BulletSoftBody/btSoftMultiBodyDynamicsWorld.h>

#include <algorithm>

#include "bullet/graph/edits.h"
#include "dynamics/surfaces.h"

namespace sabot::adapter::bullet {

bool Rigids::has_bonds(BodyId id) const {
    bool touches = false;
    for_pairs_of_body(simulation_, id, [&](PairId pair) { touches |= !state_.pairs[pair].contacts.empty(); });
    return touches || !simulation_.bodies[id]->joints.empty();
}

FreeFlight Rigids::flight(BodyId id, float delta_time) const {
    return predict_flight(simulation_, id, delta_time);
}

void Rigids::for_contacts(BodyId id, core::FunctionRef<void(const RigidContact&)> visit) const {
    touching_.clear();
    for_pairs_of_body(simulation_, id, [&](PairId pair) {
        if (!state_.pairs[pair].contacts.empty()) touching_.push_back(pair);
    });
    std::ranges::sort(touching_);
    for (const PairId pair_id : touching_) {
        const Pair& pair = state_.pairs[pair_id];
        const auto [first, second] = state_.bodies_of(pair);
        const Surface surface = combined(state_.shapes[pair.shapes[0]].definition.surface,
                                         state_.shapes[pair.shapes[1]].definition.surface);
        for (const Contact& contact : pair.contacts) {
            for (const LoadedPoint& point : std::span(contact.points).first(contact.count)) {
                visit({.other = first == id ? second : first,
                       .point = point.position,
                       .origin = placed_shape(pair.shapes[0]).position,
                       .normal = first == id ? -contact.normal : contact.normal,
                       .separation = point.separation,
                       .impulse = point.impulse,
                       .friction = surface.dynamic_friction * friction_scale(state_.settings, contact.count),
                       .force = point.impulse > 0 ? point.impulse / state_.impulse_duration : 0});
            }
        }
    }
}

void Rigids::for_awake_bodies(core::FunctionRef<void(BodyId)> visit) const {
    for (const BodyId id : simulation_.active_bodies.in_order()) {
        if (state_.bodies[id].awake) visit(id);
    }
}

void Rigids::set_queued_motion(BodyId id, const QueuedMotion& motion) { state_.bodies[id].queue = motion; }

void Rigids::add_velocity(BodyId id, const Velocity& change) {
    if (!state_.bodies[id].awake) return;
    add_to(state_.bodies[id].velocity, change);
    show_motion(simulation_, id);
}

void Rigids::for_shapes(BodyId id, core::FunctionRef<void(ShapeId)> visit) const {
    for_shapes_of_body(simulation_, id, visit);
}

void Rigids::for_shapes_near(const Bounds& region, core::FunctionRef<void(ShapeId)> visit) const {
    simulation_.broad_phase->query(region, [&](ShapeId id) { visit(id); });
}

float Rigids::lever(ShapeId id) const {
    const ShapeDefinition& definition = state_.shapes[id].definition;
    return lever_of(placed_shape(id), definition.pose.position - state_.bodies[definition.body].mass.center);
}

bool Rigids::is_solid_to(const Identity& mover, ShapeId id) const {
    return adapter::is_solid_to(state_, mover, id);
}

// The world's own functions would ask the broad phase for a proxy.
void Rigids::add_soft_body(btSoftBody& body) {
    btBroadphaseProxy& proxy = proxies_[&body];
    proxy.m_clientObject = static_cast<btCollisionObject*>(&body);
    proxy.m_collisionFilterGroup = btBroadphaseProxy::DefaultFilter;
    proxy.m_collisionFilterMask = btBroadphaseProxy::AllFilter;
    body.setBroadphaseHandle(&proxy);
    body.m_worldInfo = &world_.getWorldInfo();
    world_.getSoftBodyArray().push_back(&body);
    enlist(world_, body);
}

void Rigids::remove_soft_body(btSoftBody& body) {
    delist(world_, body);
    world_.getSoftBodyArray().remove(&body);
    proxies_.erase(&body);
}

}  // namespace sabot::adapter::bullet
