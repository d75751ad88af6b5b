#pragma once

#include "adapter/backend.h"
#include "adapter/saved_state.h"

// All that the rest of the adapter sees of this back end.

namespace sabot::adapter::bullet {

constexpr std::string_view backend_name = "bullet";
/// The one that it starts with.
constexpr std::string_view broad_phase_name = "dbvt";

std::vector<std::string_view> solver_names();

std::unique_ptr<Backend> make_backend();
/// Blank, to read an archive into.
std::unique_ptr<SavedState::Records> make_saved_records();

}  // namespace sabot::adapter::bullet
