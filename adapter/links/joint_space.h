#pragma once

#include "links/kinematics.h"

// The Jacobian and inverse dynamics, by freedom.

namespace sabot::adapter {

/// The accelerations that a link would have if it were on its own.
struct OutsidePull {
    Vector3 gravity;
    Velocity queued;
};

/// `kinematics` must be those of the articulation.
std::vector<float> jacobian_of(const Articulation& articulation, const Kinematics& kinematics);
std::vector<float> inverse_dynamics_of(Articulation articulation, const InverseDynamicsTerms& terms,
                                       MassOfBody mass_of, core::FunctionRef<OutsidePull(BodyId)> pull_on);

}  // namespace sabot::adapter
