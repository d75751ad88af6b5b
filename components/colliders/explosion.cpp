#include "adapter/queries.h"
#include "bodies/forces.h"
#include "colliders/records.h"
#include "colliders/shapes.h"
#include "reflection/validation.h"

namespace sabot {

using namespace detail;

std::optional<Vector3> detail::closest_point_of_body(WorldState& state, Index body, Vector3 point) {
    std::optional<Vector3> nearest;
    state.bodies[body].colliders.for_each(state.colliders, [&](Index index) {
        const ColliderRecord& collider = state.colliders[index];
        if (!takes_part(state, collider) || collider.settings.is_trigger) return;
        const adapter::ShapeDefinition shape =
            collider.queued ? define_shape(state, index) : state.backend->shape(collider.simulated);
        const Vector3 candidate =
            adapter::closest_point({shape.geometry, state.backend->pose(shape.body) * shape.pose}, point);
        if (!nearest || sqr_magnitude(candidate - point) < sqr_magnitude(*nearest - point))
            nearest = candidate;
    });
    return nearest;
}

namespace {

/// Nothing if `point` is inside the body.
std::optional<Vector3> nearest_surface_point(const Resolved& self, Vector3 point) {
    const std::optional<Vector3> nearest = closest_point_of_body(self.state, self.index, point);
    return nearest == point ? std::nullopt : nearest;
}

}  // namespace

void Rigidbody::add_explosion_force(float force, Vector3 position, float radius, float upwards_modifier,
                                    ForceMode mode) const {
    const Resolved self = Access::resolve(*this);
    checked({"Rigidbody", "add_explosion_force: force", within(1e23)}, force);
    checked({"Rigidbody", "add_explosion_force: position", within(max_position)}, position);
    checked({"Rigidbody", "add_explosion_force: radius", at_least(0)}, radius);
    checked({"Rigidbody", "add_explosion_force: upwards_modifier", within(max_length)}, upwards_modifier);
    checked({"Rigidbody", "add_explosion_force: mode"}, mode);
    if (self.body().simulated == none || self.body().settings.is_kinematic) return;

    const Vector3 center = world_center_of_mass();
    Vector3 point = nearest_surface_point(self, position).value_or(center);
    const float strength = radius > 0 ? 1 - magnitude(point - position) / radius : 1;
    if (strength <= 0) return;

    constexpr Vector3 up{0, 1, 0};
    const Vector3 source = position - up * upwards_modifier;
    if (upwards_modifier != 0) point = nearest_surface_point(self, source).value_or(center);
    const Vector3 away = point == source ? up : normalized(point - source);
    add_force_at_position(away * (force * strength), point, mode);
}

}  // namespace sabot
