#include "adapter/queries.h"

#include <hwy/cache_control.h>

#include "adapter/simulation.h"
#include "queries/shape_queries.h"
#include "simd/graph/simulation.h"
#include "threads/float_mode.h"

namespace sabot::adapter {
namespace {

PlacedShape placed(const Probe& probe) { return place(probe.geometry, probe.pose); }

bool passes(const State& state, ShapeId id, const QueryFilter& filter) {
    const ShapeDefinition& shape = state.shapes[id].definition;
    return (filter.layers >> shape.layer & 1) != 0 && (filter.triggers || !shape.trigger) &&
           state.bodies[state.placed_shapes[id].body].parameters.detect_collisions &&
           (filter.accepts == nullptr || (*filter.accepts)(shape.owner));
}

Owner owner_of(const State& state, ShapeId id) { return state.shapes[id].definition.owner; }

/// Rays and moving shapes, to be used alike.
class Caster {
public:
    explicit Caster(const Cast& cast) : cast_(cast) {
        if (cast.shape != nullptr) shape_ = placed(*cast.shape);
    }

    Ray ray() const { return {cast_.origin, cast_.direction, cast_.backfaces}; }
    BoxCast box() const {
        return shape_ ? cast_of(*shape_, move()) : BoxCast{cast_.origin, cast_.direction, cast_.distance};
    }
    std::optional<ShapeHit> against(const PlacedShape& target, float limit) const {
        return shape_ ? sweep(*shape_, move(), target, limit) : raycast(ray(), target, limit);
    }

private:
    Sweep move() const {
        return {.direction = cast_.direction, .distance = cast_.distance, .backfaces = cast_.backfaces};
    }

    const Cast& cast_;
    std::optional<PlacedShape> shape_;
};

}  // namespace

Queries::Queries(const Simulation& simulation) : scene_(*simulation.scene_) {}

std::optional<OwnedHit> Queries::cast_first(const Cast& cast, const QueryFilter& filter) const {
    const ScopedFloatMode float_mode;
    const State& state = scene_.state;
    const Caster caster(cast);
    std::optional<OwnedHit> first;
    float limit = cast.distance;
    scene_.broad_phase->cast(caster.box(), [&](ShapeId id) {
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

void Queries::cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces, HitVisitor visit) const {
    const ScopedFloatMode float_mode;
    const State& state = scene_.state;
    const Caster caster(cast);
    scene_.broad_phase->cast(caster.box(), [&](ShapeId id) {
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

void Queries::overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const {
    const ScopedFloatMode float_mode;
    const State& state = scene_.state;
    const PlacedShape shape = placed(convex);
    scene_.broad_phase->query(bounds_of(shape), [&](ShapeId id) {
        if (passes(state, id, filter) && overlaps(shape, state.placed_shapes[id])) visit(owner_of(state, id));
    });
}

bool Queries::overlaps_any(const Probe& convex, const QueryFilter& filter) const {
    const ScopedFloatMode float_mode;
    const State& state = scene_.state;
    const PlacedShape shape = placed(convex);
    bool found = false;
    // A cast that goes nowhere is a box query that can be called off.
    scene_.broad_phase->cast(cast_of(shape, {{0, 1, 0}, 0}), [&](ShapeId id) {
        found = found || (passes(state, id, filter) && overlaps(shape, state.placed_shapes[id]));
        return found ? -1.F : 0.F;
    });
    return found;
}

void Queries::cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
                   OwnerVisitor visit) const {
    const ScopedFloatMode float_mode;
    const State& state = scene_.state;
    scene_.broad_phase->query(accepts, [&](ShapeId id) {
        if (passes(state, id, filter) && accepts(bounds_of(state.placed_shapes[id])))
            visit(owner_of(state, id));
    });
}

Probe Queries::probe(ShapeId id) const {
    const PlacedShape& shape = scene_.state.placed_shapes[id];
    return {scene_.state.shapes[id].definition.geometry, {shape.position, shape.rotation}};
}

void Queries::in_parallel(std::size_t count, core::FunctionRef<void(std::size_t)> run) const {
    const ScopedFloatMode float_mode;
    scene_.threads.for_ranges(count, 64, [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) run(i);
    });
    scene_.threads.rest();
}

std::optional<ShapeHit> cast_at(const Cast& cast, const Probe& target) {
    const ScopedFloatMode float_mode;
    return Caster(cast).against(placed(target), cast.distance);
}

Vector3 closest_point(const Probe& convex, Vector3 point) {
    const ScopedFloatMode float_mode;
    return closest_point(placed(convex), point);
}

std::optional<Push> penetration(const Probe& a, const Probe& b) {
    const ScopedFloatMode float_mode;
    return penetration(placed(a), placed(b));
}

}  // namespace sabot::adapter
