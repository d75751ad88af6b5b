#pragma once

#include "colliders/material_table.h"

// A collider's lifetime, its place on a body, and its shape in the simulation.

namespace sabot::detail {

/// The record needs its `object`, settings and shape.
Index add_collider(WorldState& state, ColliderRecord record, const std::optional<PhysicsMaterial>& material);

void destroy_collider(WorldState& state, Index collider);

/// `body` may be none.
void set_owner(WorldState& state, Index collider, Index body);

/// Call when anything that decides the collider's shape has changed. One that no longer takes part leaves
/// the simulation at once.
void note_collider_edit(WorldState& state, Index collider);

void remove_shape(WorldState& state, Index collider);

/// Whether the broad phase could hold every collider and `extra` more. Counting the disabled ones too means
/// that enabling one, or a step, never fails.
bool has_room_for_colliders(const WorldState& state, std::size_t extra);

/// A triangle mesh or a terrain can be neither a trigger nor part of a dynamic body.
/// Throws InvalidOperationError, so call it before anything has changed.
void require_supported(const WorldState& state, const ColliderRecord& collider);

}  // namespace sabot::detail
