#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/function_ref.h"
#include "core/geometry.h"

namespace sabot::adapter {

/// A box that moves from `origin` to `origin + direction * distance`. With no extents it is a ray.
struct BoxCast {
    Vector3 origin;
    Vector3 direction;
    float distance = core::infinity;
    Vector3 extents{};
};

/// Is given what a cast may touch, roughly nearest first, and returns the distance that still matters.
using CastVisitor = core::FunctionRef<float(std::uint32_t id)>;

/// A cast made ready for the slab test. Rounding errs toward a hit, and no direction gives a NaN.
struct Slabs {
    explicit Slabs(const BoxCast& cast);

    /// 1 if the cast enters boxes by their upper side, else 0.
    std::size_t entry_side(int axis) const { return falling_axes >> axis & 1; }
    float entry(int axis, float low, float high) const {
        return (std::array{low, high}[entry_side(axis)] - front[axis]) * entry_rate[axis];
    }
    float exit(int axis, float low, float high) const {
        return (std::array{high, low}[entry_side(axis)] - back[axis]) * exit_rate[axis];
    }

    /// By axis, with a spare.
    alignas(16) std::array<float, 4> front, back, entry_rate, exit_rate;
    unsigned falling_axes;
};

}  // namespace sabot::adapter
