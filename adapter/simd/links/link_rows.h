#pragma once

#include "simd/joints/rows.h"

// A link's joint as rows between the link and its parent, like those of any other joint.

namespace sabot::adapter::simd {

enum class LinkRowRole : std::uint8_t { Lock, Drive, Friction, LowEnd, HighEnd };

struct LinkRow {
    JointRow law;
    LinkRowRole role = LinkRowRole::Lock;
    int axis = 0;
};

/// At most three locks and four rows for each of three axes.
using LinkRows = SmallList<LinkRow, 15>;

/// The position of the joint between anchors so placed, counted in the turn that is nearest to `near`.
Vector3 joint_position_of(const LinkJoint& joint, const JointEnds& ends, Vector3 near);
/// The link's motion relative to its parent, on the axes of its own anchor.
Vector3 joint_speeds_of(const LinkJoint& joint, const JointEnds& ends);

/// Which rows there are depends only on the link's settings. Each end of a range also stands for the speed
/// limit toward it, so a free axis has ends that are infinitely far. `time_left` is what remains of the step.
void build_link_rows(const Link& link, const JointEnds& ends, Vector3 position, float substep,
                     float time_left, LinkRows& rows);

/// The force that a row of this role gave in the last substep, or that it gives now. Locks keep none.
float stored_force(const JointState& state, LinkRowRole role, int axis);
void store_force(JointState& state, LinkRowRole role, int axis, float force);

}  // namespace sabot::adapter::simd
