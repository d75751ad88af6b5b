#include "characters/surroundings.h"

namespace sabot::adapter {

Surroundings::Surroundings(const Backend& backend, const Character& character,
                           core::FunctionRef<bool(Owner)> is_own)
    : backend_(backend), character_(character), is_own_(is_own) {}

bool Surroundings::is_foreign(const ShapeDefinition& shape) const {
    return shape.owner != character_.identity.owner && !is_own_(shape.owner);
}

std::optional<ObstacleHit> Surroundings::first_along(const Cast& cast) const {
    const auto blocks = [&](const ShapeDefinition& shape) { return is_foreign(shape); };
    return backend_.first_obstacle(cast, {character_.identity, blocks});
}

Probe Surroundings::capsule_at(Vector3 center, float skin) const {
    const float radius = core::greater(character_.radius + skin, character_.radius / 2);
    return {capsule_geometry(radius, character_.half_segment), {center, {}}};
}

std::optional<CharacterHit> Surroundings::advance(Vector3& center, Vector3 motion) const {
    const float length = magnitude(motion);
    if (!(length > 1e-12F)) return std::nullopt;
    const Probe capsule = capsule_at(center, character_.skin);
    const Vector3 direction = motion / length;
    const std::optional<ObstacleHit> hit = first_along({&capsule, center, direction, length});
    if (!hit) {
        center += motion;
        return std::nullopt;
    }
    // A character that leans on something must stay put to the last bit, or it would keep its neighbours
    // awake.
    const float distance = hit->distance > rounding_at(center) ? hit->distance : 0;
    center += direction * distance;
    return CharacterHit{backend_.shape(hit->shape).owner, hit->point, hit->normal, direction, distance};
}

std::optional<ShapeHit> Surroundings::cast_ray(Vector3 origin, Vector3 direction, float distance) const {
    return first_along({nullptr, origin, direction, distance});
}

bool Surroundings::push_clear(Vector3& center, float skin) const {
    constexpr int max_pushes = 8;
    // Dynamic bodies and thinner-skinned characters rest inside the skin, and would shove this one along.
    const auto is_scenery = [&](const ShapeDefinition& shape) {
        return backend_.parameters(shape.body).kinematic &&
               backend_.body_owner(shape.body) != character_carrier && is_foreign(shape);
    };
    // Less than this is resting, not overlapping.
    const float allowed = 0.002F * character_.radius + 4 * rounding_at(center);
    for (int i = 0; i < max_pushes; ++i) {
        const std::optional<Push> push =
            backend_.deepest_obstacle(capsule_at(center, skin - allowed), {character_.identity, is_scenery});
        if (!push) return true;
        // Between a press and a floor, the way out of one must not lead through the other.
        const float distance = push->distance + allowed;
        const float room = character_.radius / 2;
        const std::optional<ObstacleHit> wall = backend_.first_obstacle(
            {nullptr, center, push->direction, distance + room}, {character_.identity, is_scenery});
        center += push->direction * (wall ? core::greater(wall->distance - room, 0) : distance);
    }
    return false;
}

Vector3 Surroundings::recovered(Vector3 center) const {
    // Where there is no room for the skin, the bare capsule may still fit.
    for (const float skin : {character_.skin, 0.F}) {
        if (Vector3 clear = center; push_clear(clear, skin)) return clear;
    }
    return center;
}

}  // namespace sabot::adapter
