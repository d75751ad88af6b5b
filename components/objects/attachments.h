#pragma once

#include "state/world_state.h"

// An attachment is any component but a Transform, a Rigidbody or a collider. Its handle, its place on its
// object and its lifetime are kept here; its data is in a record of its type's own. A new type needs a
// ComponentType, a Slots in WorldState and a ComponentClass in reflection.cpp's list. ConstantForce is the
// smallest example.

namespace sabot::detail {

/// Calls the type's `refresh` hook for the first time.
Component attach(WorldState& state, Index object, ComponentType type, Index record);
void refresh_attachments(WorldState& state, Index object);
void destroy_attachment(WorldState& state, Index index);

}  // namespace sabot::detail
