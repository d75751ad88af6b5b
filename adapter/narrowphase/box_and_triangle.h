#pragma once

#include "narrowphase/facet.h"
#include "narrowphase/facing.h"

namespace sabot::adapter {

/// The best of the thirteen axes that can part a box from a triangle.
struct PartingAxis {
    /// Its separation is exact for an overlap, and otherwise a lower bound.
    Approach approach;
    /// Whether the witness is on both shapes, and so the separation is exact.
    bool is_exact = false;
    /// The widest gap along the normal of a face, unless that is the axis. Only a near tie needs
    /// `snap_to_face`.
    float runner_up = -core::infinity;
};

PartingAxis part_box_from_triangle(const Convex& box, const Facet& facet);

}  // namespace sabot::adapter
