#pragma once

#include "reflection/component_class.h"
#include "reflection/validation.h"
#include "state/world_state.h"

// What the rest of the world tells its articulations. An edit of structure takes one apart in the simulation,
// and it is assembled again when edits are next sent.

namespace sabot::reflection {
extern const ComponentClass articulation_body_class;
}

namespace sabot::detail {

SABOT_RULES(ArticulationBody, SABOT_ARTICULATION_BODY_PROPERTIES(SABOT_RULE));

inline bool is_link(const WorldState& state, Index body) {
    return body != none && state.bodies[body].link != none;
}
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

// These throw InvalidOperationError if a joint would come to be between two links of one articulation.

/// For a new joint between two bodies, either of which may be none.
void require_no_loop(const WorldState& state, Index body, Index other);
/// For when the links that head `top`'s part of the hierarchy are about to get one link as their parent.
/// `above` is the body above that part, if any.
void require_no_loop_below(const WorldState& state, Index top, Index above);

}  // namespace sabot::detail
