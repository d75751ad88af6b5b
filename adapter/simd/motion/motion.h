#pragma once

#include "dynamics/impulse_response.h"
#include "simd/state/state.h"

// How one body moves in one step, by Unity's rules.

namespace sabot::adapter::simd {

/// What a solver makes of an awake body.
struct Motion {
    /// At the end of the step.
    Velocity velocity;
    /// Averaged over the step: what moves the body.
    Velocity mean_velocity;
};

/// A body's velocity if nothing touches it.
struct FreeFlight {
    /// After kicks and damping, which act at once.
    Velocity start;
    /// After a whole step of gravity and forces too.
    Velocity end;
};

/// The axes about which `MassProperties::inertia` is given, in the world.
inline Quaternion inertia_axes(const Body& body) { return body.pose.rotation * body.mass.inertia_rotation; }

inline ImpulseResponse response_of(const Body& body) {
    return {body.mass, body.parameters, body.pose.rotation};
}

/// The steady velocity that takes the body to `target`.
Velocity velocity_toward(const Body& body, const core::Pose& target, float delta_time);

/// For a kinematic body, the velocity that reaches its target.
FreeFlight predict_flight(const State& state, BodyId id, float delta_time);

/// Changes the start of the body's flight by this much, whatever its damping.
void add_undamped_kick(State& state, BodyId id, const Velocity& change, float delta_time);

/// Applies the motion and uses up the queue. False, with the body stopped where it was, if the motion is not
/// finite.
bool finish_flight(State& state, BodyId id, const Motion& motion, float delta_time);

/// Moves a shape to where its body is. True if it left its roomy bounds, which are then renewed.
bool carry_shape(State& state, ShapeId id, const Body& body);

}  // namespace sabot::adapter::simd
