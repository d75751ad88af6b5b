#pragma once

#include "reflection/component_class.h"
#include "state/world_state.h"

// What the rest of the world tells its joints. A world without any pays next to nothing.

namespace sabot::reflection {

/// `add_component`, after putting right what `repair_joint` does. Returns what was wrong.
std::vector<std::string> add_repaired_joint(const GameObject& object, ComponentType type,
                                            std::span<const NamedValue> values);

}  // namespace sabot::reflection

namespace sabot::detail {

/// The body has entered the simulation, or its scale may have changed.
void note_joints_of_body(WorldState& state, Index body);
/// It is about to leave the simulation.
void suspend_joints_of_body(WorldState& state, Index body);
/// It is about to be destroyed. Its own joints go with it, and those connected to it take hold of the world.
void release_joints_of_body(WorldState& state, Index body);

void send_joint_edits(WorldState& state);
void shift_joints(WorldState& state, Vector3 origin);

/// Call straight after the back end's step.
void note_broken_joints(WorldState& state);
/// Destroys those that are still there. A snapshot from a handler of that step has them.
void destroy_broken_joints(WorldState& state);

}  // namespace sabot::detail
