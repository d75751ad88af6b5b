#pragma once

#include <vector>

#include "judge/precise.h"
#include "scene.h"

// What can be measured of a scene at one instant, from poses, velocities, masses and inertia tensors alone.

namespace sabot::generated {

struct BodyState {
    Frame frame{};
    Vector velocity{};
    Vector spin{};
    double mass = 0;
    /// About its own centre.
    Vector angular_momentum{};
    /// The same about every axis.
    bool has_even_inertia = false;
    bool is_sleeping = false;
    /// The power that damping takes, in watts.
    double damping_power = 0;
};

struct Measures {
    std::vector<BodyState> bodies{};
    /// The world's own frame if there is no mover.
    Frame mover{};

    double mass = 0;
    Vector centre_of_mass{};
    double kinetic_energy = 0;
    /// Kinetic and gravitational. Springs are left out.
    double energy = 0;
    Vector momentum{};
    /// About the centre of mass.
    Vector angular_momentum{};
    /// The sums of the lengths of the terms of those two, which do not cancel.
    double gross_momentum = 0;
    double gross_angular_momentum = 0;
    double damping_power = 0;
    /// Of any body's centre.
    double top_speed = 0;
    double top_spin = 0;
    int awake = 0;
};

Measures measure(const Scene& scene);

/// How far one Rigidbody must move to be clear of another.
double overlap_of(const Scene& scene, const Body& a, const Body& b);

/// How far a joint is from what it promised, in metres and degrees.
struct JointErrors {
    double gap = 0;
    double locked_angle = 0;
    double linear_overshoot = 0;
    double angular_overshoot = 0;
};

JointErrors measure_joint(const JointPromise& joint, const Measures& measures);

}  // namespace sabot::generated
