#pragma once

#include "articulations/records.h"
#include "reflection/component_class.h"
#include "reflection/validation.h"
#include "state/world_state.h"

// What the rest of the world tells its articulations. An edit of structure takes one apart in the simulation,
// and it is assembled again when edits are next sent.

namespace sabot::detail {

SABOT_RULES(ArticulationBody, SABOT_ARTICULATION_BODY_PROPERTIES(SABOT_RULE));

/// Nothing unless the body is a link.
std::optional<ArticulationBody> link_handle(const WorldState& state, Index body);
/// The link's body, for code that treats all bodies alike.
Rigidbody body_of(const ArticulationBody& link);

// These take the body of a link.

void note_link_entered(WorldState& state, Index body);
/// It is about to leave the simulation, or something that its articulation was assembled from has changed.
void note_link_edit(WorldState& state, Index body);
void note_link_parent(WorldState& state, Index body);
void follow_link_transform(WorldState& state, Index body);

void send_link_edits(WorldState& state);

}  // namespace sabot::detail
