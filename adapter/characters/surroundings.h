#pragma once

#include <optional>

#include "adapter/backend.h"
#include "adapter/character.h"

namespace sabot::adapter {

/// What blocks one character, which is swept with its skin on.
class Surroundings {
public:
    Surroundings(const Backend& backend, const Character& character, core::FunctionRef<bool(Owner)> is_own);

    /// Moves `center` by `motion`, or as far as the hit. It may leave what it starts in.
    std::optional<CharacterHit> advance(Vector3& center, Vector3 motion) const;
    std::optional<ShapeHit> cast_ray(Vector3 origin, Vector3 direction, float distance) const;
    /// A place near `center` that is clear of the scenery.
    Vector3 recovered(Vector3 center) const;

private:
    bool is_foreign(const ShapeDefinition& shape) const;
    std::optional<ObstacleHit> first_along(const Cast& cast) const;
    Probe capsule_at(Vector3 center, float skin) const;
    /// False if the capsule is still squeezed.
    bool push_clear(Vector3& center, float skin) const;

    const Backend& backend_;
    const Character& character_;
    core::FunctionRef<bool(Owner)> is_own_;
};

/// How far rounding alone may put a point out.
inline float rounding_at(Vector3 point) { return 1e-5F + 2.5e-7F * core::largest(core::absolute(point)); }

}  // namespace sabot::adapter
