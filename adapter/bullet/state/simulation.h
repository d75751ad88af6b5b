#pragma once

#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>
#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>
#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>

#include <LinearMath/btDefaultMotionState.h>

#include <deque>

#include "broadphase/grouped_broad_phase.h"
#include "bullet/shapes/shape_library.h"
#include "bullet/state/guests.h"
#include "bullet/state/roster.h"
#include "bullet/state/state.h"
#include "convert/bullet.h"
#include "modification/edited_pairs.h"

// The state, Bullet's objects for it, and the indices into it. All but the state can be built anew from it,
// so the order of no list here may affect a result.

namespace sabot::adapter::bullet {

btDefaultCollisionConstructionInfo small_pools();
/// A static one.
btRigidBody make_rigid_body(btCollisionShape* shape);

class Compound final : public btCompoundShape {
public:
    Compound() : btCompoundShape(/*enableDynamicAabbTree=*/false) {}

    /// Unlike removing them one by one, this does not look at them.
    void forget_children() {
        while (m_children.size() > 0) m_children.pop_back();
        recalculateLocalAabb();
    }
};

/// Which link a body is, if any.
struct LinkPlace {
    ArticulationId articulation = none;
    std::uint32_t link = 0;
};

struct BodyObject {
    BodyObject();

    bool is_link() const { return place.articulation != none; }

    /// Of the colliders, in the rigid body's frame. A step takes them one by one, so only a program's look
    /// fills it.
    Compound compound;
    /// Its frame is the centre of mass and the inertia axes. Its user index is the body's id. It has no
    /// gravity or damping: a step hands it the velocity of its free flight.
    btRigidBody rigid;
    /// What the world knows it by: the rigid body, or a link's collider.
    btCollisionObject* object = &rigid;
    LinkPlace place;
    bool compound_is_stale = false;
    /// Its graphics transform is the body's pose. Only a program's look makes one.
    std::unique_ptr<btDefaultMotionState> motion_state;
    ShapeId first_shape = none;
    /// The linked ones. The static body lists none.
    std::vector<JointId> joints;

    // Of the substep under way.
    /// Its touching pairs and its joints.
    std::uint32_t bond_count = 0;
    FreeFlight flight;
    Motion motion;
    /// How hard the loads of its joints resist a turn, in N m per radian. Only while it is being summed.
    float joint_stiffness = 0;
};

struct ShapeObject {
    PlacedShape placed;
    /// With its contact offset. During a substep, those of a continuous body also cover its free flight.
    Bounds bounds;
    std::shared_ptr<const CollisionShape> shape;
    /// Only for a static shape. The others are part of their body's compound.
    /// It is a rigid body because Bullet's vehicles drive on nothing else.
    std::unique_ptr<btRigidBody> fixture;
    /// Its client is the fixture or the body's object.
    btBroadphaseProxy proxy;
    /// How far a speculative body may take it in the substep under way.
    float reach = 0;
    Links in_body;
    PairId first_pair = none;

    btCollisionObject* object() const { return static_cast<btCollisionObject*>(proxy.m_clientObject); }
    btTransform transform() const {
        return to_bullet(core::Pose{placed.position, placed.rotation} * core::Pose{shape->offset(), {}});
    }
};

struct PairObject {
    std::array<Links, 2> in_shape;
    /// The dispatcher's, one for each contact.
    std::vector<btPersistentManifold*> manifolds;
    /// During a substep in which the pair is edited, one for each contact.
    std::vector<EditedPatch> edited_patches;
};

struct Simulation {
    Simulation();
    ~Simulation();

    State state;
    /// Of the step under way, this one included.
    int substeps_left = 1;

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    ShapeLibrary library;
    std::unique_ptr<GroupedBroadPhase> broad_phase;
    btMultiBodyDynamicsWorld* world = nullptr;
    ThreadPool threads;
    Guests guests;
    EditedPairs edited_pairs;

    // By id.
    std::vector<std::unique_ptr<BodyObject>> bodies;
    std::deque<ShapeObject> shapes;
    std::vector<PairObject> pairs;
    /// Null for a joint that needs no rows. A step solves those of linked joints that have an awake dynamic
    /// body.
    std::vector<std::unique_ptr<btTypedConstraint>> constraints;
    /// Each is a `MultiBody`.
    std::vector<std::unique_ptr<btMultiBody>> multibodies;
    KeySet pair_keys;
    /// At least the bodies that are awake, and the pairs that have one, need a test or have an event coming.
    Roster active_bodies;
    Roster active_pairs;
    /// The linked joints of the awake dynamic bodies, by id, as of the last search for islands.
    std::vector<JointId> awake_joints;
    /// Those that joints pull on in the substep under way, with their true inertia.
    struct LoadedBody {
        BodyId id;
        btVector3 inverse_moments;
    };
    std::vector<LoadedBody> loaded_bodies;
    /// Scratch for `wake`.
    std::vector<BodyId> frontier;

    /// Gives the broad phase a shape's roomy bounds, and has it look for the shape's pairs.
    void announce_bounds(ShapeId id) {
        state.unsearched_shapes.add(id);
        broad_phase->move(id, state.shapes[id].roomy_bounds);
    }
    /// That of the static body is this world's own anchor for constraints.
    btRigidBody& rigid_body(BodyId id) const { return bodies[id]->rigid; }
};

/// Of one of the world's own objects. Bullet's process-wide fixed body counts as the static one.
inline BodyId body_of(const btCollisionObject& object) {
    return object.isStaticObject() ? static_body : static_cast<BodyId>(object.getUserIndex());
}

/// For a kinematic body, the velocity that reaches its target.
FreeFlight predict_flight(const Simulation& simulation, BodyId id, float delta_time);

// The visitors below may destroy what they are given.

template <class Visit>
void for_shapes_of_body(const Simulation& simulation, BodyId body, const Visit& visit) {
    for (ShapeId id = simulation.bodies[body]->first_shape; id != none;)
        visit(std::exchange(id, simulation.shapes[id].in_body.next));
}

template <class Visit>
void for_pairs_of_shape(const Simulation& simulation, ShapeId shape, const Visit& visit) {
    for (PairId id = simulation.shapes[shape].first_pair; id != none;) {
        const int side = simulation.state.pairs[id].shapes[0] == shape ? 0 : 1;
        visit(std::exchange(id, simulation.pairs[id].in_shape[side].next));
    }
}

template <class Visit>
void for_pairs_of_body(const Simulation& simulation, BodyId body, const Visit& visit) {
    for_shapes_of_body(simulation, body,
                       [&](ShapeId shape) { for_pairs_of_shape(simulation, shape, visit); });
}

}  // namespace sabot::adapter::bullet
