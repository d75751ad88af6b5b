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

}  // namespace sabot::adapter
