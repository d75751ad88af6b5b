#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Changes the contacts of the edited pairs, after the narrow phase.
void apply_contact_edits(Simulation& simulation);
/// After the solver.
void forget_edited_patches(Simulation& simulation);

}  // namespace sabot::adapter::bullet
