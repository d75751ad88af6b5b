#pragma once

#include "narrowphase/facing.h"

// How two shapes with corners face each other, by GJK in floats over the indices of those corners.
//
// GJK has no normal to give for shapes that touch or overlap. So they are drawn apart along the normal found
// so far, and searched again until it stays. A triangle of corners gives the same normal however far they
// were drawn, so when the last step's still holds, one look at each shape confirms it.

namespace sabot::adapter {

/// Starts from the approach's corners. False, with the approach unchanged, if it has none, if the overlap is
/// so deep that this might settle on the wrong side, or if floats are too coarse.
bool walk_from_corners(const Convex& a, const Convex& b, float margin, Approach& approach);
/// The same, from a likely normal.
bool walk_from_guess(const Convex& a, const Convex& b, Vector3 guess, float margin, Approach& approach);
/// At any depth, from a normal that is known to be about right.
bool walk_from_way_out(const Convex& a, const Convex& b, Vector3 normal, Approach& approach);

}  // namespace sabot::adapter
