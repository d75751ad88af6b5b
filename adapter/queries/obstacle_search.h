#pragma once

#include "queries/caster.h"

namespace sabot::adapter {

/// Finds which of the shapes that it is shown, in any order, stops a cast first.
class ObstacleSearch {
public:
    explicit ObstacleSearch(const Cast& cast) : caster_(cast, /*may_escape=*/true), limit_(cast.distance) {}

    BoxCast box() const { return caster_.box(); }
    /// The distance that still matters.
    float limit() const { return limit_; }
    const std::optional<ObstacleHit>& first() const { return first_; }

    void consider(ShapeId id, const PlacedShape& shape) {
        const std::optional<ShapeHit> hit = caster_.against(shape, limit_);
        if (!hit || (first_ && hit->distance == limit_ && id > first_->shape)) return;
        first_ = {*hit, id};
        limit_ = hit->distance;
    }

private:
    Caster caster_;
    float limit_;
    std::optional<ObstacleHit> first_;
};

}  // namespace sabot::adapter
