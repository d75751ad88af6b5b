#include "bodies/mass.h"

#include "colliders/shapes.h"
#include "core/principal_axes.h"

namespace sabot::detail {
namespace {

using adapter::Solid;
using core::Matrix3;

/// What a unit mass at `offset` adds to an inertia tensor.
Matrix3 parallel_axis_term(Vector3 offset) {
    const Vector3 squares = scale(offset, offset);
    Matrix3 term = core::outer(offset, offset) * -1;
    // Summed directly, since subtracting from the squared length would cancel for a distant mass.
    for (int axis = 0; axis < 3; ++axis) term[axis][axis] = squares[(axis + 1) % 3] + squares[(axis + 2) % 3];
    return term;
}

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

/// The body's solid colliders as one, in its frame. Overlaps count twice. They are summed in the order of the
/// hierarchy, so that the rounding does not depend on the order in which they were added.
Solid solid_of_body(WorldState& state, const BodyRecord& body) {
    Solid total;
    const auto include = [&](Index index) {
        const ColliderRecord& collider = state.colliders[index];
        if (!takes_part(state, collider) || collider.settings.is_trigger || is_concave(collider)) return;
        const adapter::ShapeDefinition shape = define_shape(state, index);
        const Solid solid = adapter::solid_of(shape.geometry);
        if (solid.volume > 0) total = joined(total, placed(solid, shape.pose));
    };
    state.hierarchy.walk(body.object, [&](Index at) {
        if (at != body.object && state.hierarchy[at].has_body) return false;
        state.hierarchy[at].colliders.for_each(state.colliders, include);
        return true;
    });
    return total;
}

}  // namespace

const adapter::MassProperties& mass_properties(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    adapter::MassProperties& mass = body.mass;
    // Writes nothing when fresh, as it is after any query, so that many threads may read.
    if (!body.mass_stale) return mass;
    body.mass_stale = false;

    mass.mass = body.settings.mass;
    if (!body.automatic_center && !body.automatic_inertia) return mass;

    const Solid solid = solid_of_body(state, body);
    if (body.automatic_center) mass.center = solid.centroid;
    if (body.automatic_inertia && solid.volume > 0) {
        const core::PrincipalAxes axes =
            core::diagonalized(solid.unit_inertia + parallel_axis_term(solid.centroid - mass.center));
        mass.inertia = axes.moments * mass.mass;
        mass.inertia_rotation = axes.rotation;
    } else if (body.automatic_inertia) {
        mass.inertia = {1, 1, 1};
        mass.inertia_rotation = {};
    }
    return mass;
}

}  // namespace sabot::detail
