#include "simd/motion/sleep_countdown.h"

namespace sabot::adapter::simd {

bool count_down_to_sleep(Body& body, BodyNode& node, Velocity& drift, const Velocity& motion,
                         float delta_time) {
    /// In m/s.
    constexpr float lingering_speed = 0.3F;
    constexpr float longest_memory = 4;

    if (body.parameters.sleep_threshold == 0) return false;
    const bool lingers =
        body.sleep_countdown > 0 && sqr_magnitude(motion.linear) < core::square(lingering_speed);
    node.lingering = core::clamped(node.lingering + (lingers ? delta_time : -delta_time), 0, longest_memory);
    return advance_countdown(body, drift, node.bond_count, motion, delta_time);
}

}  // namespace sabot::adapter::simd
