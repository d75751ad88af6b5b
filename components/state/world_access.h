#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// For bindings, which reach objects by id.
struct WorldAccess {
    static WorldState& state(const World& world) { return world.state(); }
};

}  // namespace sabot::detail
