#include "handles.h"

using namespace sabot;
using namespace sabot::c;

namespace {

void add_one_force(const auto& body, const sabot_force& force) {
    const Vector3 vector = from_c(force.vector);
    const auto mode = enum_of<ForceMode>(force.mode, "mode");
    switch (force.kind) {
        case SABOT_FORCE:
            return body.add_force(vector, mode);
        case SABOT_TORQUE:
            return body.add_torque(vector, mode);
        case SABOT_RELATIVE_FORCE:
            return body.add_relative_force(vector, mode);
        case SABOT_RELATIVE_TORQUE:
            return body.add_relative_torque(vector, mode);
        case SABOT_FORCE_AT_POSITION:
            return body.add_force_at_position(vector, from_c(force.position), mode);
        default:
            reject_choice("kind", force.kind);
    }
}

void do_action(const auto& target, int32_t action) {
    switch (action) {
        case SABOT_SLEEP:
            return target.sleep();
        case SABOT_WAKE_UP:
            return target.wake_up();
        case SABOT_RESET_CENTER_OF_MASS:
            return target.reset_center_of_mass();
        case SABOT_RESET_INERTIA_TENSOR:
            return target.reset_inertia_tensor();
        default:
            reject_choice("action", action);
    }
}

}  // namespace

sabot_status sabot_add_forces(sabot_handle world, const sabot_force* forces, int32_t count) {
    return with_world(world, [&](HostedWorld& host) {
        for (const sabot_force& force : SABOT_ITEMS(forces, count))
            visit_body(host, force.body, [&](const auto& body) { add_one_force(body, force); });
    });
}

sabot_status sabot_add_explosion_force(sabot_handle world, sabot_id body, float force,
                                       const sabot_vector3* position, float radius, float upwards_modifier,
                                       int32_t mode) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_COMPONENT(Rigidbody, host, body)
            .add_explosion_force(force, SABOT_IN(position), radius, upwards_modifier,
                                 enum_of<ForceMode>(mode, "mode"));
    });
}

sabot_status sabot_body_move(sabot_handle world, sabot_id body, const sabot_vector3* position,
                             const sabot_quaternion* rotation) {
    return with_world(world, [&](HostedWorld& host) {
        const Rigidbody moved = SABOT_COMPONENT(Rigidbody, host, body);
        if (rotation == nullptr) return moved.move_position(SABOT_IN(position));
        if (position == nullptr) return moved.move_rotation(from_c(*rotation));
        moved.move(from_c(*position), from_c(*rotation));
    });
}

sabot_status sabot_body_do(sabot_handle world, sabot_id body, int32_t action) {
    return with_world(world, [&](HostedWorld& host) {
        visit_body(host, body, [&](const auto& target) { do_action(target, action); });
    });
}
