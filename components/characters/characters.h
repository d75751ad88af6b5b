#pragma once

#include "adapter/character.h"
#include "colliders/records.h"
#include "reflection/component_class.h"

// A CharacterController is a collider whose shape rides on a kinematic body of its own, which no handle
// names.

namespace sabot::detail {

struct CharacterScratch {
    std::vector<adapter::CharacterHit> hits;
    int handlers_running = 0;
};

struct Characters {
    std::vector<Index> colliders;
    Unsaved<CharacterScratch> scratch;
};

extern const Saving character_saving;
void audit_characters(Audit& audit);

/// Puts the controller where its Transform is, and returns the shape to give the simulation.
adapter::ShapeDefinition mount_character(WorldState& state, Index index);
/// For after a step, in which a Rigidbody above a controller may have moved its Transform.
void note_carried_characters(WorldState& state);

}  // namespace sabot::detail
