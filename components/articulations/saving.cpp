#include "bodies/saving.h"
#include "articulations/upkeep.h"

namespace sabot::detail {
namespace {

constexpr std::array<std::string_view, 8> posed_properties{"parent_anchor_position", "parent_anchor_rotation",
                                                           "match_anchors",          "joint_position",
                                                           "joint_velocity",         "joint_force",
                                                           "linear_velocity",        "angular_velocity"};

OpenLink link_in(const Component& component) { return open_link(*component.as<ArticulationBody>()); }
Rigidbody body_in(const OpenLink& link) { return Access::rigidbody(link.state, link.record.body); }
bool heads_articulation(const LinkRecord& record) { return record.articulation != none && record.place == 0; }

bool is_derived_for_link(const Component& component, std::string_view name) {
    const OpenLink link = link_in(component);
    if (name == "linear_velocity" || name == "angular_velocity") return !link.is_root();
    if (name.starts_with("parent_anchor") || name == "match_anchors")
        return link.is_root() && link.record.match_anchors;
    return rigidbody_saving.is_derived(body_in(link), name);
}

void save_link(const Component& component, core::Table& table) {
    const OpenLink link = link_in(component);
    const LinkRecord& record = link.record;
    rigidbody_saving.save(body_in(link), table);
    table.put("parent_anchor", record.parent_anchor);
    table.put("match_anchors", record.match_anchors);
    table.put("parent_offset", record.offsets[0]);
    table.put("offset", record.offsets[1]);
    table.put("assembled", record.articulation != none);
    table.put("fresh", record.first_step == link.state.clock.step_count);

    const adapter::JointState& joint = joint_state_of(link);
    table.put("position_by_axis", joint.position);
    table.put("velocity_by_axis", joint.velocity);
    table.put("force_by_axis", joint.force);
    table.put("acceleration_by_axis", joint.acceleration);
    table.put("drive_force_by_axis", joint.drive_force);
    table.put("reaction_force", joint.reaction.force);
    table.put("reaction_torque", joint.reaction.torque);
    if (!heads_articulation(record)) return;

    const auto [linear, angular] = link.state.backend->articulation(record.articulation).root_acceleration;
    table.put("root_acceleration", linear);
    table.put("root_angular_acceleration", angular);
}

void load_link(const Component& component, const core::Row& row) {
    const OpenLink link = link_in(component);
    LinkRecord& record = link.record;
    note_link_edit(link.state, record.body);
    rigidbody_saving.load(body_in(link), row);
    record.parent_anchor = row.get<core::Pose>("parent_anchor", max_position);
    record.match_anchors = row.flag("match_anchors");
    record.offsets = {row.get<Vector3>("parent_offset", max_length), row.get<Vector3>("offset", max_length)};
    record.first_step = link.state.clock.step_count - (row.flag("fresh") ? 0 : 1);

    adapter::JointState& joint = record.joint_state;
    joint = {};
    row.read("position_by_axis", joint.position, core::farthest_stored_position);
    row.read("velocity_by_axis", joint.velocity);
    row.read("force_by_axis", joint.force);
    row.read_measured("acceleration_by_axis", joint.acceleration);
    row.read_measured("drive_force_by_axis", joint.drive_force);
    row.read_measured("reaction_force", joint.reaction.force);
    row.read_measured("reaction_torque", joint.reaction.torque);
}

void resume_link(const Component& component, const core::Row& row, adapter::Handover& handover) {
    const OpenLink link = link_in(component);
    if (link.is_active() && !row.flag("assembled")) {
        // Its joint is not to place it until edits are next sent.
        note_link_edit(link.state, link.record.body);
        rigidbody_saving.load(body_in(link), row);
    }
    rigidbody_saving.resume(body_in(link), row, handover);
    if (!heads_articulation(link.record)) return;
    adapter::Velocity acceleration;
    row.read_measured("root_acceleration", acceleration.linear);
    row.read_measured("root_angular_acceleration", acceleration.angular);
    handover.roots.push_back({link.record.articulation, acceleration});
}

}  // namespace

constexpr Saving link_saving{is_derived_for_link, posed_properties, save_link, load_link, resume_link};

}  // namespace sabot::detail
