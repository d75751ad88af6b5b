#include "characters/obstacles.h"

#include <memory>

#include "queries/obstacle_search.h"

namespace sabot::adapter {

Obstacles::Obstacles(const Backend& backend, const ObstacleFilter& filter, const Bounds& home)
    : backend_(backend), filter_(filter), home_(home) {
    backend.for_obstacles_in(home, filter, [&](ShapeId id, const PlacedShape& shape, const Bounds& bounds) {
        if (count_ < most_kept) std::construct_at(&near_[count_], Obstacle{shape, bounds, id});
        ++count_;
    });
}

std::optional<ObstacleHit> Obstacles::first_along(const Cast& cast, const Bounds& way) const {
    if (!covers(way)) return backend_.first_obstacle(cast, filter_);
    ObstacleSearch search(cast);
    for_each_in(way, [&](ShapeId id, const PlacedShape& shape) { search.consider(id, shape); });
    return search.first();
}

}  // namespace sabot::adapter
