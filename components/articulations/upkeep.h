#pragma once

#include "articulations/articulations.h"
#include "bodies/records.h"
#include "reflection/property_table.h"

// What the files of this folder share.

namespace sabot::detail {

SABOT_STRUCT(ArticulationDrive, SABOT_ARTICULATION_DRIVE_FIELDS,
             "The limits and the motor of one axis of a link.");

extern const Saving link_saving;

/// A live handle, opened. `record` lasts until a link is added.
struct OpenLink {
    WorldState& state;
    LinkRecord& record;

    BodyRecord& body() const { return state.bodies[record.body]; }
    bool is_root() const { return !is_link(state, body().outer); }
    bool is_active() const { return body().simulated != none; }
};

OpenLink open_link(const ArticulationBody& handle);
/// Also sends all edits, so that an active link is part of an articulation.
OpenLink open_settled_link(const ArticulationBody& handle);

/// The body of the topmost link.
Index root_of(const WorldState& state, Index body);
/// The records of the links that share a root with the body, parents first.
std::vector<Index> links_with(const WorldState& state, Index body);

/// In metres, in the parent's frame and in the link's.
inline std::array<core::Pose, 2> anchors_of(const LinkRecord& record) {
    return {{{record.offsets[0], record.parent_anchor.rotation},
             {record.offsets[1], record.settings.anchor_rotation}}};
}

/// Radians in a degree, or 1 for a joint that slides.
float drive_unit(const LinkSettings& settings);
inline constexpr std::array drive_members{&LinkSettings::x_drive, &LinkSettings::y_drive,
                                          &LinkSettings::z_drive};
adapter::LinkJoint define_link_joint(const LinkSettings& settings);
/// Appends those that a link follows. All the links of its articulation must have their places.
void define_couplings(const WorldState& state, Index body, std::vector<adapter::Coupling>& couplings);
const adapter::JointState& joint_state_of(const OpenLink& link);

/// Between one number for each axis, and one for each freedom.
Vector3 by_freedom(const LinkSettings& settings, Vector3 by_axis);
Vector3 by_axis(const LinkSettings& settings, Vector3 by_freedom);

/// Works out the offsets, after matching the parent anchor if that is asked for.
void place_anchors(const OpenLink& link);
/// The same for a link that has no parent anchor to keep.
void place_first_anchors(const OpenLink& link);
/// For a link that is not assembled: moves its Transform to where its joint puts it.
void show_joint_position(const OpenLink& link);
/// Edits the positions and velocities of an assembled link's articulation, and moves the Transforms.
void move_articulation(const OpenLink& link, core::FunctionRef<void(adapter::Articulation&)> edit);
void change_link_settings(const OpenLink& link, const LinkSettings& settings);
void release_link(WorldState& state, Index index);

}  // namespace sabot::detail
