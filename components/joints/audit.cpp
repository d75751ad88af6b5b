#include "objects/audit.h"
#include "joints/rules.h"

namespace sabot::detail {
namespace {

#define SABOT_AUDIT_JOINT(Name, TABLE) \
    void audit_own_properties([[maybe_unused]] const SettingsOf<Name>& given) { TABLE(SABOT_AUDIT_ROW) }
SABOT_JOINT_CLASSES(SABOT_AUDIT_JOINT)

void audit_joint_properties(const JointRecord& joint) {
    const SharedJointSettings& given = joint.shared;
    SABOT_JOINT_STORED(SABOT_AUDIT_ROW)
    std::visit([](const auto& own) { audit_own_properties(own); }, joint.own.unpacked());
    check_joint(joint.own.unpacked(), checked(Rules<Joint>::axis, joint.axis));
}

}  // namespace

void audit_joints(Audit& audit) {
    const Subsystems& world = audit.world;
    constexpr const char* part = "joints";
    const Joints& joints = world.joints;
    const LiveIds live = live_ids(world.joints.records, part);
    require(live.covers(joints.queued), part);
    claim_attached(audit, Joint::includes, live, part, [&](Index index) {
        const AttachmentRecord& attachment = world.attachments[index];
        const ObjectRecord& object = world.hierarchy[attachment.object];
        const JointRecord& joint = joints.records[attachment.record];
        const std::size_t kind = static_cast<std::size_t>(ComponentType::FixedJoint) + joint.own.kind();
        require(attachment.type == static_cast<ComponentType>(kind) && object.has_body &&
                    joint.body == object.body && joint.id == world.attachments.id(index),
                part);
    });

    ListAudit lists(joints.records, live, &JointRecord::connected, part);
    for (Index body = 0; body < joints.connected_to.size(); ++body)
        lists.follow(joints.connected_to[body], body);
    lists.require_all_owned_listed();

    for (const Index index : live) {
        const JointRecord& joint = joints.records[index];
        audit_joint_properties(joint);
        require(is_placed(
                    std::array{joint.anchor, joint.connected_anchor, joint.offset, joint.connected_offset}) &&
                    is_sound(joint.rest_rotation) && joint.connected != joint.body &&
                    (joint.connected == none || audit.bodies.has(joint.connected)),
                part);
        if (joint.simulated == none) continue;
        audit.simulated_joints.claim(joint.simulated);
        const auto [owner, bodies] = *audit.simulated.joints[joint.simulated];
        require(owner == joint.id &&
                    std::ranges::is_permutation(bodies, std::array{simulated_id(world, joint.body),
                                                                   simulated_id(world, joint.connected)}),
                part);
    }
}

}  // namespace sabot::detail
