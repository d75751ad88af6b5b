#pragma once

#include "common/query_backend.h"
#include "queries/world_queries.h"
#include "threads/float_mode.h"

// A back end gives `queries_of(simulation)`, a `WorldQueries`.

namespace sabot::adapter {

template <class Simulation>
bool QueryBackend<Simulation>::is_solid_to(const Identity& mover, ShapeId id) const {
    return adapter::is_solid_to(simulation_.state, mover, id);
}

template <class Simulation>
std::optional<OwnedHit> QueryBackend<Simulation>::cast_first(const Cast& cast,
                                                             const QueryFilter& filter) const {
    return queries_of(simulation_).cast_first(cast, filter);
}

template <class Simulation>
void QueryBackend<Simulation>::cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces,
                                        HitVisitor visit) const {
    queries_of(simulation_).cast_all(cast, filter, all_faces, visit);
}

template <class Simulation>
void QueryBackend<Simulation>::overlap(const Probe& convex, const QueryFilter& filter,
                                       OwnerVisitor visit) const {
    queries_of(simulation_).overlap(convex, filter, visit);
}

template <class Simulation>
bool QueryBackend<Simulation>::overlaps_any(const Probe& convex, const QueryFilter& filter) const {
    return queries_of(simulation_).overlaps_any(convex, filter);
}

template <class Simulation>
void QueryBackend<Simulation>::cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
                                    OwnerVisitor visit) const {
    queries_of(simulation_).cull(accepts, filter, visit);
}

template <class Simulation>
void QueryBackend<Simulation>::in_parallel(std::size_t count, std::size_t grain,
                                           core::FunctionRef<void(std::size_t)> run) {
    const ScopedFloatMode float_mode;
    simulation_.threads.for_ranges(count, grain, [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) run(i);
    });
    simulation_.threads.rest();
}

template <class Simulation>
std::optional<ObstacleHit> QueryBackend<Simulation>::first_obstacle(const Cast& cast,
                                                                    const ObstacleFilter& filter) const {
    return queries_of(simulation_).first_obstacle(cast, filter);
}

template <class Simulation>
void QueryBackend<Simulation>::for_obstacles_in(const Bounds& region, const ObstacleFilter& filter,
                                                ObstacleVisitor visit) const {
    queries_of(simulation_).for_obstacles_in(region, filter, visit);
}

}  // namespace sabot::adapter
