#pragma once

#include <optional>

#include "state/upcalls.h"

// Keeps the records and the simulation in step. Edits are noted as they happen and sent before a step, so
// that building a body from many colliders costs one update; poses come back after it.

namespace sabot::detail {

/// For the first step. Edits leave traces in the broad phase and in the order of each body's shapes, and
/// those decide the order of contacts. Without them a world runs the same as one that is loaded from its
/// saved scene.
void forget_shape_history(WorldState& state);
/// Copies the poses of the bodies that the last step moved to their Transforms. Poses that are on a
/// device stay there until a Transform is used, unless the simulation depends on them.
void write_back_poses(WorldState& state);

}  // namespace sabot::detail
