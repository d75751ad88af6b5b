#pragma once

#include "simd/state/state.h"

// The Jacobian and inverse dynamics, by freedom.

namespace sabot::adapter::simd {

std::vector<float> jacobian_of(const State& state, ArticulationId id);
std::vector<float> inverse_dynamics_of(const State& state, ArticulationId id,
                                       const InverseDynamicsTerms& terms);

}  // namespace sabot::adapter::simd
