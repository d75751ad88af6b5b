#include "world/sync.h"

#include <algorithm>

#include "articulations/articulations.h"
#include "bodies/interpolation.h"
#include "bodies/mass.h"
#include "colliders/shapes.h"
#include "events/event_routes.h"
#include "joints/joints.h"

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
        collider.simulated = state.simulation.create_shape(shape);
        ++state.simulated_shapes;
        refresh_reports(state, index);
    } else {
        state.simulation.update_shape(collider.simulated, shape);
        state.shapes_have_history = true;
    }
    collider.queued = false;
}

void send_mass(WorldState& state, Index index) {
    // Keeps the inverse finite.
    constexpr float min_inertia = 1e-20F;

    adapter::MassProperties mass = mass_properties(state, index);
    for (int axis = 0; axis < 3; ++axis) {
        if (mass.inertia[axis] > 0) mass.inertia[axis] = core::greater(mass.inertia[axis], min_inertia);
    }

    const adapter::BodyId id = state.bodies[index].simulated;
    const adapter::MassProperties& old = state.simulation.mass_properties(id);
    if (mass.mass != old.mass || mass.center != old.center || mass.inertia != old.inertia ||
        mass.inertia_rotation != old.inertia_rotation) {
        state.simulation.set_mass_properties(id, mass);
    }
}

/// Whether the body's Transform decides where it is, and not the other way round.
bool follows_its_transform(const BodyRecord& body) {
    return body.settings.is_kinematic && !body.repositioned;
}

void list_for_write_back(WorldState& state, BodyRecord& body) {
    if (body.simulated == none || std::exchange(body.listed, true)) return;
    state.by_depth.push_back({state.hierarchy.frame(body.object).depth, body.object});
}

/// A body's local pose depends on those of the bodies above it, so these go parents first. A dynamic body
/// stays where physics has it, even asleep; a kinematic one rides along with its parent.
void write_back_listed(WorldState& state) {
    std::vector<ObjectAtDepth>& listed = state.by_depth;
    const auto body_at = [&](std::size_t i) -> BodyRecord& {
        return state.bodies[state.hierarchy[listed[i].object].body];
    };
    for (std::size_t i = 0; i < listed.size(); ++i) {
        body_at(i).inner.for_each(state.bodies,
                                  [&](Index inner) { list_for_write_back(state, state.bodies[inner]); });
    }
    std::sort(listed.begin(), listed.end());

    for (std::size_t i = 0; i < listed.size(); ++i) {
        BodyRecord& body = body_at(i);
        if (follows_its_transform(body)) {
            follow_transform(state, body.object, pose_edits);
        } else {
            state.hierarchy.set_world_pose(body.object, state.simulation.pose(body.simulated));
        }
        body.listed = false;
        body.repositioned = false;
    }
}

}  // namespace

void note_transform_edit(WorldState& state, Index index, int edits) {
    ObjectRecord& object = state.hierarchy[index];
    if (object.edits == 0) state.edited_objects.push_back(index);
    object.edits |= edits;
    state.query_gate.note(QueryGate::TransformEdits);
}

void note_collider_edit(WorldState& state, Index index) {
    ColliderRecord& collider = state.colliders[index];
    if (collider.type() == ComponentType::WheelCollider) state.vehicles.stale = true;
    if (!takes_part(state, collider)) {
        remove_shape(state, index);
    } else if (!std::exchange(collider.queued, true)) {
        state.queued_colliders.push_back(index);
        state.query_gate.note(QueryGate::ComponentEdits);
    }
    if (collider.body != none) note_mass_edit(state, collider.body);
}

void note_mass_edit(WorldState& state, Index index) {
    BodyRecord& body = state.bodies[index];
    body.mass_stale = true;
    state.query_gate.note(QueryGate::ComponentEdits);
    if (!std::exchange(body.queued, true)) state.queued_bodies.push_back(index);
}

void note_repositioned(WorldState& state, Index index) {
    if (!std::exchange(state.bodies[index].repositioned, true)) state.repositioned_bodies.push_back(index);
}

void remove_shape(WorldState& state, Index index) {
    ColliderRecord& collider = state.colliders[index];
    collider.queued = false;
    if (collider.simulated == none) return;
    if (state.settings.send_exit_on_destroy) {
        std::vector<Departure>& departures = state.event_backlog.departures;
        departures.push_back({party_of(state, index), static_cast<std::uint32_t>(departures.size())});
    }
    const adapter::BodyId body = state.simulation.shape(collider.simulated).body;
    state.simulation.destroy_shape(std::exchange(collider.simulated, none));
    if (collider.type() == ComponentType::CharacterController) state.simulation.destroy_body(body);
    --state.simulated_shapes;
    state.shapes_have_history = true;
}

void teleport(WorldState& state, const BodyRecord& body, const PoseChange& change) {
    adapter::Simulation& simulation = state.simulation;
    const core::Pose old_pose = simulation.pose(body.simulated);
    const core::Pose old_target = simulation.target(body.simulated);
    const core::Pose pose = change.applied_to(old_pose);
    if (pose != old_pose) {
        simulation.teleport(body.simulated, pose);
        if (body.interpolation != none) state.interpolations[body.interpolation].previous.reset();
    }
    state.shapes_have_history |= pose != old_pose && state.simulated_shapes > 0;
    if (old_target != old_pose) simulation.set_target(body.simulated, change.applied_to(old_target));
}

void send_transform_edits(WorldState& state) {
    state.by_depth.clear();
    for (const Index object : state.edited_objects) {
        if (state.hierarchy[object].edits != 0)
            state.by_depth.push_back({state.hierarchy.frame(object).depth, object});
    }
    state.edited_objects.clear();
    std::sort(state.by_depth.begin(), state.by_depth.end());
    for (const auto [depth, object] : state.by_depth) {
        if (state.hierarchy[object].edits != 0) send_edits_below(state, object);
    }
}

void send_component_edits(WorldState& state) {
    for (const Index entry : state.materials.collect_edits()) {
        state.materials[entry].users.for_each(state.colliders,
                                              [&](Index user) { note_collider_edit(state, user); });
    }

    for (const Index collider : state.queued_colliders) {
        if (state.colliders[collider].queued) send_shape(state, collider);
    }
    state.queued_colliders.clear();

    for (const Index index : state.queued_bodies) {
        BodyRecord& body = state.bodies[index];
        if (std::exchange(body.queued, false) && body.simulated != none) send_mass(state, index);
    }
    state.queued_bodies.clear();
    send_link_edits(state);
    send_joint_edits(state);
}

void forget_shape_history(WorldState& state) {
    if (!state.shapes_have_history) return;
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
    state.by_depth.clear();
    state.bodies[body].inner.for_each(state.bodies,
                                      [&](Index inner) { list_for_write_back(state, state.bodies[inner]); });
    write_back_listed(state);
}

void write_back_poses(WorldState& state) {
    state.by_depth.clear();
    // Siblings tend to come in runs, so their parent is looked at once for each run.
    Index parent = none;
    Frame parent_frame;
    bool under_a_body = false;
    bool local_is_world = true;

    for (const adapter::MovedBody& moved : state.simulation.moved_bodies()) {
        if (moved.owner == adapter::character_carrier) continue;
        ObjectRecord& object = state.hierarchy[moved.owner];
        if (object.parent != parent) [[unlikely]] {
            parent = object.parent;
            under_a_body = parent != none && state.hierarchy[parent].body != none;
            parent_frame = state.hierarchy.frame(under_a_body ? none : parent);
            local_is_world = parent_frame.is_identity();
        }

        const bool has_children = !object.children.empty();
        if (under_a_body || (has_children && !state.bodies[object.body].inner.empty())) [[unlikely]] {
            BodyRecord& body = state.bodies[object.body];
            if (!follows_its_transform(body)) list_for_write_back(state, body);
            continue;
        }
        object.local = local_is_world ? moved.pose : parent_frame.to_local(moved.pose);
        if (has_children) state.hierarchy.invalidate(moved.owner);
        object.frame_stale = true;
    }

    // These may be asleep again, and so not among the moved.
    for (const Index index : state.repositioned_bodies) {
        if (state.bodies[index].repositioned) list_for_write_back(state, state.bodies[index]);
    }
    state.repositioned_bodies.clear();
    write_back_listed(state);
}

}  // namespace sabot::detail
