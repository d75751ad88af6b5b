#pragma once

#include <memory>

#include "adapter/soft_topology.h"
#include "core/archive.h"

namespace sabot::adapter {

/// Stores its mesh and whether it is solid, from which the rest follows.
void transfer(core::Archive& archive, std::shared_ptr<const SoftTopology>& topology);

}  // namespace sabot::adapter
