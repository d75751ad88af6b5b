#include "colliders/upkeep.h"
#include "bodies/upkeep.h"
#include "colliders/shapes.h"
#include "objects/search.h"
#include "sabot/error.h"
#include "state/upcalls.h"

namespace sabot::detail {
namespace {

[[noreturn]] void reject_concave(const WorldState& state, const ColliderRecord& collider, const char* use,
                                 const char* remedy) {
    const bool is_mesh = collider.type() == ComponentType::MeshCollider;
    throw InvalidOperationError(
        std::string("The ") + reflection::type_name(collider.type()) + " on '" +
        path_of(state, collider.object) + "' is not convex, so it cannot be " + use + "." +
        (is_mesh ? " Turn convex on, or give each part from meshgen.decompose a collider." : "") + remedy);
}

[[noreturn]] void reject_dynamic_concave(const WorldState& state, const ColliderRecord& collider) {
    reject_concave(state, collider, "part of a non-kinematic Rigidbody",
                   " A kinematic Rigidbody can carry it as it is.");
}

}  // namespace

Index add_collider(WorldState& state, ColliderRecord record, const std::optional<PhysicsMaterial>& material) {
    require_supported(state, record);
    if (!has_room_for_colliders(state, 1)) {
        throw InvalidOperationError("The broad phase '" + state.machine.broadphase + "' is full at " +
                                    std::to_string(state.colliders.count()) + " colliders. Choose another.");
    }

    ObjectRecord& object = state.hierarchy[record.object];
    const Index index = state.colliders.add(std::move(record), state.hierarchy.next_generation());
    object.colliders.append(state.colliders, index);
    state.materials.add_user(state.colliders, index, material);
    set_owner(state, index, object.body);
    note_collider_edit(state, index);
    return index;
}

void destroy_collider(WorldState& state, Index index) {
    if (const auto release = reflection::class_of(state.colliders[index].type()).hooks.release)
        release(state, index);
    remove_shape(state, index);
    set_owner(state, index, none);
    state.backend->forget(owner_of(state, index));
    state.materials.remove_user(state.colliders, index);
    state.hierarchy[state.colliders[index].object].colliders.remove(state.colliders, index);
    state.colliders.remove(index);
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

void note_collider_edit(WorldState& state, Index index) {
    ColliderRecord& collider = state.colliders[index];
    if (const auto refresh = reflection::class_of(collider.type()).hooks.refresh) refresh(state, index);
    if (!takes_part(state, collider)) {
        remove_shape(state, index);
    } else if (!std::exchange(collider.queued, true)) {
        state.colliders.queued.push_back(index);
        state.query_gate.note(QueryGate::ComponentEdits);
    }
    if (collider.body != none) note_mass_edit(state, collider.body);
}

void note_colliders_of_body(WorldState& state, Index body) {
    state.bodies[body].colliders.for_each(state.colliders,
                                          [&](Index collider) { note_collider_edit(state, collider); });
}

void note_shapes_moved(WorldState& state) {
    state.colliders.have_history |= state.colliders.simulated_count > 0;
}

void remove_shape(WorldState& state, Index index) {
    ColliderRecord& collider = state.colliders[index];
    collider.queued = false;
    if (collider.simulated == none) return;
    if (state.settings.send_exit_on_destroy) note_departure(state, index);
    const adapter::BodyId body = state.backend->shape(collider.simulated).body;
    state.backend->destroy_shape(std::exchange(collider.simulated, none));
    if (collider.type() == ComponentType::CharacterController) state.backend->destroy_body(body);
    --state.colliders.simulated_count;
    state.colliders.have_history = true;
}

bool has_room_for_colliders(const WorldState& state, std::size_t extra) {
    return state.colliders.count() + extra - state.colliders.simulated_count <=
           state.backend->room_for_shapes();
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
