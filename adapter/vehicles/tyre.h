#pragma once

#include "adapter/vehicle.h"

// One tyre over one step. Everything is judged at the speeds that the step ends with, which is what keeps a
// light wheel under a heavy car stable.

namespace sabot::adapter {

/// Slip is a share of the speed, which means nothing at rest. Below this many m/s it is a share of this, and
/// the tyre does not creep.
constexpr float crawl_speed = 1;

float grip_at(const Grip& grip, float slip);

/// One direction of a contact.
struct Tread {
    /// Of the chassis over the ground, without this direction's impulse.
    float free_speed = 0;
    /// The speed that a unit of impulse adds.
    float response = 0;
    /// The last estimate.
    float impulse = 0;
    float normal_impulse = 0;
};

/// Positive when the tyre turns faster than it rolls.
float forward_slip(float speed, float rim_speed);
/// The sine of the angle between where the tyre points and where it goes.
float sideways_slip(float speed, float forward_speed);

struct Rolling {
    float impulse = 0;
    float spin = 0;
};

/// Solves the motor, the brake and the forward grip together. `spin` is from before the step.
Rolling roll(const WheelDefinition& wheel, float spin, const Tread& tread, float delta_time);
float hold_course(const Grip& grip, const Tread& tread, float forward_speed);

}  // namespace sabot::adapter
