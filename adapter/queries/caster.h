#pragma once

#include "adapter/queries.h"
#include "queries/shape_queries.h"

namespace sabot::adapter {

inline PlacedShape place(const Probe& probe) { return place(probe.geometry, probe.pose); }

/// Rays and moving shapes, to be used alike.
class Caster {
public:
    /// `may_escape` is that of `Sweep`.
    explicit Caster(const Cast& cast, bool may_escape = false) : cast_(cast), may_escape_(may_escape) {
        if (cast.shape != nullptr) shape_ = place(*cast.shape);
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
        return {.direction = cast_.direction,
                .distance = cast_.distance,
                .may_escape = may_escape_,
                .backfaces = cast_.backfaces};
    }

    const Cast& cast_;
    bool may_escape_;
    std::optional<PlacedShape> shape_;
};

}  // namespace sabot::adapter
