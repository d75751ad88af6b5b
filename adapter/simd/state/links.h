#pragma once

#include "adapter/articulations.h"
#include "containers/containers.h"

namespace sabot::adapter::simd {

/// Which link a body is, if any.
struct LinkPlace {
    ArticulationId articulation = none;
    std::uint32_t link = 0;
};

}  // namespace sabot::adapter::simd
