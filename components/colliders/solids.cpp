#include "bodies/mass.h"
#include "colliders/records.h"
#include "colliders/shapes.h"
#include "state/upcalls.h"

namespace sabot::detail {
namespace {

using adapter::Solid;
using core::Matrix3;

Solid placed(const Solid& solid, const core::Pose& pose) {
    const Matrix3 rotation = core::to_matrix(pose.rotation);
    return {solid.volume, pose * solid.centroid, rotation * solid.unit_inertia * core::transposed(rotation)};
}

Solid joined(const Solid& a, const Solid& b) {
    if (a.volume == 0) return b;
    const float volume = a.volume + b.volume;
    const float share_a = a.volume / volume;
    const float share_b = b.volume / volume;
    const Vector3 gap = b.centroid - a.centroid;
    return {
        volume, a.centroid + gap * share_b,
        a.unit_inertia * share_a + b.unit_inertia * share_b + parallel_axis_term(gap) * (share_a * share_b)};
}

}  // namespace

// They are summed in the order of the hierarchy, so that the rounding does not depend on the order in which
// they were added.
Solid solid_of_body(WorldState& state, Index body) {
    const Index top = state.bodies[body].object;
    Solid total;
    const auto include = [&](Index index) {
        const ColliderRecord& collider = state.colliders[index];
        // A CharacterController belongs to no body.
        if (collider.body != body || !takes_part(state, collider) || collider.settings.is_trigger ||
            is_concave(collider))
            return;
        const adapter::ShapeDefinition shape = define_shape(state, index);
        const Solid solid = adapter::solid_of(shape.geometry);
        if (solid.volume > 0) total = joined(total, placed(solid, shape.pose));
    };
    state.hierarchy.walk(top, [&](Index at) {
        if (at != top && state.hierarchy[at].has_body) return false;
        state.hierarchy[at].colliders.for_each(state.colliders, include);
        return true;
    });
    return total;
}

}  // namespace sabot::detail
