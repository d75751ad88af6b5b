#include <algorithm>

#include "bullet/graph/edits.h"
#include "threads/float_mode.h"

namespace sabot::adapter::bullet {
namespace {

auto links_in_body(Simulation& simulation) {
    return [&simulation](ShapeId id) -> Links& { return simulation.shapes[id].in_body; };
}

void mark_compound(Simulation& simulation, BodyId id) {
    BodyObject& object = *simulation.bodies[id];
    // The children may be about to go.
    object.compound.forget_children();
    object.compound_is_stale = id != static_body;
}

}  // namespace

void enlist(btCollisionWorld& world, btCollisionObject& object) {
    object.setWorldArrayIndex(world.getNumCollisionObjects());
    world.getCollisionObjectArray().push_back(&object);
}

void delist(btCollisionWorld& world, const btCollisionObject& object) {
    btCollisionObjectArray& objects = world.getCollisionObjectArray();
    btCollisionObject* last = objects[objects.size() - 1];
    objects[object.getWorldArrayIndex()] = last;
    last->setWorldArrayIndex(object.getWorldArrayIndex());
    objects.pop_back();
}

void build_body(Simulation& simulation, BodyId id) {
    if (id >= simulation.bodies.size()) simulation.bodies.resize(id + 1);
    if (!simulation.bodies[id]) {
        simulation.bodies[id] = std::make_unique<BodyObject>();
        simulation.rigid_body(id).setUserIndex(static_cast<int>(id));
        enlist(*simulation.world, simulation.rigid_body(id));
    }
    const Body& body = simulation.state.bodies[id];
    const BodyParameters& parameters = body.parameters;
    btRigidBody& rigid = simulation.rigid_body(id);
    // Bullet takes a moment of zero for an infinite one, as we do.
    const Vector3 inertia = without_axes(body.mass.inertia, parameters.frozen_rotation);
    rigid.setMassProps(parameters.kinematic ? 0 : body.mass.mass,
                       to_bullet(parameters.kinematic ? Vector3{} : inertia));
    rigid.setLinearFactor(to_bullet(without_axes(core::splat(1), parameters.frozen_position)));
    rigid.setCollisionFlags(id == static_body      ? btCollisionObject::CF_STATIC_OBJECT
                            : parameters.kinematic ? btCollisionObject::CF_KINEMATIC_OBJECT
                                                   : btCollisionObject::CF_DYNAMIC_OBJECT);
    simulation.bodies[id]->compound_is_stale = id != static_body;
    show_motion(simulation, id);
}

void drop_body(Simulation& simulation, BodyId id) {
    drop_guest_constraints(simulation, simulation.rigid_body(id));
    delist(*simulation.world, simulation.rigid_body(id));
    simulation.bodies[id].reset();
}

void represent_body(Simulation& simulation, BodyId id, btCollisionObject& object) {
    BodyObject& body = *simulation.bodies[id];
    btCollisionObject& old = *std::exchange(body.object, &object);
    delist(*simulation.world, old);
    enlist(*simulation.world, object);
    object.setUserIndex(static_cast<int>(id));
    object.setCollisionShape(&body.compound);
    object.setBroadphaseHandle(old.getBroadphaseHandle());
    for_shapes_of_body(simulation, id, [&](ShapeId shape) {
        part_from_guests(simulation, shape);
        simulation.shapes[shape].proxy.m_clientObject = &object;
    });
    for_pairs_of_body(simulation, id, [&](PairId pair) {
        const auto [a, b] = simulation.state.pairs[pair].shapes;
        for (btPersistentManifold* manifold : simulation.pairs[pair].manifolds)
            manifold->setBodies(simulation.shapes[a].object(), simulation.shapes[b].object());
    });
    show_motion(simulation, id);
}

void teleport_body(Simulation& simulation, BodyId id, const core::Pose& pose) {
    Body& body = simulation.state.bodies[id];
    if (pose == body.pose) return;
    body.pose = pose;
    body.center = pose * body.mass.center;
    wake(simulation, id);
    wake_neighbours(simulation, id);
    show_motion(simulation, id);
    for_shapes_of_body(simulation, id, [&](ShapeId shape) { replace_shape(simulation, shape); });
}

void show_motion(Simulation& simulation, BodyId id) {
    // A restore must work out the same bits as the step or the edit that last did.
    const ScopedFloatMode float_mode;
    const Body& body = simulation.state.bodies[id];
    btRigidBody& rigid = simulation.rigid_body(id);
    rigid.setWorldTransform(to_bullet(core::Pose{body.center, inertia_axes(body)}));
    rigid.updateInertiaTensor();
    rigid.setLinearVelocity(to_bullet(body.velocity.linear));
    rigid.setAngularVelocity(to_bullet(body.velocity.angular));
    simulation.bodies[id]->object->forceActivationState(body.awake ? ACTIVE_TAG : ISLAND_SLEEPING);
    if (btMotionState* motion = rigid.getMotionState()) motion->setWorldTransform(rigid.getWorldTransform());
}

void show_body(Simulation& simulation, BodyId id) {
    BodyObject& object = *simulation.bodies[id];
    if (!std::exchange(object.compound_is_stale, false)) return;
    const MassProperties& mass = simulation.state.bodies[id].mass;
    const btTransform from_body = to_bullet(core::Pose{mass.center, mass.inertia_rotation}).inverse();
    const bool is_first_look = !object.motion_state;
    if (is_first_look) object.motion_state = std::make_unique<btDefaultMotionState>();
    *object.motion_state = {object.rigid.getWorldTransform() * from_body, from_body};
    if (is_first_look) object.rigid.setMotionState(object.motion_state.get());
    show_motion(simulation, id);

    object.compound.forget_children();
    for_shapes_of_body(simulation, id, [&](ShapeId child) {
        const CollisionShape& shape = *simulation.shapes[child].shape;
        const core::Pose pose =
            simulation.state.shapes[child].definition.pose * core::Pose{shape.offset(), {}};
        object.compound.addChildShape(from_body * to_bullet(pose), shape.get());
    });
}

std::vector<ShapeId> shapes_in_order(const Simulation& simulation, BodyId id) {
    std::vector<ShapeId> shapes;
    for_shapes_of_body(simulation, id, [&](ShapeId shape) { shapes.push_back(shape); });
    std::ranges::sort(shapes);
    return shapes;
}

void build_shape(Simulation& simulation, ShapeId id) {
    if (id >= simulation.shapes.size()) simulation.shapes.resize(id + 1);
    const BodyId body = simulation.state.shapes[id].definition.body;
    ShapeObject& object = simulation.shapes[id];
    push_front(simulation.bodies[body]->first_shape, id, links_in_body(simulation));
    object.proxy.m_clientObject = simulation.bodies[body]->object;
    if (body == static_body) {
        object.fixture = std::make_unique<btRigidBody>(make_rigid_body(nullptr));
        object.fixture->setUserIndex(static_body);
        object.fixture->forceActivationState(ISLAND_SLEEPING);
        object.proxy.m_clientObject = static_cast<btCollisionObject*>(object.fixture.get());
        enlist(*simulation.world, *object.fixture);
    }
    object.proxy.m_collisionFilterGroup =
        body == static_body ? btBroadphaseProxy::StaticFilter : btBroadphaseProxy::DefaultFilter;
    object.proxy.m_collisionFilterMask = btBroadphaseProxy::AllFilter;
    // Bullet's queries read the filter from one proxy of the object.
    object.object()->setBroadphaseHandle(&object.proxy);
    reshape(simulation, id);
}

void drop_shape(Simulation& simulation, ShapeId id) {
    ShapeObject& object = simulation.shapes[id];
    const BodyId body = object.placed.body;
    ShapeId& first = simulation.bodies[body]->first_shape;
    part_from_guests(simulation, id);
    unlink(first, id, links_in_body(simulation));
    mark_compound(simulation, body);
    if (object.fixture) {
        drop_guest_constraints(simulation, *object.fixture);
        delist(*simulation.world, *object.fixture);
    } else {
        object.object()->setBroadphaseHandle(first == none ? nullptr : &simulation.shapes[first].proxy);
    }
    object = {};
}

void reshape(Simulation& simulation, ShapeId id) {
    const ShapeDefinition& definition = simulation.state.shapes[id].definition;
    ShapeObject& object = simulation.shapes[id];
    part_from_guests(simulation, id);
    mark_compound(simulation, definition.body);
    object.shape = simulation.library.shape_of(definition.geometry);
    object.placed = place(definition, definition.pose);
    if (object.fixture) object.fixture->setCollisionShape(object.shape->get());
    carry_shape(simulation, id);
}

void carry_shape(Simulation& simulation, ShapeId id) {
    // As in show_motion.
    const ScopedFloatMode float_mode;
    const ShapeDefinition& definition = simulation.state.shapes[id].definition;
    const core::Pose& body = simulation.state.bodies[definition.body].pose;
    const core::Pose pose = definition.pose == core::Pose{} ? body : body * definition.pose;
    ShapeObject& object = simulation.shapes[id];
    object.placed.position = pose.position;
    object.placed.rotation = pose.rotation;
    object.bounds = core::padded(bounds_of(object.placed), definition.contact_offset);
    object.reach = 0;
    if (object.fixture) object.fixture->setWorldTransform(object.transform());
}

bool renew_bounds(Simulation& simulation, ShapeId id) {
    const ShapeObject& object = simulation.shapes[id];
    Bounds& roomy = simulation.state.shapes[id].roomy_bounds;
    const Bounds& bounds = object.bounds;
    const float room = object.fixture ? 0 : core::lesser(core::largest(bounds.size()) / 8, 0.05F);
    // Bounds that were widened for a fast move shrink again.
    if (core::contains(roomy, bounds) && core::contains(core::padded(bounds, 4 * room), roomy)) return false;
    roomy = core::padded(bounds, room);
    return true;
}

void replace_shape(Simulation& simulation, ShapeId id) {
    carry_shape(simulation, id);
    if (renew_bounds(simulation, id)) simulation.announce_bounds(id);
    for_pairs_of_shape(simulation, id, [&](PairId pair) {
        simulation.state.pairs[pair].stale = true;
        simulation.active_pairs.add(pair);
    });
}

}  // namespace sabot::adapter::bullet
