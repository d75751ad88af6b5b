#pragma once

#include <optional>

#include "state/world_state.h"

// Keeps the records and the simulation in step. Edits are noted as they happen and sent before a step, so
// that building a body from many colliders costs one update; poses come back after it.

namespace sabot::detail {

/// `edits` is a set of Edit flags.
void note_transform_edit(WorldState& state, Index object, int edits);
/// Call when anything that decides the collider's shape has changed. One that no longer takes part leaves
/// the simulation at once.
void note_collider_edit(WorldState& state, Index collider);
void note_mass_edit(WorldState& state, Index body);
void note_repositioned(WorldState& state, Index body);

void remove_shape(WorldState& state, Index collider);

/// The parts of a pose that a call changes.
struct PoseChange {
    std::optional<Vector3> position{};
    std::optional<Quaternion> rotation{};

    core::Pose applied_to(const core::Pose& pose) const {
        return {position.value_or(pose.position), rotation.value_or(pose.rotation)};
    }
};

/// A kinematic target keeps the parts that the change leaves out.
void teleport(WorldState& state, const BodyRecord& body, const PoseChange& change);

/// Teleports the bodies whose Transforms were edited, and notes the colliders that changed with them.
void send_transform_edits(WorldState& state);
/// Sends the edits of materials, colliders and mass properties.
void send_component_edits(WorldState& state);
/// For the first step. Edits leave traces in the broad phase and in the order of each body's shapes, and
/// those decide the order of contacts. Without them a world runs the same as one that is loaded from its
/// saved scene.
void forget_shape_history(WorldState& state);
/// Brings the Transforms of all the bodies below this one up to date, between steps.
void write_back_inner_bodies(WorldState& state, Index body);
/// Copies the poses of the bodies that the last step moved to their Transforms.
void write_back_poses(WorldState& state);

}  // namespace sabot::detail
