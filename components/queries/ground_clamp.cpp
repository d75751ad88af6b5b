#include <algorithm>

#include "colliders/records.h"
#include "queries/requests.h"
#include "reflection/validation.h"

namespace sabot {

using namespace detail;

namespace {

/// Lifts the forward axis straight up onto the slope. The shortest tilt would let the heading drift.
Quaternion on_slope(Quaternion rotation, Vector3 normal) {
    const Vector3 ahead = rotation * Vector3{0, 0, 1};
    const Vector3 forward{ahead.x * normal.y, -(ahead.x * normal.x + ahead.z * normal.z), ahead.z * normal.y};
    if (sqr_magnitude(forward) > 1e-10F) return Quaternion::look_rotation(forward, normal);
    return Quaternion::from_to_rotation(rotation * Vector3{0, 1, 0}, normal) * rotation;
}

std::optional<RaycastHit> ground_under(const WorldState& state, Index object, Vector3 position,
                                       const GroundClampOptions& clamp) {
    const auto is_foreign = [&](adapter::Owner owner) {
        return !state.hierarchy.contains(object, state.colliders[collider_index(owner)].object);
    };
    const core::FunctionRef<bool(adapter::Owner)> accepts = is_foreign;
    CastRequest request(state, "GroundClamp", std::nullopt, {0, -1, 0}, clamp.max_rise + clamp.max_drop,
                        {clamp.layer_mask, QueryTriggerInteraction::Ignore, false});
    request.cast.origin = position + Vector3{0, clamp.max_rise - clamp.height, 0};
    request.filter.accepts = &accepts;
    return first_hit(state, request);
}

}  // namespace

std::vector<std::optional<RaycastHit>> PhysicsScene::clamp_to_ground(std::span<const Transform> transforms,
                                                                     const GroundClampOptions& clamp) {
    WorldState& state = state_of(*this);
    checked({"GroundClamp", "height", within(max_length)}, clamp.height);
    checked({"GroundClamp", "max_rise", between(0, max_length)}, clamp.max_rise);
    if (clamp.max_drop != unlimited_distance)
        checked({"GroundClamp", "max_drop", at_least(0)}, clamp.max_drop);

    struct Item {
        Index object;
        std::uint32_t depth;
        core::Pose pose;
        std::size_t place;
    };
    std::vector<Item> items;
    items.reserve(transforms.size());
    for (const Transform& transform : transforms) {
        const Index object = index_in(state, transform, "clamp_to_ground");
        const Frame frame = state.hierarchy.frame(object);
        items.push_back({object, frame.depth, frame.pose, items.size()});
    }
    std::vector<std::optional<RaycastHit>> grounds(items.size());
    run_batch(ready_state(), items.size(), [&](std::size_t i) {
        grounds[i] = ground_under(state, items[i].object, items[i].pose.position, clamp);
    });

    // Parents first, or they would carry off their children again.
    std::ranges::stable_sort(items, {}, &Item::depth);
    for (const Item& item : items) {
        const std::optional<RaycastHit>& ground = grounds[item.place];
        if (!ground) continue;
        const Transform& transform = transforms[item.place];
        const float y = core::clamped(ground->point.y + clamp.height, -max_position, max_position);
        transform.set_position({item.pose.position.x, y, item.pose.position.z});
        if (clamp.align_to_normal) transform.set_rotation(on_slope(item.pose.rotation, ground->normal));
    }
    return grounds;
}

}  // namespace sabot
