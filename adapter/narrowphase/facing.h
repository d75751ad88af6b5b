#pragma once

#include "narrowphase/convex.h"

// The general path, for any two convex shapes: find how they face each other, then clip the features that do.

namespace sabot::adapter {

/// How two convex shapes face each other.
struct Approach {
    /// From the first toward the second.
    Vector3 normal;
    /// Where they are closest, or deepest in each other.
    ContactPoint witness;
    /// If they are known. The first pair leads along the normal.
    NearestCorners corners{};
    /// With which hulls face each other, if those are known.
    std::array<const Hull::Face*, 2> faces{};
    /// With the corners: from the first of each pair to the second. A missing pair repeats the first.
    std::array<Vector3, 3> spans{};
};

/// `guess` is a likely normal of any length, for when there are no corners to `start` from. Beyond `margin`,
/// the separation may be only a lower bound.
Approach find_approach(const Convex& a, const Convex& b, Vector3 guess, float margin,
                       const NearestCorners& start = {});

/// A face's own normal is exact and steady, so it replaces the approach's unless it is clearly worse.
void snap_to_face(const Convex& a, const Convex& b, Approach& approach);

/// The contact points of two shapes that face each other along `approach.normal`.
void find_points(const Convex& a, const Convex& b, const Approach& approach, float margin, PointList& points);

}  // namespace sabot::adapter
