#pragma once

#include "dynamics/flight.h"

// Unity's rule of sleep. A `Body` is as in flight.h, and also has a `sleep_countdown`, the `drift` of its
// velocities summed over the second half of that, and whether it was `asked_to_sleep`.

namespace sabot::adapter {

/// How long a body must be calm before it may sleep, in seconds.
constexpr float time_to_sleep = 0.4F;

template <class Body>
void restart_countdown(Body& body) {
    body.sleep_countdown = time_to_sleep;
    body.drift = {};
    body.asked_to_sleep = false;
}

/// For a dynamic body that may sleep, with so many touching pairs and joints. True once the countdown has run
/// out. Summing velocities rather than energies lets jitter cancel out, while a slow drift keeps it awake.
template <class Body>
bool advance_countdown(Body& body, std::uint32_t bond_count, const Velocity& motion, float delta_time) {
    if (body.sleep_countdown < core::greater(time_to_sleep / 2, delta_time)) {
        add_to(body.drift, motion);
        const Vector3 spin = inverse(inertia_axes(body)) * body.drift.angular;
        Vector3 inertia = body.mass.inertia * (1 / body.mass.mass);
        for (int axis = 0; axis < 3; ++axis) inertia[axis] = inertia[axis] > 0 ? inertia[axis] : 1;
        const float energy = (sqr_magnitude(body.drift.linear) + dot(scale(spin, spin), inertia)) / 2;
        if (energy >= body.parameters.sleep_threshold * static_cast<float>(1 + bond_count)) {
            restart_countdown(body);
            return false;
        }
    }
    body.sleep_countdown = core::greater(body.sleep_countdown - delta_time, 0);
    return body.sleep_countdown == 0;
}

}  // namespace sabot::adapter
