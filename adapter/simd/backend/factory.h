#pragma once

#include "adapter/backend.h"
#include "adapter/saved_state.h"

// All that the rest of the adapter sees of this back end.

namespace sabot::adapter::simd {

constexpr std::string_view backend_name = "simd";

std::unique_ptr<Backend> make_backend();
/// Blank, to read an archive into.
std::unique_ptr<SavedState::Records> make_saved_records();

std::vector<std::string_view> solver_names();
std::vector<std::string_view> target_names();

}  // namespace sabot::adapter::simd
