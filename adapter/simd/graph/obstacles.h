#pragma once

#include "adapter/layers.h"
#include "queries/shape_queries.h"
#include "simd/graph/simulation.h"

// For characters and wheels, which find what they touch by queries.

namespace sabot::adapter {

inline bool is_solid_to(const State& state, const Identity& mover, ShapeId id) {
    const ShapeDefinition& shape = state.shapes[id].definition;
    return !shape.trigger && layers_meet(state.settings, mover, shape) &&
           state.bodies[shape.body].parameters.detect_collisions &&
           !state.ignored_pairs.contains({mover.owner, shape.owner});
}

struct SceneHit : ShapeHit {
    ShapeId shape = none;
};

/// The first of the accepted shapes that a ray hits. Of those that tie, the lowest id wins.
template <class Accepts>
std::optional<SceneHit> first_along(const Scene& scene, const Ray& ray, float limit, const Accepts& accepts) {
    std::optional<SceneHit> first;
    scene.broad_phase->cast({ray.origin, ray.direction, limit}, [&](ShapeId id) {
        if (!accepts(id)) return limit;
        const std::optional<ShapeHit> hit = raycast(ray, scene.state.placed_shapes[id], limit);
        if (!hit || (first && hit->distance == limit && id > first->shape)) return limit;
        first = {*hit, id};
        return limit = hit->distance;
    });
    return first;
}

}  // namespace sabot::adapter
