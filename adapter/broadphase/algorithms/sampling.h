#pragma once

#include <hwy/highway.h>

#include <array>

#include "core/geometry.h"
#include "sabot/broad_phase_algorithm.h"

// Estimates from a few dozen of the boxes, which a stray or a giant among them does not upset.

namespace sabot::adapter {

/// A length, above zero, that the sides of most boxes stay within.
float typical_size(const PairSearch& search);
/// Where most of the centres lie.
Bounds typical_range(const PairSearch& search);

using Cell = std::array<std::int32_t, 3>;

/// Never decreases along an axis, which is all that a grid needs to miss nothing.
HWY_INLINE Cell cell_of(const Vector3& point, float cells_per_unit) {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::FixedTag<float, 4> quad;
    const auto scaled = hn::Mul(hn::LoadN(quad, &point.x, 3), hn::Set(quad, cells_per_unit));
    const auto cell = hn::NearestInt(hn::Clamp(scaled, hn::Set(quad, -1e9F), hn::Set(quad, 1e9F)));
    return {hn::GetLane(cell), hn::ExtractLane(cell, 1), hn::ExtractLane(cell, 2)};
}

}  // namespace sabot::adapter
