#pragma once

#include "bullet/state/simulation.h"
#include "events/event_log.h"

namespace sabot::adapter::bullet {

/// For each substep, once it is solved and before the bodies move. Tracks which pairs have entered, and
/// writes the events that their shapes want.
void record_events(Simulation& simulation, EventLog& log);

}  // namespace sabot::adapter::bullet
