#include "simd/motion/sleep_countdown.h"

namespace sabot::adapter::simd {

// Summing velocities rather than energies lets jitter cancel out, while a slow drift keeps the body awake.
bool count_down_to_sleep(Body& body, BodyNode& node, const Velocity& motion, float delta_time) {
    /// In m/s.
    constexpr float lingering_speed = 0.3F;
    constexpr float longest_memory = 4;

    if (body.parameters.sleep_threshold == 0) return false;
    const bool lingers =
        body.sleep_countdown > 0 && sqr_magnitude(motion.linear) < core::square(lingering_speed);
    node.lingering = core::clamped(node.lingering + (lingers ? delta_time : -delta_time), 0, longest_memory);
    if (body.sleep_countdown < core::greater(time_to_sleep / 2, delta_time)) {
        body.drift.linear += motion.linear;
        body.drift.angular += motion.angular;
        const Vector3 spin = inverse(body.pose.rotation * body.mass.inertia_rotation) * body.drift.angular;
        Vector3 inertia = body.mass.inertia * body.inverse_mass;
        for (int axis = 0; axis < 3; ++axis) inertia[axis] = inertia[axis] > 0 ? inertia[axis] : 1;
        const float energy = (sqr_magnitude(body.drift.linear) + dot(scale(spin, spin), inertia)) / 2;
        if (energy >= body.parameters.sleep_threshold * static_cast<float>(1 + node.bond_count)) {
            restart_countdown(body);
            return false;
        }
    }
    body.sleep_countdown = core::greater(body.sleep_countdown - delta_time, 0);
    return body.sleep_countdown == 0;
}

}  // namespace sabot::adapter::simd
