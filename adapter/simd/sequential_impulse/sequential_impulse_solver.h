#pragma once

#include "simd/solver/solver.h"

namespace sabot::adapter::simd {

/// Bullet's solver, on a copy of each batch.
std::unique_ptr<Solver> make_sequential_impulse_solver();

}  // namespace sabot::adapter::simd
