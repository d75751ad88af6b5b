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

/// Finds where two shapes are closer than `margin`. At most one of them may be a mesh.
void collide(const PlacedShape& a, const PlacedShape& b, float margin, Collision& result);

/// Makes it the collision of the second shape with the first. `offset` leads from the second to the first.
void reverse(Collision& collision, Vector3 offset);

/// Positive if the shapes are apart, and no farther from zero than either must move for that to change.
float signed_distance(const PlacedShape& a, const PlacedShape& b);

}  // namespace sabot::adapter
