#pragma once

#include "narrowphase/clipping.h"

namespace sabot::adapter {

/// The space over a convex polygon.
struct Prism {
    std::span<const Vector3> corners;
    /// One through each edge, facing outward. Their normals may have any length.
    std::span<const Plane> walls;
    /// The unit vector that the walls run along.
    Vector3 up;
    /// Through the corners. Its normal is scaled so that it measures heights along `up`.
    Plane floor;

    /// Adds the corners of what is in it of a feature, where they are within `margin` of the floor.
    void clip(const Feature& feature, float margin, PointList& points) const;
};

}  // namespace sabot::adapter
