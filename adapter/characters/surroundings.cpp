#include "characters/surroundings.h"

#include "simd/graph/obstacles.h"

namespace sabot::adapter {

Surroundings::Surroundings(const Scene& scene, const Character& character,
                           core::FunctionRef<bool(Owner)> is_own)
    : scene_(scene), character_(character), is_own_(is_own) {}

bool Surroundings::blocks(ShapeId id) const {
    const Owner owner = scene_.state.shapes[id].definition.owner;
    return owner != character_.identity.owner && is_solid_to(scene_.state, character_.identity, id) &&
           !is_own_(owner);
}

PlacedShape Surroundings::capsule_at(Vector3 center, float skin) const {
    PlacedShape capsule;
    capsule.type = character_.half_segment > 0 ? ShapeType::Capsule : ShapeType::Sphere;
    capsule.position = center;
    capsule.radius = core::greater(character_.radius + skin, character_.radius / 2);
    capsule.extents.y = character_.half_segment;
    return capsule;
}

std::optional<CharacterHit> Surroundings::advance(Vector3& center, Vector3 motion) const {
    const float length = magnitude(motion);
    if (!(length > 1e-12F)) return std::nullopt;
    const PlacedShape capsule = capsule_at(center, character_.skin);
    const Sweep move{.direction = motion / length, .distance = length, .may_escape = true};

    std::optional<ShapeHit> first;
    ShapeId first_id = none;
    float limit = length;
    scene_.broad_phase->cast(cast_of(capsule, move), [&](ShapeId id) {
        if (!blocks(id)) return limit;
        const std::optional<ShapeHit> hit = sweep(capsule, move, scene_.state.placed_shapes[id], limit);
        if (!hit || (hit->distance == limit && id > first_id)) return limit;
        first = hit;
        first_id = id;
        return limit = hit->distance;
    });
    if (!first) {
        center += motion;
        return std::nullopt;
    }
    // A character that leans on something must stay put to the last bit, or it would keep its neighbours
    // awake.
    const float distance = limit > rounding_at(center) ? limit : 0;
    center += move.direction * distance;
    return CharacterHit{scene_.state.shapes[first_id].definition.owner, first->point, first->normal,
                        move.direction, distance};
}

std::optional<ShapeHit> Surroundings::cast_ray(Vector3 origin, Vector3 direction, float distance) const {
    const auto hit =
        first_along(scene_, {origin, direction}, distance, [&](ShapeId id) { return blocks(id); });
    return hit ? std::optional<ShapeHit>(*hit) : std::nullopt;
}

bool Surroundings::push_clear(Vector3& center, float skin) const {
    constexpr int max_pushes = 8;
    const State& state = scene_.state;
    // Less than this is resting, not overlapping.
    const float allowed = 0.002F * character_.radius + 4 * rounding_at(center);
    for (int i = 0; i < max_pushes; ++i) {
        const PlacedShape capsule = capsule_at(center, skin - allowed);
        Push deepest;
        ShapeId deepest_id = none;
        scene_.broad_phase->query(bounds_of(capsule), [&](ShapeId id) {
            const PlacedShape& shape = state.placed_shapes[id];
            // Dynamic bodies and thinner-skinned characters rest inside the skin, and would shove this one
            // along.
            if (state.is_dynamic(shape.body) || state.bodies[shape.body].owner == character_carrier ||
                !blocks(id))
                return;
            const std::optional<Push> push = penetration(capsule, shape);
            if (!push || std::pair(push->distance, deepest_id) < std::pair(deepest.distance, id)) return;
            deepest = *push;
            deepest_id = id;
        });
        if (deepest_id == none) return true;
        center += deepest.direction * (deepest.distance + allowed);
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
