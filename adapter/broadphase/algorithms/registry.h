#pragma once

#include "broadphase/broad_phase.h"

namespace sabot::adapter {

/// Throws InvalidValueError for an unknown name.
std::unique_ptr<BroadPhase> make_broad_phase(std::string_view name);
/// Also throws InvalidOperationError if it could not hold so many colliders.
std::unique_ptr<BroadPhase> make_broad_phase(std::string_view name, std::size_t count);
/// Throws InvalidOperationError unless one more fits beside so many.
void require_room(const BroadPhase& broad_phase, std::size_t count);

}  // namespace sabot::adapter
