#include <algorithm>
#include <numbers>

#include "core/portable_math.h"
#include "queries/requests.h"
#include "reflection/validation.h"

namespace sabot {

using namespace detail;

std::array<CullingPlane, 6> frustum_planes(Vector3 position, Quaternion rotation, float field_of_view,
                                           float aspect, float near_clip, float far_clip) {
    const char* const name = "Frustum";
    checked_point(name, "position", position);
    rotation = checked({name, "rotation"}, rotation);
    checked({name, "field_of_view", between(1e-5, 179)}, field_of_view);
    checked({name, "aspect", between(1e-6, 1e6)}, aspect);
    checked({name, "near_clip", between(0, max_position)}, near_clip);
    checked({name, "far_clip", between(near_clip, max_position)}, far_clip);

    const auto [rise, run] = portable::sin_cos(field_of_view * (std::numbers::pi_v<float> / 360));
    const auto plane = [&](Vector3 local_normal, float offset) {
        const Vector3 normal = rotation * normalized(local_normal);
        return CullingPlane{normal, offset - dot(normal, position)};
    };
    return {plane({run, 0, rise * aspect}, 0), plane({-run, 0, rise * aspect}, 0),
            plane({0, run, rise}, 0),          plane({0, -run, rise}, 0),
            plane({0, 0, 1}, -near_clip),      plane({0, 0, -1}, far_clip)};
}

std::vector<Collider> PhysicsScene::cull(std::span<const CullingPlane> planes,
                                         const QueryParameters& parameters) const {
    for (const CullingPlane& plane : planes) {
        checked_point("CullingPlane", "normal", plane.normal);
        checked({"CullingPlane", "distance"}, plane.distance);
    }
    const adapter::QueryFilter filter = filter_of(state_of(*this), parameters, LayerMask::all());
    const WorldState& state = ready_state();
    const auto reaches_inside = [&](const Bounds& box) {
        return std::ranges::all_of(planes, [&](const CullingPlane& plane) {
            const Vector3 reach = core::greater(scale(plane.normal, box.min), scale(plane.normal, box.max));
            return reach.x + reach.y + reach.z + plane.distance >= 0;
        });
    };
    std::vector<adapter::Owner> owners;
    state.backend->cull(reaches_inside, filter, [&](adapter::Owner owner) { owners.push_back(owner); });
    std::ranges::sort(owners);

    std::vector<Collider> visible;
    visible.reserve(owners.size());
    for (const adapter::Owner owner : owners) visible.push_back(collider_of(state, owner));
    return visible;
}

}  // namespace sabot
