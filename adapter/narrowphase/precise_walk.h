#pragma once

#include "narrowphase/facing.h"

namespace sabot::adapter {

/// The method of corner_walk.h in doubles, for curved shapes and for what floats cannot resolve.
Approach walk_precisely(const Convex& a, const Convex& b, Vector3 guess, float margin);

/// A normal to start from when the cores overlap deeply. Bullet's EPA finds about the right one, but now and
/// then a wild one.
Vector3 way_out(const Convex& a, const Convex& b);

}  // namespace sabot::adapter
