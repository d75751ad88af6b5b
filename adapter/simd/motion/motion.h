#pragma once

#include <hwy/base.h>

#include "dynamics/flight.h"
#include "simd/state/state.h"

namespace sabot::adapter::simd {

inline ImpulseResponse response_of(const Body& body) {
    return {body.mass, body.parameters, body.pose.rotation};
}

/// For a kinematic body, the velocity that reaches its target.
FreeFlight predict_any_flight(const State& state, BodyId id, float delta_time);

/// The same, with the usual case in line: nothing but gravity and damping.
HWY_INLINE FreeFlight predict_flight(const State& state, BodyId id, float delta_time) {
    const Body& body = state.bodies[id];
    const BodyParameters& parameters = body.parameters;
    if (parameters.kinematic || body.has_queue ||
        (parameters.frozen_position | parameters.frozen_rotation) != 0)
        return predict_any_flight(state, id, delta_time);
    const float kept = core::greater(1 - parameters.linear_damping * delta_time, 0);
    const Vector3 start = body.velocity.linear * kept;
    const Vector3 end =
        (body.velocity.linear + gravity_on(parameters, state.settings.gravity) * delta_time) * kept;
    const Vector3 spin =
        body.velocity.angular * core::greater(1 - parameters.angular_damping * delta_time, 0);
    if (sqr_magnitude(start) + sqr_magnitude(end) <= core::square(parameters.max_linear_velocity) &&
        sqr_magnitude(spin) <= core::square(parameters.max_angular_velocity))
        return {{start, spin}, {end, spin}};
    return predict_any_flight(state, id, delta_time);
}

/// Changes the start of the body's flight by this much, whatever its damping.
void add_undamped_kick(State& state, BodyId id, const Velocity& change, float delta_time);

/// Applies the motion and uses up the queue. False, with the body stopped where it was, if the motion is not
/// finite.
bool finish_flight(State& state, BodyId id, const Motion& motion, float delta_time);

/// The same for a link, which its joints have placed.
bool finish_link_flight(State& state, BodyId id, const Velocity& velocity, const core::Pose& pose);

/// How far a body has moved and turned in a step. Its shapes get room for several more like it.
struct Stride {
    Vector3 shift;
    float angle = 0;
};

/// Moves a shape to where its body is. True if it left its roomy bounds, which are then renewed.
bool carry_shape(State& state, ShapeId id, const Body& body, const Stride& stride = {});

}  // namespace sabot::adapter::simd
