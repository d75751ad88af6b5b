#pragma once

#include "core/function_ref.h"
#include "narrowphase/convex.h"

// A flat hull or cone often turns only a narrow strip toward the ground. Pushed out by that alone, it turns
// about its centre and dips its far edge as deep as the near one was, step after step.

namespace sabot::adapter {

inline bool is_flat_cone_or_hull(const Convex& shape) {
    return shape.is_cone_or_hull() && shape.size() > 4 * shape.inner_size();
}

/// Adds a contact point for a corner of the shape, if that is over the ground and near it.
using GroundClip = core::FunctionRef<void(const Feature&, PointList&)>;

/// Widens the strip's points to a diamond if they are sunk in, and says whether they are. `down` is the unit
/// normal from the shape into the ground.
bool spread_to_outskirts(const Convex& shape, Vector3 down, GroundClip clip, PointList& points);

}  // namespace sabot::adapter
