#pragma once

#include "adapter/soft_topology.h"

namespace sabot::adapter {

/// Fills the convex hull of the points with tetrahedra of positive volume, but for very flat ones on the hull
/// itself. `spacings` are the points' distances from their neighbours, roughly.
/// A point that lies all but on another may be left out.
std::vector<Tetrahedron> delaunay_tetrahedra(std::span<const Vector3> points,
                                             std::span<const float> spacings);

}  // namespace sabot::adapter
