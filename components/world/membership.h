#pragma once

#include "events/records.h"
#include "state/upcalls.h"

// Which body each collider belongs to, and which of them are in the simulation.

namespace sabot::detail {

/// Call after changing the object's parent, its `active` switch or its Rigidbody.
void refresh_membership(WorldState& state, Index top);

void destroy_body(WorldState& state, Index body);
/// Leaves the objects' handlers in `removed`, for the caller to free.
void destroy_object(WorldState& state, Index top, Handlers& removed);

/// Destroys the objects that were given to `destroy_after_step`.
void destroy_doomed(WorldState& state);

}  // namespace sabot::detail
