#pragma once

#include <optional>

#include "adapter/character.h"
#include "characters/obstacles.h"

namespace sabot::adapter {

/// What blocks one character, which is swept with its skin on.
class Surroundings {
public:
    /// `motion` is that of the whole move.
    Surroundings(const Backend& backend, const Character& character, const ObstacleFilter& filter,
                 Vector3 motion);

    /// Moves `center` by `motion`, or as far as the hit. It may leave what it starts in.
    std::optional<CharacterHit> advance(Vector3& center, Vector3 motion) const;
    std::optional<ShapeHit> cast_ray(Vector3 origin, Vector3 direction, float distance) const;
    /// A place near `center` that is clear of the scenery.
    Vector3 recovered(Vector3 center) const;

private:
    bool is_scenery(BodyId body) const;
    /// The way out of the scenery that the capsule is deepest in.
    std::optional<Push> deepest_push(const Probe& capsule) const;
    Probe capsule_at(Vector3 center, float skin) const;
    /// False if the capsule is still squeezed.
    bool push_clear(Vector3& center, float skin) const;

    const Backend& backend_;
    const Character& character_;
    const ObstacleFilter& filter_;
    Obstacles obstacles_;
};

/// How far rounding alone may put a point out.
inline float rounding_at(Vector3 point) { return 1e-5F + 2.5e-7F * core::largest(core::absolute(point)); }

}  // namespace sabot::adapter
