#pragma once

#include "adapter/backend.h"

namespace sabot::adapter {

/// The queries, which every back end answers alike on the host. A back end instantiates it once, from
/// query_backend-inl.h.
template <class Simulation>
class QueryBackend : public Backend {
public:
    bool is_solid_to(const Identity& mover, ShapeId id) const override;
    std::optional<OwnedHit> cast_first(const Cast& cast, const QueryFilter& filter) const override;
    void cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces,
                  HitVisitor visit) const override;
    void overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const override;
    bool overlaps_any(const Probe& convex, const QueryFilter& filter) const override;
    void cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
              OwnerVisitor visit) const override;
    void in_parallel(std::size_t count, std::size_t grain, core::FunctionRef<void(std::size_t)> run) override;
    std::optional<ObstacleHit> first_obstacle(const Cast& cast, const ObstacleFilter& filter) const override;
    void for_obstacles_in(const Bounds& region, const ObstacleFilter& filter,
                          ObstacleVisitor visit) const override;

protected:
    Simulation simulation_;
};

}  // namespace sabot::adapter
