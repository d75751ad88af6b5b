#pragma once

#include "state/world_state.h"

// Between two steps, the Transform of an interpolated body shows a pose that physics must never see.

namespace sabot::detail {

/// Call when the body's `interpolation` may have changed, and with None when the body is about to go.
void set_interpolation(WorldState& state, Index body, RigidbodyInterpolation mode);
/// Call just before the simulation moves them.
void remember_poses(WorldState& state);
void show_interpolated_poses(WorldState& state);

/// These put back the true poses, but for the parts that the user has set since.
void hide_interpolated_poses(WorldState& state);
/// For the bodies on the object and above it, which is enough to make its frame true.
void hide_interpolated_poses_above(WorldState& state, Index object);

}  // namespace sabot::detail
