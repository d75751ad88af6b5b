#pragma once

#include <vector>

#include "camera/drawable.h"
#include "sabot/camera.h"
#include "state/world_state.h"

namespace sabot::detail {

/// All that the camera would see if it looked every way, in the order of the hierarchy.
std::vector<Drawable> list_drawables(WorldState& state, const Camera& camera);

}  // namespace sabot::detail
