#include "simd/state/audit.h"

namespace sabot::adapter::simd {

void StateAudit::audit_shapes() {
    constexpr const char* part = "shapes";
    std::size_t listed = 0;
    for (const BodyId id : bodies_) {
        listed += audit_list(state_.bodies[id].first_shape, part, [&](ShapeId shape) {
            const bool belongs = shapes_.has(shape) && state_.shapes[shape].definition.body == id;
            return belongs ? &state_.mounts[shape].in_body : nullptr;
        });
    }
    require(listed == shapes_.size(), part);

    std::uint32_t stay_listeners = 0;
    for (ShapeId id = 0; id < state_.shapes.extent(); ++id) {
        PlacedShape& placed = state_.placed_shapes[id];
        if (!shapes_.has(id)) {
            placed = {};
            state_.shape_reports[id] = 0;
            continue;
        }
        const core::Pose pose{placed.position, placed.rotation};
        const Mount& mount = state_.mounts[id];
        require(state_.shapes[id].alive && is_usable(state_.shapes[id].definition) &&
                    is_sound(pose, core::farthest_stored_position) && is_sound(mount) &&
                    is_sound(mount.pose, core::farthest_stored_position),
                part);
        placed = place(state_.shapes[id].definition, pose);
        const Bounds& room = mount.roomy_bounds;
        require(is_sound(bounds_of(placed), 2 * core::farthest_stored_position) &&
                    core::lesser(room.min, room.max) == room.min,
                part);
        stay_listeners += (state_.shape_reports[id] & ReportCollisionStay) != 0 ? 1 : 0;
    }
    require(stay_listeners == state_.stay_listener_count, part);
}

}  // namespace sabot::adapter::simd
