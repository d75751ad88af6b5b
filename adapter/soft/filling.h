#pragma once

#include "adapter/soft_topology.h"

namespace sabot::adapter {

/// Gives a closed topology its inner nodes and its tetrahedra. The faces may look inward or outward.
void fill_with_tetrahedra(SoftTopology& topology);

}  // namespace sabot::adapter
