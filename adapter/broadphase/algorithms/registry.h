#pragma once

#include "broadphase/broad_phase.h"

namespace sabot::adapter {

/// Throws InvalidValueError for an unknown name.
std::unique_ptr<BroadPhase> make_broad_phase(std::string_view name);

}  // namespace sabot::adapter
