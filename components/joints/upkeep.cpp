#include "joints/upkeep.h"

#include <algorithm>

#include "bodies/interpolation.h"
#include "joints/definition.h"
#include "joints/joints.h"
#include "objects/attachments.h"
#include "reflection/validation.h"

namespace sabot::detail {
namespace {

Vector3 limited_to(float limit, Vector3 point) {
    return core::clamped(point, core::splat(-limit), core::splat(limit));
}

/// Visits the attachments of the body's object that are joints. `visit` may destroy the one that it is given.
template <class Visit>
void for_own_joints(WorldState& state, Index body, Visit visit) {
    state.hierarchy[state.bodies[body].object].attachments.for_each(state.attachments, [&](Index attachment) {
        if (Joint::includes(state.attachments[attachment].type)) visit(attachment);
    });
}

template <class Visit>
void for_connected_joints(WorldState& state, Index body, Visit visit) {
    if (body < state.joints.connected_to.size())
        state.joints.connected_to[body].for_each(state.joints.records, visit);
}

template <class Visit>
void for_joints_at(WorldState& state, Index body, Visit visit) {
    if (state.joints.records.count() == 0) return;
    for_own_joints(state, body, [&](Index attachment) { visit(state.attachments[attachment].record); });
    for_connected_joints(state, body, visit);
}

Frame frame_of_body(WorldState& state, Index body) {
    if (body == none) return state.hierarchy.frame(none);
    hide_interpolated_poses_above(state, state.bodies[body].object);
    return state.hierarchy.frame(state.bodies[body].object);
}

Vector3 scaled_anchor(WorldState& state, Index body, Vector3 anchor) {
    if (body == none) return anchor;
    return limited_to(max_length, state.hierarchy.frame(state.bodies[body].object).stretched(anchor));
}

void suspend_joint(WorldState& state, Index index) {
    JointRecord& joint = state.joints.records[index];
    if (joint.simulated == none) return;
    state.backend->destroy_joint(std::exchange(joint.simulated, none));
    state.joints.have_history = true;
}

void send_joint(WorldState& state, JointRecord& joint) {
    const adapter::BodyId own = state.bodies[joint.body].simulated;
    const adapter::BodyId other =
        joint.connected == none ? adapter::static_body : state.bodies[joint.connected].simulated;
    if (own == none || other == none) return;
    const adapter::JointDefinition definition = define_joint(joint, own, other);
    if (joint.simulated == none) {
        joint.simulated = state.backend->create_joint(definition);
        state.joints.have_history |= std::exchange(state.joints.last_entered, joint.id) > joint.id;
    } else {
        state.backend->update_joint(joint.simulated, definition);
    }
}

void send_queued_joints(WorldState& state) {
    for (const Index index : state.joints.queued) {
        JointRecord& joint = state.joints.records[index];
        if (std::exchange(joint.queued, false)) send_joint(state, joint);
    }
    state.joints.queued.clear();
}

/// Sends the joints again in the order of their age, which is the one that a scene file gives them.
void forget_joint_history(WorldState& state) {
    Joints& joints = state.joints;
    for (Index index = 0; index < joints.records.end(); ++index) {
        if (joints.records[index].simulated == none) continue;
        suspend_joint(state, index);
        note_joint_edit(state, index);
    }
    std::ranges::sort(joints.queued, {}, [&](Index index) { return joints.records[index].id; });
    send_queued_joints(state);
    joints.have_history = false;
}

}  // namespace

core::Pose coming_pose(WorldState& state, Index index) {
    if (index == none) return {};
    hide_interpolated_poses_above(state, state.bodies[index].object);
    return pose_after_edits(state, index);
}

core::Pose pose_after_edits(WorldState& state, Index index) {
    const BodyRecord& body = state.bodies[index];
    const core::Pose shown = state.hierarchy.frame(body.object).pose;
    if (!body.repositioned || body.simulated == none) return shown;

    const int edits = state.hierarchy[body.object].edits;
    const core::Pose given = state.backend->pose(body.simulated);
    return {(edits & PositionEdit) != 0 ? shown.position : given.position,
            (edits & RotationEdit) != 0 ? shown.rotation : given.rotation};
}

void connect_joint(WorldState& state, Index index, Index body) {
    auto& records = state.joints.records;
    auto& connected_to = state.joints.connected_to;
    suspend_joint(state, index);
    const Index old = std::exchange(records[index].connected, body);
    if (old != none) connected_to[old].remove(records, index);
    if (body == none) return;
    if (body >= connected_to.size()) connected_to.resize(body + std::size_t{1});
    connected_to[body].append(records, index);
}

void take_rest_pose(WorldState& state, Index index) {
    JointRecord& joint = state.joints.records[index];
    const Quaternion rotation = coming_pose(state, joint.body).rotation;
    joint.rest_rotation = normalized(inverse(coming_pose(state, joint.connected).rotation) * rotation);
    if (auto own = joint.own.of<ConfigurableJoint>()) {
        own->rest_world_rotation = normalized(rotation);
        joint.own = OwnJointSettings(*own);
    }
    place_connected_anchor(state, index);
}

void place_connected_anchor(WorldState& state, Index index) {
    JointRecord& joint = state.joints.records[index];
    if (joint.automatic_anchor) {
        const core::Pose own = coming_pose(state, joint.body);
        Frame other = frame_of_body(state, joint.connected);
        other.pose = coming_pose(state, joint.connected);
        const Vector3 point = own * scaled_anchor(state, joint.body, joint.anchor);
        joint.connected_anchor = limited_to(max_position, other.to_local(point));
    }
    scale_anchors(state, index);
}

void scale_anchors(WorldState& state, Index index) {
    JointRecord& joint = state.joints.records[index];
    joint.offset = scaled_anchor(state, joint.body, joint.anchor);
    joint.connected_offset = scaled_anchor(state, joint.connected, joint.connected_anchor);
    note_joint_edit(state, index);
}

void note_joint_edit(WorldState& state, Index index) {
    if (!std::exchange(state.joints.records[index].queued, true)) state.joints.queued.push_back(index);
    state.query_gate.note(QueryGate::ComponentEdits);
}

void restart_joint(WorldState& state, Index index) {
    suspend_joint(state, index);
    note_joint_edit(state, index);
}

void refresh_joint(WorldState& state, Index index) {
    JointRecord& joint = state.joints.records[index];
    const bool active = state.hierarchy[state.bodies[joint.body].object].active_in_hierarchy;
    if (!std::exchange(joint.active, active) && active) take_rest_pose(state, index);
}

void release_joint(WorldState& state, Index index) {
    connect_joint(state, index, none);
    state.joints.records.remove(index);
}

void note_joints_of_body(WorldState& state, Index body) {
    for_joints_at(state, body, [&](Index joint) { scale_anchors(state, joint); });
}

void suspend_joints_of_body(WorldState& state, Index body) {
    for_joints_at(state, body, [&](Index joint) { suspend_joint(state, joint); });
}

void release_joints_of_body(WorldState& state, Index body) {
    if (state.joints.records.count() == 0) return;
    for_own_joints(state, body, [&](Index attachment) { destroy_attachment(state, attachment); });
    for_connected_joints(state, body, [&](Index index) {
        JointRecord& joint = state.joints.records[index];
        const core::Pose pose = coming_pose(state, body);
        joint.connected_anchor = limited_to(max_position, pose * joint.connected_offset);
        joint.connected_offset = joint.connected_anchor;
        joint.rest_rotation = normalized(pose.rotation * joint.rest_rotation);
        connect_joint(state, index, none);
        note_joint_edit(state, index);
    });
}

void send_joint_edits(WorldState& state) {
    send_queued_joints(state);
    if (state.clock.step_count == 0 && state.joints.have_history) forget_joint_history(state);
}

void shift_joints(WorldState& state, Vector3 origin) {
    for (Index index = 0; index < state.joints.records.end(); ++index) {
        JointRecord& joint = state.joints.records[index];
        if (joint.body != none && joint.connected == none)
            joint.connected_offset = joint.connected_anchor -= origin;
    }
}

void note_broken_joints(WorldState& state) {
    for (const adapter::BrokenJoint& joint : state.backend->broken_joints())
        state.joints.broken.push_back(joint.owner);
    std::ranges::sort(state.joints.broken);
}

void destroy_broken_joints(WorldState& state) {
    for (const Id joint : state.joints.broken) {
        if (state.attachments.holds(joint) && Joint::includes(state.attachments[index_in(joint)].type))
            destroy_attachment(state, index_in(joint));
    }
    state.joints.broken.clear();
}

}  // namespace sabot::detail
