#pragma once

#include <optional>

#include "narrowphase/facing.h"

// How two shapes with corners face each other, by GJK in floats over the indices of those corners.
//
// GJK has no normal to give for shapes that touch or overlap. So they are drawn apart along the normal found
// so far, and searched again until it stays. A triangle of corners gives the same normal however far they
// were drawn, so when the last step's still holds, one look at each shape confirms it.

namespace sabot::adapter {

/// Nothing if the overlap is so deep that this might settle on the wrong side, or if floats are too coarse.
std::optional<Approach> walk_from_corners(const Convex& a, const Convex& b, const NearestCorners& start,
                                          float margin);
/// The same, from a likely normal.
std::optional<Approach> walk_from_guess(const Convex& a, const Convex& b, Vector3 guess, float margin);
/// At any depth, from a normal that is known to be about right.
std::optional<Approach> walk_from_way_out(const Convex& a, const Convex& b, Vector3 normal);

}  // namespace sabot::adapter
