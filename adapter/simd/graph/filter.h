#pragma once

#include "adapter/layers.h"
#include "simd/state/state.h"

namespace sabot::adapter::simd {

/// Whether the shapes' bodies, layers and exceptions let them meet, be it in a contact or a trigger.
bool may_collide(const State& state, ShapeId a, ShapeId b);

/// Whether something that is not a shape itself would collide with one.
inline bool is_solid_to(const State& state, const Identity& mover, ShapeId id) {
    const ShapeDefinition& shape = state.shapes[id].definition;
    return !shape.trigger && layers_meet(state.settings, mover, shape) &&
           state.bodies[shape.body].parameters.detect_collisions &&
           !state.ignored_pairs.contains({mover.owner, shape.owner});
}

}  // namespace sabot::adapter::simd
