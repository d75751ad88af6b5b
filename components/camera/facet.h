#pragma once

#include <array>

#include "camera/lens.h"
#include "core/precise.h"

// Triangles are drawn in homogeneous coordinates, after Olano and Greer, "Triangle scan conversion using 2D
// homogeneous coordinates" (1997), so one that passes behind the camera needs no clipping. Two triangles with
// a common edge get exactly opposite equations for it, so each pixel along it belongs to one of them.

namespace sabot::detail {

/// A function a x + b y + c across the picture, as (a, b, c).
using Ramp = Precise;

constexpr double value_at(const Ramp& ramp, int x, int y) { return ramp.x * x + (ramp.y * y + ramp.z); }

/// A triangle in the picture.
struct Facet {
    using Corners = std::array<Projected, 3>;

    /// Positive if the corners run clockwise.
    static double turn_of(const Corners& corners) {
        return dot(row_of(corners[0]), cross(row_of(corners[1]), row_of(corners[2])));
    }

    /// `turn_of` the corners must not be 0.
    explicit Facet(const Corners& corners) {
        const double turn = turn_of(corners);
        const double inward = turn > 0 ? 1 : -1;
        size = turn * inward;
        for (std::size_t i = 0; i < 3; ++i)
            edges[i] = cross(row_of(corners[(i + 1) % 3]), row_of(corners[(i + 2) % 3])) * inward;
    }

    /// Divided by `blend(1, 1, 1)`, it runs between the corners' values as it would on the triangle itself.
    Ramp blend(double a, double b, double c) const {
        return (edges[0] * a + edges[1] * b + edges[2] * c) * (1 / size);
    }

    /// Narrows the pixels from `left` up to `right` to those of row `y` that it covers.
    void clip_row(int y, int& left, int& right) const {
        for (const Ramp& edge : edges) {
            const double rest = edge.y * y + edge.z;
            if (edge.x == 0) {
                if (rest < 0 || (rest == 0 && edge.y < 0)) right = left;
                continue;
            }
            const double crossing = -rest / edge.x;
            const double inside = crossing > right ? right : crossing > left ? crossing : left;
            const int floor = static_cast<int>(inside);
            (edge.x > 0 ? left : right) = floor + (floor < inside ? 1 : 0);
        }
    }

    /// Each is positive inside, and 0 along the edge opposite its corner.
    std::array<Ramp, 3> edges{};
    double size = 0;

private:
    static Precise row_of(const Projected& point) { return {point.x, point.y, point.w}; }
};

}  // namespace sabot::detail
