#pragma once

#include "simd/joints/rows.h"

// A link's joint as rows between the link and its parent, like those of any other joint.

namespace sabot::adapter::simd {

/// A row that is `Coupled` only measures the joint's speed, and takes the impulses of its couplings.
enum class LinkRowRole : std::uint8_t { Lock, Drive, Friction, Damping, Armature, Coupled, LowEnd, HighEnd };

struct LinkRow {
    JointRow law;
    LinkRowRole role = LinkRowRole::Lock;
    int axis = 0;
};

/// At most three locks and six rows for each of three axes.
using LinkRows = SmallList<LinkRow, 21>;

/// What a link's rows need to know beyond the link and its ends.
struct LinkStance {
    Vector3 position;
    /// As the substep began.
    Vector3 rates;
    bool is_coupled = false;
};

/// The position of the joint between anchors so placed, counted in the turn that is nearest to `near`.
Vector3 joint_position_of(const LinkJoint& joint, const JointEnds& ends, Vector3 near);
/// The link's motion relative to its parent, on the axes of its own anchor.
Vector3 joint_speeds_of(const LinkJoint& joint, const JointEnds& ends);

/// Which rows there are depends only on the link's settings. Each end of a range also stands for the speed
/// limit toward it, so a free axis has ends that are infinitely far. `time_left` is what remains of the step.
void build_link_rows(const Link& link, const JointEnds& ends, const LinkStance& stance, float substep,
                     float time_left, LinkRows& rows);

/// The force that a row of this role gave in the last substep, or that it gives now. Not all roles keep one.
float stored_force(const JointState& state, LinkRowRole role, int axis);
void store_force(JointState& state, LinkRowRole role, int axis, float force);

}  // namespace sabot::adapter::simd
