#pragma once

#include <span>

#include "narrowphase/seams.h"

// The routines behind `collide`. Those for convex pairs fill `patch`, leaving its count at zero if the shapes
// are farther apart than `margin`, and return a lower bound on the distance between them.

namespace sabot::adapter {

float collide_spheres(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch);
/// Either may be a sphere.
float collide_capsules(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch);
float collide_sphere_and_box(const PlacedShape& sphere, const PlacedShape& box, float margin, Patch& patch);
float collide_capsule_and_box(const PlacedShape& capsule, const PlacedShape& box, float margin, Patch& patch);
float collide_boxes(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch);
/// Any two convex shapes.
float collide_convex(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch,
                     NearestCorners& memory);

/// `covers` hide the edges and the sides that lie under them.
void collide_convex_and_mesh(const PlacedShape& shape, const PlacedShape& mesh, float margin,
                             Collision& result, std::span<const Cover> covers = {});

/// Zero if the shape meets a triangle from either side, else a lower bound on the distance.
float distance_to_mesh(const PlacedShape& shape, const PlacedShape& mesh);

}  // namespace sabot::adapter
