#pragma once

#include "events/records.h"

// Who gets which events. The simulation records only those that somebody wants.

namespace sabot::detail {

/// The collider at this index, as it is now.
EventSide event_side_of(const WorldState& state, Index index);
/// The kinds that `World::events` lists for this side's sake.
EventFlags reported_to(const WorldState& state, const EventSide& side);

/// Tells the simulation what the collider's receivers want.
void refresh_reports(WorldState& state, Index collider);
/// Does so for every collider that the object receives events of.
void refresh_reports_of_object(WorldState& state, Index index);

}  // namespace sabot::detail
