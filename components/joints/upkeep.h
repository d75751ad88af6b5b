#pragma once

#include "joints/records.h"

// Keeps a joint's record, its bodies and its copy in the simulation in step. `index` is into the records.

namespace sabot::detail {

extern const Saving joint_saving;

/// A live handle, opened.
struct OpenJoint {
    WorldState& state;
    Index index;
    JointRecord& record;
};

inline OpenJoint open_joint(const Joint& handle) {
    const Resolved self = Access::resolve(handle);
    const Index index = self.attachment().record;
    return {self.state, index, self.state.joints.records[index]};
}

/// Where the body of that index will be when the next step starts. The world's pose for none.
core::Pose coming_pose(WorldState& state, Index index);
/// The same for a body, from its Transform as that is shown now.
core::Pose pose_after_edits(WorldState& state, Index index);

void connect_joint(WorldState& state, Index index, Index body);
/// Makes the present pose the one in which all angles are zero.
void take_rest_pose(WorldState& state, Index index);
/// Moves an automatic connected anchor to where the anchor is now.
void place_connected_anchor(WorldState& state, Index index);
/// Call after changing either anchor.
void scale_anchors(WorldState& state, Index index);
void note_joint_edit(WorldState& state, Index index);
/// Makes the simulation forget the joint's impulses, and which turn its twist is in.
void restart_joint(WorldState& state, Index index);

// The ComponentHooks.
void refresh_joint(WorldState& state, Index index);
void release_joint(WorldState& state, Index index);

}  // namespace sabot::detail
