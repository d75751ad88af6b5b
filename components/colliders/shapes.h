#pragma once

#include "adapter/layers.h"
#include "state/world_state.h"

// Unity's rules for turning a collider and its Transform into a shape.

namespace sabot::detail {

/// Whether it is a mesh or a terrain with nothing in it.
bool is_empty(const Shape& shape);
/// Whether the collider belongs in the simulation: enabled, active and with something to touch.
bool takes_part(const Subsystems& state, const ColliderRecord& collider);
/// Whether it is an enabled triangle mesh or terrain, which has no inside.
bool is_concave(const ColliderRecord& collider);

adapter::Identity identity_of(const WorldState& state, Index index);
/// For a collider whose shape is not empty, as its Transforms are now.
adapter::ShapeDefinition define_shape(WorldState& state, Index collider);
/// In the world, as physics sees the collider. Empty if it does not take part.
Bounds collider_bounds(WorldState& state, Index collider);

}  // namespace sabot::detail
