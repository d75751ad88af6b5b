#pragma once

#include <array>

#include "shapes/placed_shape.h"

namespace sabot::adapter {

struct ContactPoint {
    /// Midway between the two surfaces, on world axes, relative to the first shape's position.
    Vector3 position;
    /// Negative where the shapes overlap.
    float separation = 0;
};

/// Contact points that share a normal.
struct Patch {
    static constexpr int max_points = 4;

    /// From the first shape toward the second.
    Vector3 normal;
    int count = 0;
    std::array<ContactPoint, max_points> points;
};

/// Two convex shapes meet in one patch; a mesh can meet a shape in several.
struct Collision {
    static constexpr int max_patches = 8;

    int count = 0;
    /// With no patches: the shapes are at least this far apart.
    float clearance = 0;
    /// With a mesh: false if it is known to be touched only well inside its faces, or on smooth ground.
    bool near_an_edge = true;
    std::array<Patch, max_patches> patches;
};

/// The corners, one of each shape to a pair, that span the nearest features of two shapes with corners. They
/// seldom change from one step to the next, so a search that starts from them is soon done. Any values are
/// safe.
struct NearestCorners {
    using Pair = std::array<std::uint16_t, 2>;
    static constexpr Pair no_pair{0xFFFF, 0xFFFF};

    std::array<Pair, 3> pairs{no_pair, no_pair, no_pair};
    /// If the shapes were apart: the normal between them, on the larger one's axes. Else zero.
    Vector3 parting_axis;
};

/// Finds where two shapes are closer than `margin`. At most one of them may be a mesh. `memory` is what the
/// last test of the same two left there.
void collide(const PlacedShape& a, const PlacedShape& b, float margin, Collision& result,
             NearestCorners& memory);
inline void collide(const PlacedShape& a, const PlacedShape& b, float margin, Collision& result) {
    NearestCorners none_yet;
    collide(a, b, margin, result, none_yet);
}

/// Makes it the collision of the second shape with the first. `offset` leads from the second to the first.
void reverse(Collision& collision, Vector3 offset);

/// Positive if the shapes are apart, and no farther from zero than either must move for that to change.
float signed_distance(const PlacedShape& a, const PlacedShape& b);

}  // namespace sabot::adapter
