#pragma once

#include "simd/reduced/reduced_system.h"

namespace sabot::adapter::simd {

/// Once the system has begun: takes the grips to be sliding that are far from their targets, or slip at their
/// bounds.
void guess_slides(ReducedSystem& system);

enum class Solution : std::uint8_t { Found, NotFound, TooCostly };

/// Given which rows hold and which are at a bound, the speeds follow from one linear system, and solving it
/// tells which rows to move in or out. From the last step's guess a round or two of that is nearly always
/// enough, but such rounds can go in circles.
Solution solve_by_guessing(ReducedSystem& system, double time);

}  // namespace sabot::adapter::simd
