#pragma once

#include <cmath>

namespace sabot::adapter::simd {

/// The fraction of a step at which a convex cost is least, and at most the whole. `push_at` takes a fraction,
/// and gives the sum of all that pushes along the step there, and how fast that falls.
template <class PushAt>
double root_within_step(const PushAt& push_at) {
    double low = 0;
    double high = 1;
    double fraction = 1;
    for (int i = 0; i < 24; ++i) {
        const auto [push, slope] = push_at(fraction);
        const double next = fraction + push / slope;
        if (!(std::abs(next - fraction) > 1e-4 * fraction) || (fraction == 1 && next > 1)) break;
        (push > 0 ? low : high) = fraction;
        fraction = next > low && next < high ? next : (low + high) / 2;
    }
    return fraction;
}

}  // namespace sabot::adapter::simd
