#include "ik/carried_bodies.h"

#include <algorithm>
#include <unordered_set>

#include "articulations/articulations.h"
#include "joints/upkeep.h"
#include "reflection/validation.h"

namespace sabot::detail {

CarriedBodies::CarriedBodies(WorldState& state, std::vector<Index> carriers, Index base)
    : state_(state), carriers_(std::move(carriers)) {
    std::unordered_set<Index> seen(carriers_.begin(), carriers_.end());
    seen.insert(base);
    for (std::size_t i = 0; i < carriers_.size(); ++i) items_.push_back({carriers_[i], i, {}});

    const Joints& joints = state.joints;
    for (std::size_t next = 0; next < items_.size(); ++next) {
        const Item holder = items_[next];
        if (holder.body >= joints.connected_to.size()) continue;
        joints.connected_to[holder.body].for_each(joints.records, [&](Index index) {
            const JointRecord& joint = joints.records[index];
            const bool is_loose = state.attachments[index_in(joint.id)].type == ComponentType::SpringJoint;
            if (is_loose || is_link(state, joint.body) || !seen.insert(joint.body).second) return;
            const core::Pose carrier = coming_pose(state, carriers_[holder.carrier]);
            items_.push_back({joint.body, holder.carrier, inverse(carrier) * coming_pose(state, joint.body)});
        });
    }
    std::ranges::stable_sort(items_, {}, [&](const Item& item) {
        return state.hierarchy.frame(state.bodies[item.body].object).depth;
    });
}

std::vector<Transform> CarriedBodies::transforms() const {
    std::vector<Transform> all;
    for (const Item& item : items_) all.push_back(Access::transform(state_, state_.bodies[item.body].object));
    return all;
}

void CarriedBodies::move(const std::vector<core::Pose>& poses) const {
    for (const Item& item : items_) {
        if (is_link(state_, item.body)) continue;
        const Rigidbody body = Access::rigidbody(state_, item.body);
        const core::Pose pose = poses[item.carrier] * item.on_carrier;
        body.transform().set_position(
            core::clamped(pose.position, core::splat(-max_position), core::splat(max_position)));
        body.transform().set_rotation(pose.rotation);
        body.set_linear_velocity({});
        body.set_angular_velocity({});
    }
}

}  // namespace sabot::detail
