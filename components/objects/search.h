#pragma once

#include "state/world_state.h"

// Finding objects by name. Results are in depth-first order.

namespace sabot::detail {

std::string path_of(const WorldState& state, Index object);
/// The first object whose path ends with `path`, or none.
Index find_object(const WorldState& state, std::string_view path, bool include_inactive);
/// The first object whose path from `parent` is `path`, or none.
Index find_below(const WorldState& state, Index parent, std::string_view path, bool include_inactive);

}  // namespace sabot::detail
