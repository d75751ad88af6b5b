#pragma once

#include "simd/graph/simulation.h"

// What the edits of bodies, shapes and settings share.

namespace sabot::adapter::simd {

/// A live body that is neither awake nor on an island yet.
BodyId allocate_body(State& state);
void teleport_body(Simulation& simulation, BodyId id, const core::Pose& pose);

/// Has the body's joints and contacts start afresh.
void forget_impulses(State& state, BodyId id);

/// Puts the shape on the body of its definition, and into the broad phase.
void attach_shape(Simulation& simulation, ShapeId id);
void detach_shape(Simulation& simulation, ShapeId id);
/// Follows up a change in a shape's placement, or its body's centre of mass, made between steps.
void replace_shape(Simulation& simulation, ShapeId id);

/// Follows up a change in what a shape may collide with: drops the pairs that it may not, and looks for new
/// ones.
void refilter_shape(Simulation& simulation, ShapeId id);

}  // namespace sabot::adapter::simd
