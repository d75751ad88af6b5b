#pragma once

#include "adapter/backend.h"
#include "shapes/placed_shape.h"

namespace sabot::adapter {

/// The shapes that block one move. A move asks about the same few many times, so those in `home` are looked
/// up and filtered once. Questions that reach beyond it go to the back end, and the answers are the same.
class Obstacles {
public:
    Obstacles(const Backend& backend, const ObstacleFilter& filter, const Bounds& home);

    /// Visits at least those that touch the region.
    template <class Visit>
    void for_each_in(const Bounds& region, const Visit& visit) const {
        if (!covers(region)) {
            return backend_.for_obstacles_in(
                region, filter_,
                [&](ShapeId id, const PlacedShape& shape, const Bounds&) { visit(id, shape); });
        }
        for (std::size_t i = 0; i < count_; ++i) {
            if (core::overlap(region, near_[i].bounds)) visit(near_[i].id, near_[i].shape);
        }
    }

    /// `way` holds the whole cast.
    std::optional<ObstacleHit> first_along(const Cast& cast, const Bounds& way) const;

private:
    struct Obstacle {
        PlacedShape shape;
        Bounds bounds;
        ShapeId id;
    };
    static constexpr std::size_t most_kept = 24;

    bool covers(const Bounds& region) const { return count_ <= most_kept && core::contains(home_, region); }

    const Backend& backend_;
    const ObstacleFilter& filter_;
    Bounds home_;
    /// May be more than are kept.
    std::size_t count_ = 0;
    /// The union spares each move from initialising them all.
    union {
        Obstacle near_[most_kept];
    };
};

}  // namespace sabot::adapter
