#include "state/saving.h"

#include "characters/characters.h"
#include "colliders/upkeep.h"
#include "reflection/validation.h"

namespace sabot::detail {
namespace {

void save_character(const Component& component, core::Table& table) {
    const Resolved self = Access::resolve(component);
    const LastMove& move = last_move_of(self);
    table.put("velocity", move.velocity);
    table.put("fall_speed", move.fall_speed);
    table.put("collision_flags", move.flags);
    if (self.collider().simulated == none) return;

    const auto& backend = self.state.backend;
    const adapter::BodyId carrier = backend->shape(self.collider().simulated).body;
    table.put("order", carrier);
    table.put("pose", backend->pose(carrier));
    table.put("sleeping", backend->is_sleeping(carrier));
}

void resume_character(const Component& component, const core::Row& row, adapter::Handover& handover) {
    const auto [state, index] = Access::resolve(component);
    const ColliderRecord& collider = state.colliders[index];
    LastMove& move = last_move_of({state, index});
    row.read("velocity", move.velocity);
    row.read("fall_speed", move.fall_speed);
    row.read("collision_flags", move.flags);
    checked({"CharacterController", "collision_flags"}, move.flags);
    if (collider.simulated == none) return;

    core::Pose pose;
    if (!row.read("pose", pose, core::farthest_stored_position)) {
        // It had yet to enter the simulation, and so to count in the world's hash.
        remove_shape(state, index);
        return note_collider_edit(state, index);
    }
    const adapter::BodyId carrier = state.backend->shape(collider.simulated).body;
    // It is to go where its Transform is once edits are next sent.
    if (pose != state.backend->pose(carrier)) note_collider_edit(state, index);
    state.backend->teleport(carrier, pose);
    handover.bodies.push_back({carrier, {}, row.flag("sleeping")});
}

}  // namespace

constexpr Saving character_saving{.save = save_character, .resume = resume_character};

}  // namespace sabot::detail
