#pragma once

#include "gpu/state/state.h"

// From the host's records to the kernels'. Each also takes an id that is not in use.

namespace sabot::adapter::gpu {

cl::BodyTraits traits_of(const State& state, BodyId id);
cl::Request request_of(const State& state, BodyId id);
/// Without the place of its hull or mesh.
cl::Shape shape_of(const State& state, ShapeId id);
cl::Joint joint_of(const State& state, JointId id);

}  // namespace sabot::adapter::gpu
