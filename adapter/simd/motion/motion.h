#pragma once

#include "dynamics/flight.h"
#include "simd/state/state.h"

namespace sabot::adapter::simd {

inline ImpulseResponse response_of(const Body& body) {
    return {body.mass, body.parameters, body.pose.rotation};
}

/// For a kinematic body, the velocity that reaches its target.
FreeFlight predict_flight(const State& state, BodyId id, float delta_time);

/// Changes the start of the body's flight by this much, whatever its damping.
void add_undamped_kick(State& state, BodyId id, const Velocity& change, float delta_time);

/// Applies the motion and uses up the queue. False, with the body stopped where it was, if the motion is not
/// finite.
bool finish_flight(State& state, BodyId id, const Motion& motion, float delta_time);

/// How far a body has moved and turned in a step. Its shapes get room for several more like it.
struct Stride {
    Vector3 shift;
    float angle = 0;
};

/// Moves a shape to where its body is. True if it left its roomy bounds, which are then renewed.
bool carry_shape(State& state, ShapeId id, const Body& body, const Stride& stride = {});

}  // namespace sabot::adapter::simd
