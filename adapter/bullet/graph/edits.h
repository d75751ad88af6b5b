#pragma once

#include "bullet/state/simulation.h"

// Changes that keep the state, Bullet's objects and the indices in line with each other.

namespace sabot::adapter::bullet {

// objects.cpp

/// The world's own functions would make one proxy for the whole object, and search its lists to remove it.
void enlist(btCollisionWorld& world, btCollisionObject& object);
void delist(btCollisionWorld& world, const btCollisionObject& object);

/// Creates the rigid body if need be, and gives it all that the record says.
void build_body(Simulation& simulation, BodyId id);
void drop_body(Simulation& simulation, BodyId id);
/// Puts another of Bullet's objects in the world for it: a link's collider, or its rigid body again.
void represent_body(Simulation& simulation, BodyId id, btCollisionObject& object);
/// Keeps the velocity, and wakes the body and its neighbours if it moves.
void teleport_body(Simulation& simulation, BodyId id, const core::Pose& pose);
/// Gives the rigid body the record's pose, velocity and sleep.
void show_motion(Simulation& simulation, BodyId id);
/// Brings up to date what only a program looks at: the compound and the motion state.
void show_body(Simulation& simulation, BodyId id);

/// By id, for edits whose order matters.
std::vector<ShapeId> shapes_in_order(const Simulation& simulation, BodyId id);
/// Puts the shape on its body. It is not in the broad phase yet.
void build_shape(Simulation& simulation, ShapeId id);
/// Leaves its pairs and the broad phase alone.
void drop_shape(Simulation& simulation, ShapeId id);
/// Takes up a new geometry, pose or contact offset.
void reshape(Simulation& simulation, ShapeId id);
/// Moves a shape to where its body is.
void carry_shape(Simulation& simulation, ShapeId id);
/// Renews the shape's roomy bounds if it has left them. True if so.
bool renew_bounds(Simulation& simulation, ShapeId id);
/// Follows up an edit of the shape's place: carries it, and tells the broad phase and its triggers.
void replace_shape(Simulation& simulation, ShapeId id);

// pairs.cpp

/// Whether the shapes' bodies, layers and exceptions let them meet, be it in a contact or a trigger.
bool may_collide(const Simulation& simulation, ShapeId a, ShapeId b);
bool joint_forbids_collision(const Simulation& simulation, BodyId a, BodyId b);
void create_pair(Simulation& simulation, ShapeId a, ShapeId b);
void destroy_pair(Simulation& simulation, PairId id, Phase farewell = Phase::Exit);
/// Wakes what touched in them.
void destroy_pairs_of_shape(Simulation& simulation, ShapeId shape, Phase farewell,
                            core::FunctionRef<bool(const Pair&)> is_doomed);
/// Enters a pair of the state in the indices, or takes it out.
void build_pair(Simulation& simulation, PairId id);
void drop_pair(Simulation& simulation, PairId id);
/// Gives the pair as many manifolds as it has contacts.
void match_manifolds(Simulation& simulation, PairId id);
/// Drops the pairs that may no longer meet, and looks for those that now may.
void refilter_shape(Simulation& simulation, ShapeId id);
bool is_wanted(const State& state, const Pair& pair, Phase phase);
/// With no points.
Event bare_event(const State& state, const Pair& pair, Phase phase);

// guests.cpp

/// Ends the collider's pairs with guests, and wakes those that it touched.
void part_from_guests(Simulation& simulation, ShapeId id);
void drop_guest_constraints(Simulation& simulation, const btCollisionObject& object);
/// A guest, or one of the world's own. Only what is dynamic wakes.
void wake_object(Simulation& simulation, const btCollisionObject& object);

// waking.cpp

/// Has the next step look at the body and its pairs.
void activate(Simulation& simulation, BodyId id);
/// Takes off the rosters what has died or needs no more looking at.
void prune_rosters(Simulation& simulation);
/// Restarts the body's countdown, and wakes it with all the dynamic bodies that are tied to it.
void wake(Simulation& simulation, BodyId id);
void wake_if_touching(Simulation& simulation, PairId id);
/// Wakes the dynamic bodies that touch the body or are jointed to it.
void wake_neighbours(Simulation& simulation, BodyId id);
void put_to_sleep(Simulation& simulation, BodyId id);

}  // namespace sabot::adapter::bullet
