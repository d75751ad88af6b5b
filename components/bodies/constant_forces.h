#pragma once

#include "reflection/component_class.h"
#include "sabot/constant_force.h"

namespace sabot::reflection {
extern const ComponentClass constant_force_class;
}

namespace sabot::detail {

/// Queues them all for the step that is about to be taken.
void apply_constant_forces(WorldState& state);

}  // namespace sabot::detail
