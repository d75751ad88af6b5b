#include "articulations/upkeep.h"

#include "articulations/records.h"
#include "bodies/interpolation.h"
#include "state/upcalls.h"

namespace sabot::detail {
namespace {

OpenLink link_of_body(WorldState& state, Index body) {
    return {state, state.links.records[state.bodies[body].link]};
}

bool is_fresh(const OpenLink& link) { return link.record.first_step == link.state.clock.step_count; }

Frame frame_of_link(WorldState& state, Index body) {
    hide_interpolated_poses_above(state, state.bodies[body].object);
    return state.hierarchy.frame(state.bodies[body].object);
}

Vector3 within_reach(Vector3 point) {
    return core::clamped(point, core::splat(-max_length), core::splat(max_length));
}

core::Pose joint_pose_of(const OpenLink& link) {
    return define_link_joint(link.record.settings).pose_at(joint_state_of(link).position);
}

/// On world axes. It is summed from local positions, so it is as exact far from the origin as near it.
Vector3 offset_from(Hierarchy& hierarchy, Index ancestor, Index object) {
    Vector3 offset;
    for (Index at = object; at != ancestor && at != none; at = hierarchy[at].parent) {
        const Frame parent = hierarchy.frame(hierarchy[at].parent);
        offset += parent.pose.rotation * parent.stretched(hierarchy[at].local.position);
    }
    return offset;
}

/// Whether a local position may be out by this much for having been worked out from world ones.
bool is_rounding(Hierarchy& hierarchy, Index object, float error) {
    constexpr float rounding = 1e-6F;

    for (Index at = object; at != none; at = hierarchy[at].parent) {
        if (error <= rounding * (10 + magnitude(hierarchy.frame(at).pose.position))) return true;
    }
    return false;
}

/// With `BeyondRounding`, an anchor that nearly matches stays, so that a saved scene loads as it was.
enum class Matching : std::uint8_t { Off, BeyondRounding, Exact };

Matching matching_if(bool matches) { return matches ? Matching::BeyondRounding : Matching::Off; }

void match_parent_anchor(const OpenLink& link, const Frame& own, Frame parent, Matching matching) {
    constexpr float rounding_of_turns = 1e-5F;

    LinkRecord& record = link.record;
    Hierarchy& hierarchy = link.state.hierarchy;
    const Index object = link.body().object;
    parent.pose.position = {};
    const core::Pose pose{offset_from(hierarchy, link.state.bodies[link.body().outer].object, object),
                          own.pose.rotation};
    const core::Pose anchor = pose * anchors_of(record)[1] * inverse(joint_pose_of(link));
    const float error = distance(parent.to_world(record.parent_anchor.position), anchor.position);
    const float arms = magnitude(anchor.position) + distance(anchor.position, pose.position);
    if (matching == Matching::Exact || !is_rounding(hierarchy, object, error - rounding_of_turns * arms))
        record.parent_anchor.position = within_reach(parent.to_local(anchor.position));
    const Quaternion rotation = normalized(inverse(parent.pose.rotation) * anchor.rotation);
    const Quaternion turn = inverse(record.parent_anchor.rotation) * rotation;
    if (magnitude({turn.x, turn.y, turn.z}) > rounding_of_turns) record.parent_anchor.rotation = rotation;
}

void scale_link_anchors(const OpenLink& link, Matching matching) {
    LinkRecord& record = link.record;
    const Frame own = frame_of_link(link.state, record.body);
    record.offsets[1] = within_reach(own.stretched(record.settings.anchor_position));
    if (link.body().outer != none) {
        const Frame parent = frame_of_link(link.state, link.body().outer);
        if (matching != Matching::Off) match_parent_anchor(link, own, parent, matching);
        record.offsets[0] = within_reach(parent.stretched(record.parent_anchor.position));
    }
    note_link_edit(link.state, record.body);
}

void take_apart(WorldState& state, adapter::ArticulationId id) {
    if (id == none) return;
    for (const Index index : state.links.members[id]) {
        LinkRecord& record = state.links.records[index];
        if (record.place > 0) record.joint_state = state.backend->articulation(id).links[record.place].state;
        record.articulation = none;
        if (!std::exchange(record.queued, true)) state.links.queued.push_back(index);
    }
    state.links.members[id].clear();
    state.backend->destroy_articulation(id);
}

adapter::Link define_link(const OpenLink& link) {
    if (!link.is_root()) {
        return {link.body().simulated, link_of_body(link.state, link.body().outer).record.place,
                anchors_of(link.record), define_link_joint(link.record.settings), link.record.joint_state};
    }
    // A new root keeps its joint's state, for a parent that may yet be added.
    if (!is_fresh(link)) link.record.joint_state = {};
    return {link.body().simulated};
}

void assemble(WorldState& state, Index body) {
    std::vector<Index> members = links_with(state, body);
    for (const Index index : members) take_apart(state, state.links.records[index].articulation);

    const OpenLink root{state, state.links.records[members[0]]};
    adapter::Articulation articulation{.links = {},
                                       .immovable = root.record.settings.immovable,
                                       .root_pose = state.backend->pose(root.body().simulated),
                                       .root_velocity = state.backend->velocity(root.body().simulated),
                                       .self_collision = root.record.settings.self_collision};
    for (const Index index : members) {
        state.links.records[index].place = static_cast<Index>(articulation.links.size());
        articulation.links.push_back(define_link({state, state.links.records[index]}));
    }
    for (const Index index : members)
        define_couplings(state, state.links.records[index].body, articulation.couplings);
    const adapter::ArticulationId id = state.backend->create_articulation(std::move(articulation));
    for (const Index index : members) {
        state.links.records[index].articulation = id;
        state.links.records[index].queued = false;
    }
    if (id >= state.links.members.size()) state.links.members.resize(id + std::size_t{1});
    state.links.members[id] = std::move(members);
    if (state.hierarchy.edited.empty()) return write_back_inner_bodies(state, root.record.body);
    // Transform edits that have not been sent must not be overwritten. This has it assembled again after
    // them.
    note_transform_edit(state, root.body().object, ShapeEdit);
}

}  // namespace

OpenLink open_link(const ArticulationBody& handle) {
    const Resolved self = Access::resolve(handle);
    return {self.state, self.state.links.records[self.attachment().record]};
}

OpenLink open_settled_link(const ArticulationBody& handle) {
    const OpenLink link = open_link(handle);
    send_transform_edits(link.state);
    send_component_edits(link.state);
    return link;
}

std::optional<ArticulationBody> link_handle(const WorldState& state, Index body) {
    if (!is_link(state, body)) return std::nullopt;
    const Id id = state.links.records[state.bodies[body].link].id;
    return Access::component(state, id, ComponentType::ArticulationBody).as<ArticulationBody>();
}

Rigidbody body_of(const ArticulationBody& link) {
    const auto [state, record] = open_link(link);
    return Access::rigidbody(state, record.body);
}

Index root_of(const WorldState& state, Index body) {
    while (is_link(state, state.bodies[body].outer)) body = state.bodies[body].outer;
    return body;
}

std::vector<Index> links_with(const WorldState& state, Index body) {
    const bool active = state.bodies[body].simulated != none;
    std::vector<Index> links;
    state.hierarchy.walk(state.bodies[root_of(state, body)].object, [&](Index at) {
        const ObjectRecord& object = state.hierarchy[at];
        if (active && !object.active_in_hierarchy) return false;
        if (!object.has_body) return true;
        if (is_link(state, object.body)) links.push_back(state.bodies[object.body].link);
        return is_link(state, object.body);
    });
    return links;
}

const adapter::JointState& joint_state_of(const OpenLink& link) {
    const LinkRecord& record = link.record;
    if (record.articulation == none || record.place == 0) return record.joint_state;
    return link.state.backend->articulation(record.articulation).links[record.place].state;
}

void place_anchors(const OpenLink& link) { scale_link_anchors(link, matching_if(link.record.match_anchors)); }

void place_first_anchors(const OpenLink& link) {
    scale_link_anchors(link, link.record.match_anchors ? Matching::Exact : Matching::Off);
}

void show_joint_position(const OpenLink& link) {
    if (link.is_root()) return;
    const auto [parent_anchor, anchor] = anchors_of(link.record);
    core::Pose pose = frame_of_link(link.state, link.body().outer).pose * parent_anchor *
                      joint_pose_of(link) * inverse(anchor);
    pose.rotation = normalized(pose.rotation);
    link.state.hierarchy.set_world_pose(link.body().object, pose);
    note_transform_edit(link.state, link.body().object, PositionEdit | RotationEdit);
}

void move_articulation(const OpenLink& link, core::FunctionRef<void(adapter::Articulation&)> edit) {
    WorldState& state = link.state;
    const Index root = root_of(state, link.record.body);
    const adapter::BodyId simulated = state.bodies[root].simulated;
    const core::Pose old_pose = state.backend->pose(simulated);
    state.backend->move_articulation(link.record.articulation, edit);
    if (state.backend->pose(simulated) != old_pose)
        state.hierarchy.set_world_pose(state.bodies[root].object, state.backend->pose(simulated));
    write_back_inner_bodies(state, root);
    state.colliders.have_history = true;
}

void change_link_settings(const OpenLink& link, const LinkSettings& settings) {
    LinkRecord& record = link.record;
    const LinkSettings old = std::exchange(record.settings, settings);
    const adapter::LinkJoint joint = define_link_joint(settings);
    const adapter::LinkJoint old_joint = define_link_joint(old);
    const bool same_freedoms = joint.slides == old_joint.slides &&
                               std::ranges::equal(joint.axes, old_joint.axes, {}, &adapter::LinkAxis::moves,
                                                  &adapter::LinkAxis::moves);
    if (!same_freedoms || settings.immovable != old.immovable ||
        settings.self_collision != old.self_collision)
        note_link_edit(link.state, record.body);
    if (!same_freedoms) record.joint_state = {};
    if (!same_freedoms || settings.anchor_position != old.anchor_position ||
        settings.anchor_rotation != old.anchor_rotation)
        place_anchors(link);
    if (record.articulation != none && record.place > 0)
        link.state.backend->set_link_joint(record.articulation, record.place, joint);
}

void release_link(WorldState& state, Index index) {
    const Index body = state.links.records[index].body;
    note_link_edit(state, body);
    state.bodies[body].link = none;
    state.links.records.remove(index);
}

void note_link_entered(WorldState& state, Index body) {
    const OpenLink link = link_of_body(state, body);
    link.record.first_step = state.clock.step_count;
    place_anchors(link);
}

void note_link_edit(WorldState& state, Index body) {
    LinkRecord& record = link_of_body(state, body).record;
    take_apart(state, record.articulation);
    if (!std::exchange(record.queued, true)) state.links.queued.push_back(state.bodies[body].link);
    state.query_gate.note(QueryGate::ComponentEdits);
}

void note_link_parent(WorldState& state, Index body) { place_anchors(link_of_body(state, body)); }

/// Once a link has been through a step, only its joint moves it.
void follow_link_transform(WorldState& state, Index body) {
    const OpenLink link = link_of_body(state, body);
    scale_link_anchors(link, matching_if(link.record.match_anchors && is_fresh(link)));
}

void send_link_edits(WorldState& state) {
    // The list grows on the way.
    for (std::size_t next = 0; next < state.links.queued.size();) {
        const OpenLink link{state, state.links.records[state.links.queued[next++]]};
        // If the back end refuses, the link stays queued.
        if (link.record.queued && link.is_active()) assemble(state, link.record.body);
        link.record.queued = false;
    }
    state.links.queued.clear();
}

}  // namespace sabot::detail
