#pragma once

#include <array>
#include <span>
#include <utility>

#include "broadphase/broad_phase.h"
#include "dynamics/filter.h"
#include "lanes/prefetch.h"
#include "queries/obstacle_search.h"
#include "threads/float_mode.h"

namespace sabot::adapter {

/// The queries of `Backend`. `Shapes` has a `state` as in dynamics/filter.h, gives each shape's `definition`
/// and `roomy_bounds` and where it is `placed`, and may `prefetch` what a filter reads.
template <class Shapes>
struct WorldQueries {
    Shapes shapes;
    const BroadPhase& broad_phase;

    std::optional<OwnedHit> cast_first(const Cast& cast, const QueryFilter& filter) const {
        const ScopedFloatMode float_mode;
        const Caster caster(cast);
        std::optional<OwnedHit> first;
        float limit = cast.distance;
        broad_phase.cast(caster.box(), [&](ShapeId id) {
            const PlacedShape& target = shapes.placed(id);
            // A ray is tried on a convex shape while what the filter reads is on its way from memory.
            shapes.prefetch(id);
            const bool filters_late = cast.shape == nullptr && target.type != ShapeType::Mesh;
            if (!filters_late && !passes(id, filter)) return limit;
            const std::optional<ShapeHit> hit = caster.against(target, limit);
            if (!hit || hit->overlapped || (filters_late && !passes(id, filter))) return limit;
            if (!first || hit->distance < limit || owner_of(id) < first->owner) first = {*hit, owner_of(id)};
            return limit = hit->distance;
        });
        return first;
    }

    void cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces, HitVisitor visit) const {
        const ScopedFloatMode float_mode;
        const Caster caster(cast);
        broad_phase.cast(caster.box(), [&](ShapeId id) {
            if (!passes(id, filter)) return cast.distance;
            const PlacedShape& target = shapes.placed(id);
            const auto report = [&](const ShapeHit& hit) { visit({hit, owner_of(id)}); };
            if (all_faces && cast.shape == nullptr && target.type == ShapeType::Mesh) {
                raycast_all_faces(caster.ray(), target, cast.distance, report);
            } else if (const std::optional<ShapeHit> hit = caster.against(target, cast.distance)) {
                report(*hit);
            }
            return cast.distance;
        });
    }

    void overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const {
        const ScopedFloatMode float_mode;
        const PlacedShape shape = place(convex);
        // They are tried a few at a time, so that their records are on their way from memory together.
        std::array<ShapeId, 16> near;
        std::size_t count = 0;
        const auto try_near = [&] {
            const std::span ids(near.data(), std::exchange(count, 0));
            for (const ShapeId id : ids) shapes.prefetch(id);
            for (const ShapeId id : ids) {
                if (passes(id, filter) && overlaps(shape, shapes.placed(id))) visit(owner_of(id));
            }
        };
        broad_phase.query(bounds_of(shape), [&](ShapeId id) {
            prefetch(shapes.placed(id));
            near[count++] = id;
            if (count == near.size()) try_near();
        });
        try_near();
    }

    bool overlaps_any(const Probe& convex, const QueryFilter& filter) const {
        const ScopedFloatMode float_mode;
        const PlacedShape shape = place(convex);
        bool found = false;
        // A cast that goes nowhere is a box query that can be called off.
        broad_phase.cast(cast_of(shape, {{0, 1, 0}, 0}), [&](ShapeId id) {
            found = found || (passes(id, filter) && overlaps(shape, shapes.placed(id)));
            return found ? -1.F : 0.F;
        });
        return found;
    }

    void cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
              OwnerVisitor visit) const {
        const ScopedFloatMode float_mode;
        broad_phase.query(accepts, [&](ShapeId id) {
            if (passes(id, filter) && accepts(bounds_of(shapes.placed(id)))) visit(owner_of(id));
        });
    }

    std::optional<ObstacleHit> first_obstacle(const Cast& cast, const ObstacleFilter& filter) const {
        ObstacleSearch search(cast);
        broad_phase.cast(search.box(), [&](ShapeId id) {
            if (blocks(id, filter)) search.consider(id, shapes.placed(id));
            return search.limit();
        });
        return search.first();
    }

    void for_obstacles_in(const Bounds& region, const ObstacleFilter& filter, const auto& visit) const {
        broad_phase.query(region, [&](ShapeId id) {
            if (blocks(id, filter)) visit(id, shapes.placed(id), shapes.roomy_bounds(id));
        });
    }

private:
    bool passes(ShapeId id, const QueryFilter& filter) const {
        const ShapeDefinition& shape = shapes.definition(id);
        return (filter.layers >> shape.layer & 1) != 0 && (filter.triggers || !shape.trigger) &&
               shapes.state.bodies[shapes.placed(id).body].parameters.detect_collisions &&
               (filter.accepts == nullptr || (*filter.accepts)(shape.owner));
    }

    bool blocks(ShapeId id, const ObstacleFilter& filter) const {
        return is_solid_to(shapes.state, filter.mover, id) && filter.accepts(shapes.definition(id));
    }

    Owner owner_of(ShapeId id) const { return shapes.definition(id).owner; }
};

}  // namespace sabot::adapter
