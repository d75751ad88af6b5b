#include "world/sync.h"

#include <algorithm>
#include <atomic>

#include "adapter/character.h"
#include "adapter/device.h"
#include "articulations/articulations.h"
#include "bodies/interpolation.h"
#include "bodies/mass.h"
#include "bodies/upkeep.h"
#include "characters/characters.h"
#include "colliders/shapes.h"
#include "colliders/upkeep.h"
#include "events/event_routes.h"
#include "joints/joints.h"
#include "vehicles/vehicles.h"

namespace sabot::detail {
namespace {

constexpr int pose_edits = PositionEdit | RotationEdit;

void follow_transform(WorldState& state, Index object, int edits) {
    hide_interpolated_poses_above(state, object);
    const core::Pose pose = state.hierarchy.frame(object).pose;
    PoseChange change;
    if ((edits & PositionEdit) != 0) change.position = pose.position;
    if ((edits & RotationEdit) != 0) change.rotation = pose.rotation;
    const Index body = state.hierarchy[object].body;
    if (is_link(state, body)) follow_link_transform(state, body);
    teleport(state, state.bodies[body], change);
}

/// Stops at descendants with edits of their own, which get their turn later.
void send_edits_below(WorldState& state, Index top) {
    const int edits = std::exchange(state.hierarchy[top].edits, 0);
    const int inherited = ((edits & (pose_edits | ScaleEdit)) != 0 ? pose_edits : 0) | (edits & ShapeEdit);
    const bool top_has_body = state.hierarchy[top].has_body;
    const Index top_body = state.hierarchy[top].body;

    state.hierarchy.walk(top, [&](Index at) {
        ObjectRecord& object = state.hierarchy[at];
        if (!object.active_in_hierarchy) return false;
        if (object.edits != 0) {
            object.edits |= inherited;
            return false;
        }
        if (object.has_body) follow_transform(state, at, at == top ? edits : inherited);
        if (object.has_body && (edits & ShapeEdit) != 0) note_joints_of_body(state, object.body);

        const bool moved_with_its_body = top_has_body || object.body != top_body;
        object.colliders.for_each(state.colliders, [&](Index collider) {
            // A CharacterController belongs to no body.
            if (!moved_with_its_body || (edits & ShapeEdit) != 0 || state.colliders[collider].body == none)
                note_collider_edit(state, collider);
        });
        return true;
    });
}

void send_shape(WorldState& state, Index index) {
    ColliderRecord& collider = state.colliders[index];
    const adapter::ShapeDefinition shape = collider.type() == ComponentType::CharacterController
                                               ? mount_character(state, index)
                                               : define_shape(state, index);
    if (collider.simulated == none) {
        collider.simulated = state.backend->create_shape(shape);
        ++state.colliders.simulated_count;
        refresh_reports(state, index);
    } else {
        state.backend->update_shape(collider.simulated, shape);
        state.colliders.have_history = true;
    }
    collider.queued = false;
}

void note_material_edits(WorldState& state) {
    for (const Index entry : state.materials.collect_edits()) {
        state.materials[entry].users.for_each(state.colliders,
                                              [&](Index user) { note_collider_edit(state, user); });
    }
}

void send_collider_edits(WorldState& state) {
    if (!state.colliders.queued.empty()) wake_vehicles_on_new_shapes(state);
    for (const Index collider : state.colliders.queued) {
        if (state.colliders[collider].queued) send_shape(state, collider);
    }
    state.colliders.queued.clear();
}

/// Whether the body's Transform decides where it is, and not the other way round.
bool follows_its_transform(const BodyRecord& body) {
    return body.settings.is_kinematic && !body.repositioned;
}

void list_for_write_back(WorldState& state, BodyRecord& body) {
    if (body.simulated == none || std::exchange(body.listed, true)) return;
    state.hierarchy.by_depth.push_back({state.hierarchy.frame(body.object).depth, body.object});
}

/// A body's local pose depends on those of the bodies above it, so these go parents first. A dynamic body
/// stays where physics has it, even asleep; a kinematic one rides along with its parent.
void write_back_listed(WorldState& state) {
    std::vector<ObjectAtDepth>& listed = state.hierarchy.by_depth;
    const auto body_at = [&](std::size_t i) -> BodyRecord& {
        return state.bodies[state.hierarchy[listed[i].object].body];
    };
    for (std::size_t i = 0; i < listed.size(); ++i) {
        // Any depth beyond that of the body above will do, and the true one would take its frame.
        body_at(i).inner.for_each(state.bodies, [&](Index inner) {
            BodyRecord& body = state.bodies[inner];
            if (body.simulated != none && !std::exchange(body.listed, true))
                listed.push_back({listed[i].depth + 1, body.object});
        });
    }
    std::sort(listed.begin(), listed.end());

    for (std::size_t i = 0; i < listed.size(); ++i) {
        BodyRecord& body = body_at(i);
        if (follows_its_transform(body)) {
            follow_transform(state, body.object, pose_edits);
        } else {
            state.hierarchy.set_world_pose(body.object, state.backend->pose(body.simulated));
        }
        body.listed = false;
        // Between steps, a move may still be to come.
        body.repositioned =
            body.repositioned && state.backend->target(body.simulated) != state.backend->pose(body.simulated);
    }
}

bool is_under_a_body(const Hierarchy& hierarchy, const ObjectRecord& object) {
    return object.parent != none && hierarchy[object.parent].body != none;
}

bool has_inner_bodies(const Bodies& bodies, const ObjectRecord& object) {
    return !object.children.empty() && !bodies[object.body].inner.empty();
}

/// Those with no body above or below them, which threads can write side by side. False if there are others.
bool write_back_unnested(WorldState& state, std::span<const adapter::MovedBody> moved_bodies) {
    bool wrote_all = true;
    // Siblings tend to come in runs, so their parent is looked at once for each run.
    Index parent = none;
    Frame parent_frame;
    bool under_a_body = false;
    bool local_is_world = true;

    for (const adapter::MovedBody& moved : moved_bodies) {
        if (moved.owner == adapter::character_carrier) continue;
        ObjectRecord& object = state.hierarchy[moved.owner];
        if (object.parent != parent) [[unlikely]] {
            parent = object.parent;
            under_a_body = is_under_a_body(state.hierarchy, object);
            parent_frame = state.hierarchy.frame(under_a_body ? none : parent);
            local_is_world = parent_frame.is_identity();
        }

        if (under_a_body || has_inner_bodies(state.bodies, object)) [[unlikely]] {
            wrote_all = false;
            continue;
        }
        object.local = local_is_world ? moved.pose : parent_frame.to_local(moved.pose);
        if (!object.children.empty()) state.hierarchy.invalidate(moved.owner);
        object.frame_stale = true;
    }
    return wrote_all;
}

bool write_back_unnested_in_parallel(WorldState& state, std::span<const adapter::MovedBody> moved_bodies) {
    constexpr std::size_t piece = 1024;
    std::atomic<bool> wrote_all = true;
    state.backend->in_parallel((moved_bodies.size() + piece - 1) / piece, 1, [&](std::size_t i) {
        const std::span rest = moved_bodies.subspan(i * piece);
        if (!write_back_unnested(state, rest.first(std::min(piece, rest.size())))) wrote_all = false;
    });
    return wrote_all;
}

void list_nested(WorldState& state, std::span<const adapter::MovedBody> moved_bodies) {
    for (const adapter::MovedBody& moved : moved_bodies) {
        if (moved.owner == adapter::character_carrier) continue;
        const ObjectRecord& object = state.hierarchy[moved.owner];
        if (!is_under_a_body(state.hierarchy, object) && !has_inner_bodies(state.bodies, object)) continue;
        BodyRecord& body = state.bodies[object.body];
        // A link is listed by way of its root, which has moved with it.
        const bool has_parent_link = body.link != none && is_link(state, body.outer);
        if (!follows_its_transform(body) && !has_parent_link) list_for_write_back(state, body);
    }
}

void write_back(WorldState& state, std::span<const adapter::MovedBody> moved_bodies) {
    state.hierarchy.by_depth.clear();
    // A device's poses are written when they are first read, which may be in a batch that has the threads.
    const bool wrote_all = state.backend->device() == nullptr
                               ? write_back_unnested_in_parallel(state, moved_bodies)
                               : write_back_unnested(state, moved_bodies);
    if (!wrote_all) list_nested(state, moved_bodies);

    // These may be asleep again, and so not among the moved.
    for (const Index index : state.bodies.repositioned) {
        BodyRecord& body = state.bodies[index];
        if (!body.repositioned || body.simulated == none) continue;
        if (state.hierarchy[body.object].parent != none || !body.inner.empty()) {
            list_for_write_back(state, body);
            continue;
        }
        state.hierarchy.set_world_pose(body.object, state.backend->pose(body.simulated));
        body.repositioned = false;
    }
    state.bodies.repositioned.clear();
    write_back_listed(state);
}

bool has_nested_bodies(WorldState& state) {
    std::optional<bool>& known = state.loop.has_nested_bodies;
    if (known) return *known;
    const Bodies& bodies = state.bodies;
    known = false;
    for (Index index = 0; index < bodies.end() && !*known; ++index) known = bodies[index].outer != none;
    return *known;
}

}  // namespace

void send_transform_edits(WorldState& state) {
    if (!state.hierarchy.edited.empty()) state.hierarchy.catch_up();
    state.hierarchy.by_depth.clear();
    for (const Index object : state.hierarchy.edited) {
        if (state.hierarchy[object].edits != 0)
            state.hierarchy.by_depth.push_back({state.hierarchy.frame(object).depth, object});
    }
    state.hierarchy.edited.clear();
    std::sort(state.hierarchy.by_depth.begin(), state.hierarchy.by_depth.end());
    for (const auto [depth, object] : state.hierarchy.by_depth) {
        if (state.hierarchy[object].edits != 0) send_edits_below(state, object);
    }
}

void send_component_edits(WorldState& state) {
    note_material_edits(state);
    send_collider_edits(state);
    send_mass_edits(state);
    send_link_edits(state);
    send_joint_edits(state);
}

void send_edits_for_queries(WorldState& state) {
    if (!state.links.queued.empty()) return send_component_edits(state);
    send_collider_edits(state);
    send_joint_edits(state);
}

void forget_shape_history(WorldState& state) {
    if (!state.colliders.have_history) return;
    std::vector<std::pair<adapter::ShapeId, Index>> shapes;
    for (Index index = 0; index < state.colliders.end(); ++index) {
        if (state.colliders[index].simulated != none)
            shapes.emplace_back(state.colliders[index].simulated, index);
    }
    // The last id freed is the first reused, so each shape gets its own back.
    std::ranges::sort(shapes);
    for (auto shape = shapes.rbegin(); shape != shapes.rend(); ++shape) remove_shape(state, shape->second);
    for (const auto& [id, index] : shapes) send_shape(state, index);
}

void write_back_inner_bodies(WorldState& state, Index body) {
    state.hierarchy.catch_up();
    state.hierarchy.by_depth.clear();
    state.bodies[body].inner.for_each(state.bodies,
                                      [&](Index inner) { list_for_write_back(state, state.bodies[inner]); });
    write_back_listed(state);
}

void write_back_poses(WorldState& state) {
    adapter::DeviceAccess* const device = state.backend->device();
    if (device == nullptr) return write_back(state, state.backend->moved_bodies());
    state.hierarchy.postpone([&state, device] { write_back(state, device->take_moved_bodies()); });
    // Kinematic bodies ride on the Transforms above them.
    if (has_nested_bodies(state) || !state.bodies.repositioned.empty()) state.hierarchy.catch_up();
}

}  // namespace sabot::detail
