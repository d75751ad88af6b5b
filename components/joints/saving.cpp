#include "bodies/saving.h"

#include "joints/definition.h"
#include "joints/upkeep.h"
#include "reflection/validation.h"

namespace sabot::detail {
namespace {

void save_joint(const Component& component, core::Table& table) {
    const Joint handle = *component.as<Joint>();
    const auto [state, index, joint] = open_joint(handle);
    table.put("offset", joint.offset);
    table.put("connected_offset", joint.connected_offset);
    table.put("edited", joint.queued);
    if (std::ranges::binary_search(state.joints.broken, joint.id)) table.put("broken", true);
    if (joint.simulated == none) return;
    table.put("current_force", handle.current_force());
    table.put("current_torque", handle.current_torque());
    table.put("twist", state.backend->joint_twist(joint.simulated));
}

void load_joint(const Component& component, const core::Row& row) {
    const auto [state, index, joint] = open_joint(*component.as<Joint>());
    if (row.flag("broken")) state.joints.broken.push_back(joint.id);
    joint.offset = row.get<Vector3>("offset", max_length);
    joint.connected_offset = row.get<Vector3>("connected_offset", core::farthest_stored_position);
}

void resume_joint(const Component& component, const core::Row& row, adapter::Handover& handover) {
    const auto [state, index, joint] = open_joint(*component.as<Joint>());
    if (joint.simulated == none) return;
    for (const Index body : {joint.body, joint.connected}) {
        if (row.flag("edited") && is_dynamic(state, body)) rouse(state, body);
    }

    adapter::JointLoad load;
    row.read_measured("current_force", load.force);
    row.read_measured("current_torque", load.torque);
    if (!moves_own_object(joint)) load = {Vector3() - load.force, Vector3() - load.torque};
    float twist = state.backend->joint_twist(joint.simulated);
    row.read_measured("twist", twist);
    handover.joints.push_back({joint.simulated, load, twist});
}

}  // namespace

constexpr Saving joint_saving{.save = save_joint, .load = load_joint, .resume = resume_joint};

}  // namespace sabot::detail
