#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Widens the bounds of the shapes of a continuous body or a link by how far its free flight can take them.
void look_ahead(Simulation& simulation, BodyId id, float delta_time);

/// Ends a continuous body's motion where Bullet's convex sweep first hits something. It keeps its velocity,
/// and the next substep's contact stops it or bounces it.
void clamp_motion(Simulation& simulation, BodyId id, float delta_time);

/// Cuts short the motion of a dynamic body that would pass through a static shape.
void guard(Simulation& simulation, BodyId id, float delta_time);

}  // namespace sabot::adapter::bullet
