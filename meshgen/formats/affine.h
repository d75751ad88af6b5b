#pragma once

#include "core/precise.h"
#include "sabot/mesh.h"

namespace sabot::meshgen {

/// Where the axes and the origin go. Unlike a Transform it may shear, as the nodes of a model do.
struct Affine {
    Precise x{1, 0, 0};
    Precise y{0, 1, 0};
    Precise z{0, 0, 1};
    Precise origin{};

    static constexpr Affine scaling(double by) { return {{by, 0, 0}, {0, by, 0}, {0, 0, by}}; }
    static constexpr Affine moving(Precise by) { return {.origin = by}; }

    constexpr Precise vector(Precise v) const { return x * v.x + y * v.y + z * v.z; }
    constexpr Precise point(Precise p) const { return vector(p) + origin; }
    constexpr bool mirrors() const { return dot(cross(x, y), z) < 0; }

    /// `b` followed by `a`.
    friend constexpr Affine operator*(const Affine& a, const Affine& b) {
        return {a.vector(b.x), a.vector(b.y), a.vector(b.z), a.point(b.origin)};
    }
    friend constexpr bool operator==(const Affine&, const Affine&) = default;
};

/// In a mirror the triangles are reversed, so that they still face outward. Throws InvalidValueError.
Mesh placed(const Mesh& mesh, const Affine& affine);

}  // namespace sabot::meshgen
