#pragma once

#include "state/handles.h"

// A folder includes only those below it. These are the few things that it may ask of one above, under the
// name of the folder that defines them.

namespace sabot::detail {

struct BodySettings;

// colliders/

/// The body's solid colliders as one, in its frame. Overlaps count twice.
adapter::Solid solid_of_body(WorldState& state, Index body);
/// Something of the body's that its shapes carry has changed.
void note_colliders_of_body(WorldState& state, Index body);
/// A body has been teleported, with whatever shapes it has.
void note_shapes_moved(WorldState& state);
/// Throws InvalidOperationError unless the colliders of `top`, and those below it that share its body, may
/// become dynamic.
void require_convex_below(const WorldState& state, Index top);

// events/

/// The collider is about to leave the simulation, and its Exit events are still to be sent.
void note_departure(WorldState& state, Index collider);

// world/

/// Throws the InvalidOperationError that `add_body` would.
void require_room_for_body(const WorldState& state, Index object, bool kinematic);
Index add_body(WorldState& state, Index object, const BodySettings& settings);
/// Teleports the bodies whose Transforms were edited, and notes the colliders that changed with them.
void send_transform_edits(WorldState& state);
/// Sends the edits of materials, colliders, mass properties, links and joints.
void send_component_edits(WorldState& state);
/// Only what a query can see. Mass is left for later where it can be, since it costs as much as a body has
/// colliders.
void send_edits_for_queries(WorldState& state);
/// Brings the Transforms of all the bodies below this one up to date, between steps.
void write_back_inner_bodies(WorldState& state, Index body);

}  // namespace sabot::detail
