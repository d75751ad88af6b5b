#pragma once

#include "adapter/backend.h"
#include "gpu/state/saved_world.h"

// All that the rest of the adapter sees of this back end.

namespace sabot::adapter::gpu {

/// It needs no device until it takes a step or casts a batch of rays.
std::unique_ptr<Backend> make_backend();
/// Blank, to read an archive into.
std::unique_ptr<SavedState::Records> make_saved_records();

std::vector<std::string_view> solver_names();

}  // namespace sabot::adapter::gpu
