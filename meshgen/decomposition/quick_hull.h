#pragma once

#include <span>
#include <vector>

#include "decomposition/space.h"

// Hulls for a search that needs thousands. Each may leave out the points that lie within `slack` of it, as a
// share of its size. That makes it several times as fast as `wrap`, which is for hulls that are kept.

namespace sabot::meshgen {

struct RoughHull {
    /// Every point, if they lie in one plane.
    std::vector<Precise> vertices;
    /// None if the points lie in one plane.
    std::vector<HalfSpace> faces;
    PreciseBounds bounds;
    double volume = 0;
};

RoughHull rough_hull(std::span<const Precise> points, double slack);
double rough_hull_volume(std::span<const Precise> points, double slack);

}  // namespace sabot::meshgen
