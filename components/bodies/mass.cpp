#include "bodies/mass.h"

#include "bodies/records.h"
#include "core/principal_axes.h"
#include "state/upcalls.h"

namespace sabot::detail {

core::Matrix3 parallel_axis_term(Vector3 offset) {
    const Vector3 squares = scale(offset, offset);
    core::Matrix3 term = core::outer(offset, offset) * -1;
    // Summed directly, since subtracting from the squared length would cancel for a distant mass.
    for (int axis = 0; axis < 3; ++axis) term[axis][axis] = squares[(axis + 1) % 3] + squares[(axis + 2) % 3];
    return term;
}

namespace {

void work_out_mass(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    adapter::MassProperties& mass = body.mass;
    mass.mass = body.settings.mass;
    if (!body.automatic_center && !body.automatic_inertia) return;

    const adapter::Solid solid = solid_of_body(state, index);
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
}

}  // namespace

const adapter::MassProperties& mass_properties(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    const std::atomic_ref stale(body.mass_stale);
    const std::atomic_ref read_at(body.mass_read_at);
    const auto is_current = [&] {
        if (stale.load(std::memory_order_acquire)) return false;
        const std::uint32_t stamp = read_at.load(std::memory_order_acquire);
        return stamp == 0 || stamp == state.hierarchy.edit_stamp;
    };
    if (is_current()) return body.mass;

    const std::scoped_lock lock(state.query_gate.mass_mutex);
    if (is_current()) return body.mass;
    work_out_mass(state, index);
    read_at.store(state.hierarchy.edit_stamp, std::memory_order_release);
    stale.store(false, std::memory_order_release);
    return body.mass;
}

}  // namespace sabot::detail
