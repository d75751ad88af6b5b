#include "characters/surroundings.h"

#include <utility>

#include "queries/caster.h"

namespace sabot::adapter {
namespace {

/// Around a box and where a move takes it, with room for rounding.
Bounds way_of(Vector3 center, Vector3 extents, Vector3 motion) {
    const Vector3 reach = extents + core::absolute(motion) / 2;
    return core::padded(core::bounds_around(center + motion / 2, reach),
                        4 * rounding_at(core::absolute(center) + reach));
}

Bounds way_of(const Probe& capsule, Vector3 motion) {
    return way_of(capsule.pose.position, capsule.geometry.extents + core::splat(capsule.geometry.radius),
                  motion);
}

/// Where an ordinary move stays, whichever way it is turned aside.
Bounds home_of(const Character& character, Vector3 motion) {
    const float radius = character.radius + character.skin;
    const float reach = 1.05F * radius + core::lesser(magnitude(motion), radius);
    return way_of(character.center, {reach, reach + character.half_segment, reach},
                  {0, character.step_offset, 0});
}

}  // namespace

Surroundings::Surroundings(const Backend& backend, const Character& character, const ObstacleFilter& filter,
                           Vector3 motion)
    : backend_(backend),
      character_(character),
      filter_(filter),
      obstacles_(backend, filter, home_of(character, motion)) {}

Probe Surroundings::capsule_at(Vector3 center, float skin) const {
    const float radius = core::greater(character_.radius + skin, character_.radius / 2);
    return {capsule_geometry(radius, character_.half_segment), {center, {}}};
}

std::optional<CharacterHit> Surroundings::advance(Vector3& center, Vector3 motion) const {
    const float length = magnitude(motion);
    if (!(length > 1e-12F)) return std::nullopt;
    const Probe capsule = capsule_at(center, character_.skin);
    const Vector3 direction = motion / length;
    const std::optional<ObstacleHit> hit =
        obstacles_.first_along({&capsule, center, direction, length}, way_of(capsule, motion));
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
    return obstacles_.first_along({nullptr, origin, direction, distance},
                                  way_of(origin, {}, direction * distance));
}

/// Dynamic bodies and thinner-skinned characters rest inside the skin, and would shove this one along.
bool Surroundings::is_scenery(BodyId body) const {
    return body == static_body ||
           (backend_.parameters(body).kinematic && backend_.body_owner(body) != character_carrier);
}

std::optional<Push> Surroundings::deepest_push(const Probe& capsule) const {
    const PlacedShape placed = place(capsule);
    std::optional<Push> deepest;
    ShapeId deepest_id = 0;
    obstacles_.for_each_in(way_of(capsule, {}), [&](ShapeId id, const PlacedShape& shape) {
        if (!is_scenery(shape.body) || !overlaps(placed, shape)) return;
        const std::optional<Push> push = penetration(placed, shape);
        if (!push || (deepest && std::pair(push->distance, deepest_id) < std::pair(deepest->distance, id)))
            return;
        deepest = push;
        deepest_id = id;
    });
    return deepest;
}

bool Surroundings::push_clear(Vector3& center, float skin) const {
    constexpr int max_pushes = 8;
    const auto is_wall = [&](const ShapeDefinition& shape) {
        return is_scenery(shape.body) && filter_.accepts(shape);
    };
    // Less than this is resting, not overlapping.
    const float allowed = 0.002F * character_.radius + 4 * rounding_at(center);
    for (int i = 0; i < max_pushes; ++i) {
        const std::optional<Push> push = deepest_push(capsule_at(center, skin - allowed));
        if (!push) return true;
        // Between a press and a floor, the way out of one must not lead through the other.
        const float distance = push->distance + allowed;
        const float room = character_.radius / 2;
        const std::optional<ObstacleHit> wall = backend_.first_obstacle(
            {nullptr, center, push->direction, distance + room}, {character_.identity, is_wall});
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
