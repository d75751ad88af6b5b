#pragma once

#include "dynamics/flight.h"

// Unity's rule of sleep. A `Body` is as in flight.h, and also has a `sleep_countdown` and whether it was
// `asked_to_sleep`. Its `drift` is the sum of its velocities over the second half of the countdown.

namespace sabot::adapter {

/// How long a body must be calm before it may sleep, in seconds.
constexpr float time_to_sleep = 0.4F;

template <class Body>
void restart_countdown(Body& body, Velocity& drift) {
    body.sleep_countdown = time_to_sleep;
    drift = {};
    body.asked_to_sleep = false;
}

/// For a dynamic body that may sleep, with so many touching pairs and joints. True once the countdown has run
/// out. Summing velocities rather than energies lets jitter cancel out, while a slow drift keeps it awake.
template <class Body>
bool advance_countdown(Body& body, Velocity& drift, std::uint32_t bond_count, const Velocity& motion,
                       float delta_time) {
    if (body.sleep_countdown < core::greater(time_to_sleep / 2, delta_time)) {
        add_to(drift, motion);
        const Vector3 spin = inverse(inertia_axes(body)) * drift.angular;
        Vector3 inertia = body.mass.inertia * (1 / body.mass.mass);
        for (int axis = 0; axis < 3; ++axis) inertia[axis] = inertia[axis] > 0 ? inertia[axis] : 1;
        const float energy = (sqr_magnitude(drift.linear) + dot(scale(spin, spin), inertia)) / 2;
        if (energy >= body.parameters.sleep_threshold * static_cast<float>(1 + bond_count)) {
            restart_countdown(body, drift);
            return false;
        }
    }
    body.sleep_countdown = core::greater(body.sleep_countdown - delta_time, 0);
    return body.sleep_countdown == 0;
}

}  // namespace sabot::adapter
