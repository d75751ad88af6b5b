#pragma once

#include "adapter/articulations.h"

// A joint's velocity has two forms. Users see rates: how fast its position changes. The dynamics use speeds:
// the link's motion on the axes of its own anchor. They differ only for a ball.

namespace sabot::adapter {

core::Matrix3 speeds_per_rate(const LinkJoint& joint, Vector3 position);
core::Matrix3 rates_per_speed(const LinkJoint& joint, Vector3 position);
/// How fast a ball's speeds change while its rates do not.
Vector3 drift_of_speeds(const LinkJoint& joint, Vector3 position, Vector3 rates);

/// A ball has all three speeds, whatever is locked.
inline bool has_speed(const LinkJoint& joint, int axis) {
    return joint.axes[axis].moves() || joint.is_ball();
}

/// Where the joint is after keeping its speeds for a while.
Vector3 advanced(const LinkJoint& joint, Vector3 position, Vector3 speeds, float time);
bool is_coupled(const Articulation& articulation, std::size_t link);
/// A wheel that counted its turns would run out of precision. True if any had made a whole one.
bool drop_whole_turns(Articulation& articulation);
/// After an edit: stops an immovable root, and keeps each ball within half a turn.
void normalize_coordinates(Articulation& articulation);

}  // namespace sabot::adapter
