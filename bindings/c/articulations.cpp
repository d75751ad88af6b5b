#include "handles.h"
#include "sabot/articulation_body.h"

using namespace sabot;
using namespace sabot::c;

namespace {

struct JointList {
    std::vector<float> (ArticulationBody::*get)() const;
    void (ArticulationBody::*set)(std::span<const float>) const = nullptr;
};

/// In the order of sabot.h.
constexpr JointList joint_lists[] = {
    {&ArticulationBody::get_joint_positions, &ArticulationBody::set_joint_positions},
    {&ArticulationBody::get_joint_velocities, &ArticulationBody::set_joint_velocities},
    {&ArticulationBody::get_joint_forces, &ArticulationBody::set_joint_forces},
    {&ArticulationBody::get_drive_targets, &ArticulationBody::set_drive_targets},
    {&ArticulationBody::get_drive_target_velocities, &ArticulationBody::set_drive_target_velocities},
    {&ArticulationBody::get_joint_accelerations},
    {&ArticulationBody::get_drive_forces},
    {&ArticulationBody::get_joint_gravity_forces},
    {&ArticulationBody::get_joint_coriolis_centrifugal_forces},
    {&ArticulationBody::get_joint_external_forces},
};

const JointList& joint_list(int32_t list) {
    if (list < 0 || list >= std::ssize(joint_lists)) reject_choice("list", list);
    return joint_lists[list];
}

}  // namespace

sabot_status sabot_articulation_get(sabot_handle world, sabot_id link, int32_t list, float* values,
                                    int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const ArticulationBody body = SABOT_COMPONENT(ArticulationBody, host, link);
        const Output output(values, capacity, count);
        output.copy(list == SABOT_DENSE_JACOBIAN ? body.get_dense_jacobian().elements
                                                 : (body.*joint_list(list).get)());
    });
}

sabot_status sabot_articulation_set(sabot_handle world, sabot_id link, int32_t list, const float* values,
                                    int32_t count) {
    return with_world(world, [&](HostedWorld& host) {
        const auto set = joint_list(list).set;
        if (set == nullptr) reject_choice("list", list);
        (SABOT_COMPONENT(ArticulationBody, host, link).*set)(SABOT_ITEMS(values, count));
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
