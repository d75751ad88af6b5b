#pragma once

#include "core/precise.h"
#include "links/kinematics.h"

namespace sabot::adapter {

/// Sums over the links of an articulation. Positions are relative to the root's.
struct Momentum {
    double mass = 0;
    Precise center;
    Precise linear;
    /// These two are about `center`.
    Precise angular;
    core::Matrix3 inertia = core::diagonal({});
};

/// `velocities` are by link.
Momentum momentum_of(const Kinematics& kinematics, core::FunctionRef<Velocity(std::size_t)> velocities);

/// The spin that would add this much to the angular momentum, if all the links took it as one body.
Vector3 spin_for(const Momentum& momentum, Precise change);

/// Straight moves of the joints do not keep the momenta exactly, and this has the root make up for that.
/// `kinematics` are those after the move. `free` has the momenta that it should leave, and the centre as it
/// was while the root was at `first_position`. That centre should have moved by `travel`.
void keep_course(Articulation& articulation, const Kinematics& kinematics, const Momentum& free,
                 Vector3 first_position, Precise travel);

/// Ends a floating root's step: caps its velocity, and notes its acceleration. True if a cap has acted.
bool cap_root(Articulation& articulation, const BodyParameters& caps, const Velocity& first_velocity,
              float delta_time);

}  // namespace sabot::adapter
