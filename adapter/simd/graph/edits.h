#pragma once

#include "simd/graph/simulation.h"

// What the edits of bodies, shapes and settings share.

namespace sabot::adapter {

/// A live body that is neither awake nor on an island yet.
BodyId allocate_body(State& state);
void teleport_body(Scene& scene, BodyId id, const core::Pose& pose);

/// Follows up a change in a shape's placement, or its body's centre of mass, made between steps.
void replace_shape(Scene& scene, ShapeId id);

/// Follows up a change in what a shape may collide with: drops the pairs that it may not, and looks for new
/// ones.
void refilter_shape(Scene& scene, ShapeId id);

}  // namespace sabot::adapter
