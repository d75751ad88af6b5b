#include "world/membership.h"

#include "articulations/articulations.h"
#include "bodies/interpolation.h"
#include "colliders/shapes.h"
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
    body.simulated = state.simulation.create_body(state.hierarchy.frame(body.object).pose,
                                                  parameters_of(body), body.object);
    state.simulation.set_velocity(body.simulated, std::exchange(body.starting_velocity, {}));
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
    state.simulation.destroy_body(std::exchange(body.simulated, none));
}

/// A body that leaves before the next step would otherwise lose a teleport. A later Transform edit wins.
void show_pending_pose(WorldState& state, BodyRecord& body) {
    hide_interpolated_poses_above(state, body.object);
    if (!std::exchange(body.repositioned, false)) return;
    const int edits = state.hierarchy[body.object].edits;
    const core::Pose shown = state.hierarchy.frame(body.object).pose;
    core::Pose pose = state.simulation.pose(body.simulated);
    if ((edits & PositionEdit) != 0) pose.position = shown.position;
    if ((edits & RotationEdit) != 0) pose.rotation = shown.rotation;
    state.hierarchy.set_world_pose(body.object, pose);
    note_transform_edit(state, body.object, PositionEdit | RotationEdit);
}

void set_outer(WorldState& state, Index index, Index outer) {
    const Index old = std::exchange(state.bodies[index].outer, outer);
    if (old == outer) return;
    if (old != none) state.bodies[old].inner.remove(state.bodies, index);
    if (outer != none) state.bodies[outer].inner.append(state.bodies, index);
    if (is_link(state, index)) note_link_parent(state, index);
}

void set_owner(WorldState& state, Index collider, Index body) {
    if (state.colliders[collider].type() == ComponentType::CharacterController) return;
    const Index old = state.colliders[collider].body;
    if (old == body) return;
    remove_shape(state, collider);
    state.colliders[collider].body = body;
    if (old != none) {
        state.bodies[old].colliders.remove(state.colliders, collider);
        note_mass_edit(state, old);
    }
    if (body != none) state.bodies[body].colliders.append(state.colliders, collider);
}

void release_body(WorldState& state, Index body) {
    set_outer(state, body, none);
    state.bodies.remove(body);
}

[[noreturn]] void reject_concave(const WorldState& state, const ColliderRecord& collider, const char* use,
                                 const char* remedy) {
    const bool is_mesh = collider.type() == ComponentType::MeshCollider;
    throw InvalidOperationError(std::string("The ") + reflection::type_name(collider.type()) + " on '" +
                                path_of(state, collider.object) + "' is not convex, so it cannot be " + use +
                                "." + (is_mesh ? " Turn convex on." : "") + remedy);
}

[[noreturn]] void reject_dynamic_concave(const WorldState& state, const ColliderRecord& collider) {
    reject_concave(state, collider, "part of a non-kinematic Rigidbody",
                   " A kinematic Rigidbody can carry it as it is.");
}

}  // namespace

adapter::BodyParameters parameters_of(const BodyRecord& body) {
    // A larger cap is as good as none, and its square would overflow.
    constexpr float max_cap = 1e16F;

    const BodySettings& settings = body.settings;
    const int frozen = static_cast<int>(settings.constraints);
    return {.kinematic = settings.is_kinematic,
            .use_gravity = settings.use_gravity,
            .detect_collisions = settings.detect_collisions,
            .frozen_position = static_cast<std::uint8_t>(frozen >> 1 & 7),
            .frozen_rotation = static_cast<std::uint8_t>(frozen >> 4 & 7),
            .detection = static_cast<adapter::Detection>(settings.collision_detection_mode),
            .linear_damping = core::lesser(settings.linear_damping, max_cap),
            .angular_damping = core::lesser(settings.angular_damping, max_cap),
            .max_linear_velocity = core::lesser(settings.max_linear_velocity, max_cap),
            .max_angular_velocity = core::lesser(settings.max_angular_velocity, max_speed),
            .max_depenetration_velocity = core::lesser(settings.max_depenetration_velocity, max_cap),
            .sleep_threshold = settings.sleep_threshold,
            .gravity = settings.gravity,
            .solver_iterations = body.solver_iterations};
}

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

Index add_collider(WorldState& state, ColliderRecord record, const std::optional<PhysicsMaterial>& material) {
    require_supported(state, record);
    if (!has_room_for_colliders(state, 1)) {
        throw InvalidOperationError("The broad phase '" + state.broadphase + "' is full at " +
                                    std::to_string(state.colliders.count()) + " colliders. Choose another.");
    }

    ObjectRecord& object = state.hierarchy[record.object];
    const Index index = state.colliders.add(std::move(record), state.next_generation());
    object.colliders.append(state.colliders, index);
    state.materials.add_user(state.colliders, index, material);
    set_owner(state, index, object.body);
    note_collider_edit(state, index);
    return index;
}

Index add_body(WorldState& state, Index object, const BodySettings& settings) {
    if (state.hierarchy[object].has_body) {
        const char* const body =
            is_link(state, state.hierarchy[object].body) ? "an ArticulationBody" : "a Rigidbody";
        throw InvalidOperationError("'" + path_of(state, object) + "' already has " + body + ".");
    }
    if (!settings.is_kinematic) require_convex_below(state, object);

    BodyRecord record;
    record.settings = settings;
    record.object = object;
    const Index index = state.bodies.add(record, state.next_generation());
    note_mass_edit(state, index);
    state.hierarchy[object].has_body = true;
    state.hierarchy[object].body = index;
    state.hierarchy.invalidate(object);
    refresh_membership(state, object);
    return index;
}

void destroy_collider(WorldState& state, Index index) {
    const ComponentType type = state.colliders[index].type();
    if (type == ComponentType::CharacterController) std::erase(state.characters, index);
    if (type == ComponentType::WheelCollider) release_wheel(state, index);
    remove_shape(state, index);
    set_owner(state, index, none);
    state.simulation.forget(owner_of(state, index));
    state.materials.remove_user(state.colliders, index);
    state.hierarchy[state.colliders[index].object].colliders.remove(state.colliders, index);
    state.colliders.remove(index);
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
        state.listeners.remove_all_of(state.hierarchy.objects.id(at), removed);
        state.names[at] = std::string();
        state.hierarchy.remove(std::exchange(at, object.parent));
    }
}

bool has_room_for_colliders(const WorldState& state, std::size_t extra) {
    return state.colliders.count() + extra - state.simulated_shapes <= state.simulation.room_for_shapes();
}

void require_supported(const WorldState& state, const ColliderRecord& collider) {
    if (!is_concave(collider)) return;
    if (collider.settings.is_trigger) reject_concave(state, collider, "a trigger", "");
    if (is_dynamic(state, state.hierarchy[collider.object].body)) reject_dynamic_concave(state, collider);
}

void require_convex_below(const WorldState& state, Index top) {
    state.hierarchy.walk(top, [&](Index at) {
        const ObjectRecord& object = state.hierarchy[at];
        if (at != top && object.has_body) return false;
        object.colliders.for_each(state.colliders, [&](Index collider) {
            if (is_concave(state.colliders[collider]))
                reject_dynamic_concave(state, state.colliders[collider]);
        });
        return true;
    });
}

}  // namespace sabot::detail
