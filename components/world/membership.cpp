#include "world/membership.h"

#include "articulations/articulations.h"
#include "bodies/interpolation.h"
#include "bodies/upkeep.h"
#include "colliders/shapes.h"
#include "colliders/upkeep.h"
#include "joints/joints.h"
#include "objects/attachments.h"
#include "objects/search.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "world/sync.h"

namespace sabot::detail {
namespace {

void enter_simulation(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    if (body.simulated != none) return;
    hide_interpolated_poses_above(state, body.object);
    set_interpolation(state, index, body.settings.interpolation);
    body.simulated =
        state.backend->create_body(state.hierarchy.frame(body.object).pose, parameters_of(body), body.object);
    state.backend->set_velocity(body.simulated, std::exchange(body.starting_velocity, {}));
    note_mass_edit(state, index);
    note_joints_of_body(state, index);
    if (body.link != none) note_link_entered(state, index);
}

void leave_simulation(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    if (body.simulated == none) return;
    if (body.link != none) note_link_edit(state, index);
    set_interpolation(state, index, RigidbodyInterpolation::None);
    body.colliders.for_each(state.colliders, [&](Index collider) { remove_shape(state, collider); });
    suspend_joints_of_body(state, index);
    state.backend->destroy_body(std::exchange(body.simulated, none));
}

/// A body that leaves before the next step would otherwise lose a teleport. A later Transform edit wins.
void show_pending_pose(WorldState& state, BodyRecord& body) {
    state.hierarchy.catch_up();
    hide_interpolated_poses_above(state, body.object);
    if (!std::exchange(body.repositioned, false)) return;
    const int edits = state.hierarchy[body.object].edits;
    const core::Pose shown = state.hierarchy.frame(body.object).pose;
    core::Pose pose = state.backend->pose(body.simulated);
    if ((edits & PositionEdit) != 0) pose.position = shown.position;
    if ((edits & RotationEdit) != 0) pose.rotation = shown.rotation;
    state.hierarchy.set_world_pose(body.object, pose);
    note_transform_edit(state, body.object, PositionEdit | RotationEdit);
}

void set_outer(WorldState& state, Index index, Index outer) {
    const Index old = std::exchange(state.bodies[index].outer, outer);
    if (old == outer) return;
    state.hierarchy.catch_up();
    state.loop.has_nested_bodies.reset();
    if (old != none) state.bodies[old].inner.remove(state.bodies, index);
    if (outer != none) state.bodies[outer].inner.append(state.bodies, index);
    if (is_link(state, index)) note_link_parent(state, index);
}

void release_body(WorldState& state, Index body) {
    set_outer(state, body, none);
    state.bodies.remove(body);
}

}  // namespace

void refresh_membership(WorldState& state, Index top) {
    state.hierarchy.walk(top, [&](Index at) {
        ObjectRecord& object = state.hierarchy[at];
        const ObjectRecord* parent = object.parent == none ? nullptr : &state.hierarchy[object.parent];
        const Index outer = parent == nullptr ? none : parent->body;
        const Index body = object.has_body ? object.body : outer;
        const bool active = object.active && (parent == nullptr || parent->active_in_hierarchy);

        if (object.has_body) set_outer(state, body, outer);
        if (at != top && body == object.body && active == object.active_in_hierarchy) return false;

        object.body = body;
        object.active_in_hierarchy = active;
        if (object.has_body && active) {
            enter_simulation(state, body);
        } else if (object.has_body) {
            show_pending_pose(state, state.bodies[body]);
            leave_simulation(state, body);
        }
        object.colliders.for_each(state.colliders, [&](Index collider) {
            set_owner(state, collider, body);
            note_collider_edit(state, collider);
        });
        refresh_attachments(state, at);
        return true;
    });
}

void require_room_for_body(const WorldState& state, Index object, bool kinematic) {
    if (state.hierarchy[object].has_body) {
        const char* const body =
            is_link(state, state.hierarchy[object].body) ? "an ArticulationBody" : "a Rigidbody";
        throw InvalidOperationError("'" + path_of(state, object) + "' already has " + body + ".");
    }
    if (!kinematic) require_convex_below(state, object);
}

Index add_body(WorldState& state, Index object, const BodySettings& settings) {
    require_room_for_body(state, object, settings.is_kinematic);
    state.hierarchy.catch_up();

    BodyRecord record;
    record.settings = settings;
    record.object = object;
    const Index index = state.bodies.add(record, state.hierarchy.next_generation());
    note_mass_edit(state, index);
    state.hierarchy[object].has_body = true;
    state.hierarchy[object].body = index;
    state.hierarchy.invalidate(object);
    refresh_membership(state, object);
    return index;
}

void destroy_body(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    if (is_dynamic(state, body.outer)) require_convex_below(state, body.object);

    release_joints_of_body(state, index);
    show_pending_pose(state, body);
    leave_simulation(state, index);
    state.hierarchy[body.object].has_body = false;
    state.hierarchy.invalidate(body.object);
    refresh_membership(state, body.object);
    release_body(state, index);
}

void destroy_object(WorldState& state, Index top, Handlers& removed) {
    // Leaves first, so that each body outlives its colliders and its inner bodies.
    for (Index at = top, above = state.hierarchy[top].parent; at != above;) {
        const ObjectRecord& object = state.hierarchy[at];
        if (!object.children.empty()) {
            at = object.children.first();
            continue;
        }
        object.attachments.for_each(state.attachments,
                                    [&](Index attachment) { destroy_attachment(state, attachment); });
        object.colliders.for_each(state.colliders,
                                  [&](Index collider) { destroy_collider(state, collider); });
        if (object.has_body) {
            release_joints_of_body(state, object.body);
            leave_simulation(state, object.body);
            release_body(state, object.body);
        }
        state.events.listeners.remove_all_of(state.hierarchy.objects.id(at), removed);
        state.hierarchy.names[at] = Name();
        state.hierarchy.remove(std::exchange(at, object.parent));
    }
}

void destroy_doomed(WorldState& state) {
    std::vector<Id>& doomed = state.events.backlog.doomed;
    Handlers removed;
    for (const Id object : doomed) {
        if (state.hierarchy.objects.holds(object)) destroy_object(state, index_in(object), removed);
    }
    doomed.clear();
}

}  // namespace sabot::detail
