#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// Like add_force and add_torque in ForceMode::Force, for use within a step: too much is cut down, not
/// refused.
void add_saturated_load(WorldState& state, Index body, Vector3 force, Vector3 torque);

/// On or in the body's solid colliders. Nothing if it has none.
std::optional<Vector3> closest_point_of_body(WorldState& state, Index body, Vector3 point);

}  // namespace sabot::detail
