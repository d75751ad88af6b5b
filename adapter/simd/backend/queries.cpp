
#include <hwy/cache_control.h>

#include <algorithm>

#include "queries/caster.h"
#include "simd/backend/simd_backend.h"
#include "simd/graph/filter.h"
#include "threads/float_mode.h"

namespace sabot::adapter::simd {
namespace {

bool passes(const State& state, ShapeId id, const QueryFilter& filter) {
    const ShapeDefinition& shape = state.shapes[id].definition;
    return (filter.layers >> shape.layer & 1) != 0 && (filter.triggers || !shape.trigger) &&
           state.bodies[state.placed_shapes[id].body].parameters.detect_collisions &&
           (filter.accepts == nullptr || (*filter.accepts)(shape.owner));
}

bool blocks(const State& state, ShapeId id, const ObstacleFilter& filter) {
    return is_solid_to(state, filter.mover, id) && filter.accepts(state.shapes[id].definition);
}

Owner owner_of(const State& state, ShapeId id) { return state.shapes[id].definition.owner; }

}  // namespace

std::optional<OwnedHit> SimdBackend::cast_first(const Cast& cast, const QueryFilter& filter) const {
    const ScopedFloatMode float_mode;
    const State& state = simulation_.state;
    const Caster caster(cast);
    std::optional<OwnedHit> first;
    float limit = cast.distance;
    simulation_.broad_phase->cast(caster.box(), [&](ShapeId id) {
        const PlacedShape& target = state.placed_shapes[id];
        // A ray is tried on a convex shape while what the filter reads is on its way from memory.
        hwy::Prefetch(&state.shapes[id].definition.layer);
        hwy::Prefetch(&state.shapes[id].definition.owner);
        hwy::Prefetch(&state.bodies[target.body].parameters.detect_collisions);
        const bool filters_late = cast.shape == nullptr && target.type != ShapeType::Mesh;
        if (!filters_late && !passes(state, id, filter)) return limit;
        const std::optional<ShapeHit> hit = caster.against(target, limit);
        if (!hit || hit->overlapped || (filters_late && !passes(state, id, filter))) return limit;
        if (!first || hit->distance < limit || owner_of(state, id) < first->owner)
            first = {*hit, owner_of(state, id)};
        return limit = hit->distance;
    });
    return first;
}

void SimdBackend::cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces,
                           HitVisitor visit) const {
    const ScopedFloatMode float_mode;
    const State& state = simulation_.state;
    const Caster caster(cast);
    simulation_.broad_phase->cast(caster.box(), [&](ShapeId id) {
        if (!passes(state, id, filter)) return cast.distance;
        const PlacedShape& target = state.placed_shapes[id];
        const auto report = [&](const ShapeHit& hit) { visit({hit, owner_of(state, id)}); };
        if (all_faces && cast.shape == nullptr && target.type == ShapeType::Mesh) {
            raycast_all_faces(caster.ray(), target, cast.distance, report);
        } else if (const std::optional<ShapeHit> hit = caster.against(target, cast.distance)) {
            report(*hit);
        }
        return cast.distance;
    });
}

void SimdBackend::overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const {
    const ScopedFloatMode float_mode;
    const State& state = simulation_.state;
    const PlacedShape shape = place(convex);
    simulation_.broad_phase->query(bounds_of(shape), [&](ShapeId id) {
        if (passes(state, id, filter) && overlaps(shape, state.placed_shapes[id])) visit(owner_of(state, id));
    });
}

bool SimdBackend::overlaps_any(const Probe& convex, const QueryFilter& filter) const {
    const ScopedFloatMode float_mode;
    const State& state = simulation_.state;
    const PlacedShape shape = place(convex);
    bool found = false;
    // A cast that goes nowhere is a box query that can be called off.
    simulation_.broad_phase->cast(cast_of(shape, {{0, 1, 0}, 0}), [&](ShapeId id) {
        found = found || (passes(state, id, filter) && overlaps(shape, state.placed_shapes[id]));
        return found ? -1.F : 0.F;
    });
    return found;
}

void SimdBackend::cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
                       OwnerVisitor visit) const {
    const ScopedFloatMode float_mode;
    const State& state = simulation_.state;
    simulation_.broad_phase->query(accepts, [&](ShapeId id) {
        if (passes(state, id, filter) && accepts(bounds_of(state.placed_shapes[id])))
            visit(owner_of(state, id));
    });
}

void SimdBackend::in_parallel(std::size_t count, core::FunctionRef<void(std::size_t)> run) {
    const ScopedFloatMode float_mode;
    simulation_.threads.for_ranges(count, 64, [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) run(i);
    });
    simulation_.threads.rest();
}

std::optional<ObstacleHit> SimdBackend::first_obstacle(const Cast& cast, const ObstacleFilter& filter) const {
    const State& state = simulation_.state;
    const Caster caster(cast, /*may_escape=*/true);
    std::optional<ObstacleHit> first;
    float limit = cast.distance;
    simulation_.broad_phase->cast(caster.box(), [&](ShapeId id) {
        if (!blocks(state, id, filter)) return limit;
        const std::optional<ShapeHit> hit = caster.against(state.placed_shapes[id], limit);
        if (!hit || (first && hit->distance == limit && id > first->shape)) return limit;
        first = {*hit, id};
        return limit = hit->distance;
    });
    return first;
}

std::optional<Push> SimdBackend::deepest_obstacle(const Probe& convex, const ObstacleFilter& filter) const {
    const State& state = simulation_.state;
    const PlacedShape shape = place(convex);
    Push deepest;
    ShapeId deepest_id = none;
    simulation_.broad_phase->query(bounds_of(shape), [&](ShapeId id) {
        if (!blocks(state, id, filter)) return;
        const std::optional<Push> push = penetration(shape, state.placed_shapes[id]);
        if (!push || std::pair(push->distance, deepest_id) < std::pair(deepest.distance, id)) return;
        deepest = *push;
        deepest_id = id;
    });
    return deepest_id == none ? std::nullopt : std::optional(deepest);
}

BroadPhaseContents SimdBackend::broad_phase_contents() const {
    const State& state = simulation_.state;
    BroadPhaseContents contents;
    std::vector<BoxId> index_of(state.shapes.extent());
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (!state.shapes[id].alive) continue;
        index_of[id] = static_cast<BoxId>(contents.boxes.size());
        contents.owners.push_back(state.shapes[id].definition.owner);
        contents.boxes.push_back(state.mounts[id].roomy_bounds);
    }
    for (PairId id = 0; id < state.pairs.extent(); ++id) {
        const auto [a, b] = std::minmax(state.pairs[id].shapes[0], state.pairs[id].shapes[1]);
        // A free slot has no two shapes, and a pair outlasts its overlap until it is next tested.
        if (a != b && core::overlap(state.mounts[a].roomy_bounds, state.mounts[b].roomy_bounds))
            contents.pairs.push_back({index_of[a], index_of[b]});
    }
    std::ranges::sort(contents.pairs, {}, [](BoxPair pair) { return std::pair(pair.a, pair.b); });
    return contents;
}

}  // namespace sabot::adapter::simd
