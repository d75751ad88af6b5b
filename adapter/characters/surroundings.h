#pragma once

#include <optional>

#include "adapter/character.h"
#include "adapter/shape_hit.h"
#include "simd/graph/simulation.h"

namespace sabot::adapter {

/// What blocks one character, which is swept with its skin on. Of shapes that tie, the lowest id wins.
class Surroundings {
public:
    Surroundings(const Scene& scene, const Character& character, core::FunctionRef<bool(Owner)> is_own);

    /// Moves `center` by `motion`, or as far as the hit. It may leave what it starts in.
    std::optional<CharacterHit> advance(Vector3& center, Vector3 motion) const;
    std::optional<ShapeHit> cast_ray(Vector3 origin, Vector3 direction, float distance) const;
    /// A place near `center` that is clear of the scenery.
    Vector3 recovered(Vector3 center) const;

private:
    bool blocks(ShapeId id) const;
    PlacedShape capsule_at(Vector3 center, float skin) const;
    /// False if the capsule is still squeezed.
    bool push_clear(Vector3& center, float skin) const;

    const Scene& scene_;
    const Character& character_;
    core::FunctionRef<bool(Owner)> is_own_;
};

/// How far rounding alone may put a point out.
inline float rounding_at(Vector3 point) { return 1e-5F + 2.5e-7F * core::largest(core::absolute(point)); }

}  // namespace sabot::adapter
