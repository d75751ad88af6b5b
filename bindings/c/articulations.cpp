#include "handles.h"
#include "sabot/articulation_array.h"

using namespace sabot;
using namespace sabot::c;

sabot_status sabot_articulation_get(sabot_handle world, sabot_id link, int32_t list, float* values,
                                    int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const ArticulationBody body = SABOT_COMPONENT(ArticulationBody, host, link);
        const Output output(values, capacity, count);
        output.copy(list == SABOT_DENSE_JACOBIAN
                        ? body.get_dense_jacobian().elements
                        : get_joint_values(body, enum_of<JointQuantity>(list, "list")));
    });
}

sabot_status sabot_articulation_set(sabot_handle world, sabot_id link, int32_t list, const float* values,
                                    int32_t count) {
    return with_world(world, [&](HostedWorld& host) {
        set_joint_values(SABOT_COMPONENT(ArticulationBody, host, link), enum_of<JointQuantity>(list, "list"),
                         SABOT_ITEMS(values, count));
    });
}

sabot_status sabot_articulation_links(sabot_handle world, sabot_id link, sabot_id* links, int32_t capacity,
                                      int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        Output(links, capacity, count)
            .convert(SABOT_COMPONENT(ArticulationBody, host, link).links(), std::mem_fn(&Handle::id));
    });
}

sabot_status sabot_articulation_dof_starts(sabot_handle world, sabot_id link, int32_t* starts,
                                           int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        Output(starts, capacity, count)
            .copy(SABOT_COMPONENT(ArticulationBody, host, link).get_dof_start_indices());
    });
}

sabot_status sabot_articulation_forces_for(sabot_handle world, sabot_id link,
                                           const sabot_vector3* acceleration, sabot_vector3* forces) {
    return with_world(world, [&](HostedWorld& host) {
        const ArticulationBody body = SABOT_COMPONENT(ArticulationBody, host, link);
        SABOT_REQUIRED(forces) = to_c(body.get_joint_forces_for_acceleration(SABOT_IN(acceleration)));
    });
}

sabot_status sabot_articulation_teleport(sabot_handle world, sabot_id root, const sabot_pose* pose) {
    return with_world(world, [&](HostedWorld& host) {
        const auto& [position, rotation] = SABOT_REQUIRED(pose);
        SABOT_COMPONENT(ArticulationBody, host, root).teleport_root(from_c(position), from_c(rotation));
    });
}
