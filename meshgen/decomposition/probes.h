#pragma once

#include "decomposition/quick_hull.h"
#include "decomposition/solid.h"

// Probes measure the empty space that a hull takes in. Each stands on a patch of the solid's surface and
// looks straight out, as far as the empty space is nearer to it than to any other surface. So together they
// see each empty place about once, and the farthest that one sees inside a hull is how far that hull stands
// out.

namespace sabot::meshgen {

struct Probe {
    Precise point;
    Precise normal;
    /// The radius of the largest empty ball that touches the point.
    double reach;
    double area;

    /// Just within the solid, so that it tells which side of a plane along the surface the probe is on.
    Precise root(const Solid& solid) const { return point - normal * solid.nudge(); }
    /// From where to where it looks through a hull. Both are 0 if it misses.
    std::array<double, 2> sight_in(const RoughHull& hull) const;
};

/// How far a hull is from the solid.
struct Misfit {
    /// The empty space in it, roughly.
    double volume = 0;
    /// How far it stands out.
    double depth = 0;
    /// The empty space, with each place counted by its depth.
    double moment = 0;
};

class Probes {
public:
    /// Tries `count` places or more, spread evenly. Those that are buried, or lie on the solid's own `hull`,
    /// get none.
    Probes(const Solid& solid, const RoughHull& hull, int count);

    const std::vector<Probe>& all() const { return probes_; }
    /// Every probe counts, since a hull around the rim of a pocket is seen mostly from the pocket's floor.
    Misfit misfit_of(const RoughHull& hull) const;

private:
    static constexpr std::size_t batch_size = 8;

    void place(const Solid& solid, const RoughHull& hull, int count);

    std::vector<Probe> probes_;
    /// Around all that each batch of probes sees.
    std::vector<PreciseBounds> batches_;
};

}  // namespace sabot::meshgen
