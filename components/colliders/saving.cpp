#include "colliders/saving.h"

#include "bodies/saving.h"
#include "colliders/material_table.h"

namespace sabot::detail {
namespace {

/// Visits the colliders on and below the objects that have any of these edits waiting.
template <class Visit>
void for_colliders_under(const WorldState& state, int edits, Visit visit) {
    state.hierarchy.walk(none, [&](Index top) {
        if ((state.hierarchy[top].edits & edits) == 0) return true;
        state.hierarchy.walk(top, [&](Index below) {
            state.hierarchy[below].colliders.for_each(state.colliders, visit);
            return true;
        });
        return false;
    });
}

Index collider_in(const WorldState& state, const core::Row& row) {
    const Id id = row.get<Id>("id");
    if (!state.colliders.holds(id)) row.refuse("id");
    return index_in(id);
}

/// By collider. A rebuilt shape has its edits already, so what they would have woken is woken by name.
std::vector<bool> edited_colliders(const WorldState& state, const Description& description) {
    std::vector<bool> edited(state.colliders.end());
    for (const core::Row& row : description.rows("EditedCollider")) edited[collider_in(state, row)] = true;
    for_colliders_under(state, ShapeEdit, [&](Index collider) { edited[collider] = true; });
    return edited;
}

}  // namespace

void save_colliders(const WorldState& state, Description& description) {
    for (const auto& pair : state.backend->ignored_pairs()) add_pair(description.table("IgnoredPair"), pair);

    std::vector<bool> edited(state.colliders.end());
    for (const Index entry : state.materials.unseen_edits())
        state.materials[entry].users.for_each(state.colliders, [&](Index user) { edited[user] = true; });
    for (Index index = 0; index < state.colliders.end(); ++index) {
        const ColliderRecord& collider = state.colliders[index];
        if (collider.simulated == none
                ? collider.queued && collider.body != none
                : collider.queued || edited[index] ||
                      !state.backend->is_undisturbed(collider.simulated, owner_of(state, index)))
            description.table("EditedCollider").add_row().put("id", state.colliders.id(index));
    }

    for_colliders_under(state, all_edits, [&](Index index) {
        const ColliderRecord& collider = state.colliders[index];
        if (collider.simulated == none || collider.queued) return;
        core::Table& table = description.table("UnsyncedCollider").add_row();
        table.put("id", state.colliders.id(index));
        table.put("pose", state.backend->shape(collider.simulated).pose);
    });
}

void resume_colliders(WorldState& state, const Description& description, adapter::Handover& handover) {
    for (const core::Row& row : description.rows("IgnoredPair")) {
        const auto [first, second] = pair_in(row);
        if (!state.colliders.holds(first) || !state.colliders.holds(second)) row.refuse("first");
        state.backend->ignore_collision(first, second, true);
    }

    for (const core::Row& row : description.rows("UnsyncedCollider")) {
        const adapter::ShapeId id = state.colliders[collider_in(state, row)].simulated;
        if (id == none) continue;
        adapter::ShapeDefinition shape = state.backend->shape(id);
        shape.pose = row.get<core::Pose>("pose", core::farthest_stored_position);
        state.backend->update_shape(id, shape);
    }

    const std::vector<bool> edited = edited_colliders(state, description);
    for (Index index = 0; index < state.colliders.end(); ++index) {
        const ColliderRecord& collider = state.colliders[index];
        if (!edited[index] || collider.simulated == none) continue;
        rouse(state, collider.body);
        if (state.backend->shape(collider.simulated).body == adapter::static_body)
            handover.displaced_shapes.push_back(collider.simulated);
    }
    for (const auto& [owners, trigger] : handover.touches.entered) {
        if (trigger || !state.colliders.holds(owners[0]) || !state.colliders.holds(owners[1])) continue;
        for (const int side : {0, 1}) {
            const Index other = state.colliders[collider_index(owners[1 - side])].body;
            if (edited[collider_index(owners[side])] && is_dynamic(state, other)) rouse(state, other);
        }
    }
    state.colliders.have_history = false;
}

}  // namespace sabot::detail
