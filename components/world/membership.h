#pragma once

#include "state/world_state.h"

// Which body each collider belongs to, and which of them are in the simulation.

namespace sabot::detail {

adapter::BodyParameters parameters_of(const BodyRecord& body);

/// Call after changing the object's parent, its `active` switch or its Rigidbody.
void refresh_membership(WorldState& state, Index top);

/// The record needs its `object`, settings and shape.
Index add_collider(WorldState& state, ColliderRecord record, const std::optional<PhysicsMaterial>& material);
Index add_body(WorldState& state, Index object, const BodySettings& settings);
void destroy_collider(WorldState& state, Index collider);
void destroy_body(WorldState& state, Index body);
/// Leaves the objects' handlers in `removed`, for the caller to free.
void destroy_object(WorldState& state, Index top, Handlers& removed);

inline bool is_dynamic(const WorldState& state, Index body) {
    return body != none && !state.bodies[body].settings.is_kinematic;
}

/// Whether the broad phase could hold every collider and `extra` more. Counting the disabled ones too means
/// that enabling one, or a step, never fails.
bool has_room_for_colliders(const WorldState& state, std::size_t extra);

// These throw InvalidOperationError, and are called before anything has changed.

/// A triangle mesh or a terrain can be neither a trigger nor part of a dynamic body.
void require_supported(const WorldState& state, const ColliderRecord& collider);
/// For when the colliders of `top`, and those below it that share its body, are about to become dynamic.
void require_convex_below(const WorldState& state, Index top);

}  // namespace sabot::detail
