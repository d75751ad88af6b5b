#include "snapshots/audit/record_audit.h"

namespace sabot::detail {

void RecordAudit::audit_attachments() {
    constexpr const char* part = "components";
    const LiveIds attachments = live_ids(world_.attachments, part);
    ListAudit<AttachmentRecord, &AttachmentRecord::on_object> lists(world_.attachments, attachments,
                                                                    &AttachmentRecord::object, part);
    for (const Index object : objects_) lists.follow(world_.hierarchy[object].attachments, object);
    lists.require_all_listed();

    Claims forces(live_ids(world_.constant_forces, part), part);
    Claims filters(live_ids(world_.mesh_filters, part), part);
    Claims soft_bodies(soft_bodies_, part);
    Claims joints(joints_, part);
    for (const Index index : attachments) {
        const auto [type, object, record, links] = world_.attachments[index];
        const Index own_body = world_.hierarchy[object].has_body ? world_.hierarchy[object].body : none;
        if (type == ComponentType::ConstantForce) {
            forces.claim(record);
            const ConstantForceRecord& force = world_.constant_forces[record];
            audit_settings(force.settings);
            require(force.object == object && force.body == own_body, part);
        } else if (type == ComponentType::MeshFilter) {
            filters.claim(record);
        } else if (type == ComponentType::SoftBody) {
            soft_bodies.claim(record);
            require(world_.soft_bodies.records[record].object == object, part);
        } else if (!Joint::includes(type)) {
            require(type > ComponentType::MeshFilter &&
                        static_cast<int>(type) < reflection::component_type_count(),
                    part);
        } else {
            joints.claim(record);
            const JointRecord& joint = world_.joints.records[record];
            const std::size_t kind = static_cast<std::size_t>(ComponentType::FixedJoint) + joint.own.kind();
            require(type == static_cast<ComponentType>(kind) && own_body != none && joint.body == own_body &&
                        joint.id == world_.attachments.id(index),
                    part);
        }
    }
    for (const Claims* claims : {&forces, &filters, &soft_bodies, &joints}) claims->require_all_claimed();
}

void RecordAudit::audit_joints() {
    constexpr const char* part = "joints";
    const Joints& joints = world_.joints;
    ListAudit<JointRecord, &JointRecord::on_connected> lists(joints.records, joints_, &JointRecord::connected,
                                                             part);
    for (Index body = 0; body < joints.connected_to.size(); ++body)
        lists.follow(joints.connected_to[body], body);
    lists.require_all_owned_listed();

    for (const Index index : joints_) {
        const JointRecord& joint = joints.records[index];
        audit_settings(joint);
        require(is_placed(
                    std::array{joint.anchor, joint.connected_anchor, joint.offset, joint.connected_offset}) &&
                    is_sound(joint.rest_rotation) && joint.connected != joint.body &&
                    (joint.connected == none || bodies_.has(joint.connected)),
                part);
        if (joint.simulated == none) continue;
        simulated_joints_.claim(joint.simulated);
        const auto [owner, bodies] = *simulated_.joints[joint.simulated];
        require(owner == joint.id && std::ranges::is_permutation(
                                         bodies, std::array{id_of(joint.body), id_of(joint.connected)}),
                part);
    }
}

void RecordAudit::audit_soft_bodies() {
    constexpr const char* part = "soft bodies";
    Claims listed(soft_bodies_, part);
    for (const Index index : world_.soft_bodies.order) {
        listed.claim(index);
        const auto& [settings, object, pins, motion] = world_.soft_bodies.records[index];
        audit_settings(settings);
        const adapter::SoftTopology topology(settings.mesh);
        const bool is_solid =
            settings.pressure > 0 || settings.volume_stiffness > 0 || settings.shape_stiffness > 0;
        require(!is_solid || settings.mesh.empty() || topology.is_closed(), part);
        require(is_sound(motion) && motion.velocities.size() == motion.positions.size() &&
                    (motion.positions.empty() || motion.positions.size() == topology.rest_positions.size()),
                part);
        for (const PinRecord& pin : pins) {
            const auto vertex = static_cast<std::size_t>(pin.vertex);
            require(vertex < topology.node_of_vertex.size() && pin.node == topology.node_of_vertex[vertex] &&
                        is_sound(pin.point),
                    part);
        }
        require(std::ranges::adjacent_find(pins, std::greater_equal(), &PinRecord::node) == pins.end(), part);
    }
    listed.require_all_claimed();
    for (const adapter::SoftCoupling& coupling : world_.soft_bodies.couplings)
        require(coupling.body < simulated_.bodies.size(), part);
}

}  // namespace sabot::detail
