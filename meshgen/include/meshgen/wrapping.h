#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/precise.h"

// The convex hull of points, however thin they lie and however they are turned.

namespace sabot::meshgen {

/// A box around points, turned so as to be about as thin as they are.
struct SnugBox {
    /// Needs at least one point.
    explicit SnugBox(std::span<const Vector3> points);

    Precise to_local(Vector3 point) const {
        const Precise offset = widened(point) - origin;
        return {dot(offset, axes[0]), dot(offset, axes[1]), dot(offset, axes[2])};
    }
    /// Longest first.
    std::array<double, 3> sides() const;

    /// One of the points.
    Precise origin;
    /// The world's, unless others fit far better.
    std::array<Precise, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Precise size;
    bool is_turned = false;
};

/// Indices of points.
struct Wrapping {
    std::vector<std::uint32_t> vertices;
    /// The cross product of successive edges points outward.
    std::vector<std::vector<std::uint32_t>> faces;
};

/// Needs at least one point. It may leave out those within 1/10,000 of the `SnugBox` of its surface.
Wrapping wrap(std::span<const Vector3> points);

}  // namespace sabot::meshgen
