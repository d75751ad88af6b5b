#include "bullet/backend/bullet_backend.h"
#include "queries/world_queries.h"

// Bullet's own rays and sweeps iterate to a coarse tolerance and now and then hit what they start in, so
// these use the exact routines that all back ends share.

namespace sabot::adapter::bullet {
namespace {

struct QueriedShapes {
    const State& state;
    const std::deque<ShapeObject>& objects;

    const PlacedShape& placed(ShapeId id) const { return objects[id].placed; }
    const ShapeDefinition& definition(ShapeId id) const { return state.shapes[id].definition; }
    void prefetch(ShapeId) const {}
};

WorldQueries<QueriedShapes> queries_of(const Simulation& simulation) {
    return {{simulation.state, simulation.shapes}, *simulation.broad_phase};
}

}  // namespace

std::optional<OwnedHit> BulletBackend::cast_first(const Cast& cast, const QueryFilter& filter) const {
    return queries_of(simulation_).cast_first(cast, filter);
}

void BulletBackend::cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces,
                             HitVisitor visit) const {
    queries_of(simulation_).cast_all(cast, filter, all_faces, visit);
}

void BulletBackend::overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const {
    queries_of(simulation_).overlap(convex, filter, visit);
}

bool BulletBackend::overlaps_any(const Probe& convex, const QueryFilter& filter) const {
    return queries_of(simulation_).overlaps_any(convex, filter);
}

void BulletBackend::cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
                         OwnerVisitor visit) const {
    queries_of(simulation_).cull(accepts, filter, visit);
}

std::optional<ObstacleHit> BulletBackend::first_obstacle(const Cast& cast,
                                                         const ObstacleFilter& filter) const {
    return queries_of(simulation_).first_obstacle(cast, filter);
}

std::optional<Push> BulletBackend::deepest_obstacle(const Probe& convex, const ObstacleFilter& filter) const {
    return queries_of(simulation_).deepest_obstacle(convex, filter);
}

void BulletBackend::in_parallel(std::size_t count, core::FunctionRef<void(std::size_t)> run) {
    const ScopedFloatMode float_mode;
    simulation_.threads.for_ranges(count, 64, [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) run(i);
    });
    simulation_.threads.rest();
}

BroadPhaseContents BulletBackend::broad_phase_contents() const {
    const State& state = simulation_.state;
    BroadPhaseContents contents;
    std::vector<BoxId> index_of(state.shapes.extent());
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (!state.shapes[id].alive) continue;
        index_of[id] = static_cast<BoxId>(contents.boxes.size());
        contents.owners.push_back(state.shapes[id].definition.owner);
        contents.boxes.push_back(state.shapes[id].roomy_bounds);
    }
    for (PairId id = 0; id < state.pairs.extent(); ++id) {
        const auto [a, b] = std::minmax(state.pairs[id].shapes[0], state.pairs[id].shapes[1]);
        // A free slot has no two shapes, and a pair outlasts its overlap until it is next tested.
        if (a != b && core::overlap(state.shapes[a].roomy_bounds, state.shapes[b].roomy_bounds))
            contents.pairs.push_back({index_of[a], index_of[b]});
    }
    std::ranges::sort(contents.pairs, {}, [](BoxPair pair) { return std::pair(pair.a, pair.b); });
    return contents;
}

}  // namespace sabot::adapter::bullet
