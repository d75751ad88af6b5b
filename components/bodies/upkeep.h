#pragma once

#include "bodies/records.h"

// Keeps a body's record and its copy in the simulation in step.

namespace sabot::detail {

adapter::BodyParameters parameters_of(const BodyRecord& body);

void note_mass_edit(WorldState& state, Index body);

void note_repositioned(WorldState& state, Index body);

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

/// Sends the mass properties of the bodies that `note_mass_edit` was given.
void send_mass_edits(WorldState& state);

}  // namespace sabot::detail
