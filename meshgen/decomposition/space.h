#pragma once

#include <algorithm>
#include <limits>

#include "meshgen/normals.h"

namespace sabot::meshgen {

constexpr double endless = std::numeric_limits<double>::infinity();

/// What lies behind a plane.
struct HalfSpace {
    /// Of unit length.
    Precise normal;
    double offset = 0;

    static HalfSpace through(Precise point, Precise normal) { return {normal, dot(point, normal)}; }

    double height(Precise point) const { return dot(point, normal) - offset; }
    HalfSpace opposite() const { return {-normal, -offset}; }
};

/// A box on the world's axes. It starts empty.
struct PreciseBounds {
    Precise low{endless, endless, endless};
    Precise high{-endless, -endless, -endless};

    void add(Precise p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    Precise center() const { return (low + high) * 0.5; }
    double longest_side() const { return std::max({high.x - low.x, high.y - low.y, high.z - low.z}); }

    double squared_distance(const PreciseBounds& other) const {
        const Precise below = low - other.high;
        const Precise above = other.low - high;
        const Precise gap{std::max({below.x, above.x, 0.0}), std::max({below.y, above.y, 0.0}),
                          std::max({below.z, above.z, 0.0})};
        return dot(gap, gap);
    }
};

}  // namespace sabot::meshgen
