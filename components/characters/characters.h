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
    /// The last mover's, in degrees, and its cosine. Most of a crowd share theirs.
    float slope_limit = 0;
    float slope_cosine = 1;
};

struct LastMove {
    Vector3 velocity;
    /// What simple_move has gathered, downward.
    float fall_speed = 0;
    CollisionFlags flags = CollisionFlags::None;
};

struct CharacterRecord {
    Index collider = none;
    LastMove last_move{};
};

struct Characters {
    /// In the order of their colliders.
    std::vector<CharacterRecord> records;
    Unsaved<CharacterScratch> scratch;
};

LastMove& last_move_of(const Resolved& character);

extern const Saving character_saving;
void audit_characters(Audit& audit);

/// Puts the controller where its Transform is, and returns the shape to give the simulation.
adapter::ShapeDefinition mount_character(WorldState& state, Index index);
/// For after a step, in which a Rigidbody above a controller may have moved its Transform.
void note_carried_characters(WorldState& state);

}  // namespace sabot::detail
