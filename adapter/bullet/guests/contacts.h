#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Runs Bullet's own collision algorithms on the guests, lists what ties them as bonds, and wakes along
/// those.
void find_guest_bonds(Simulation& simulation);

}  // namespace sabot::adapter::bullet
