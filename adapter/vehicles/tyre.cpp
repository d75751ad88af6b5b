#include "vehicles/tyre.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// The impulse against a sliding speed, which is `tread.free_speed` without it. `slip` is the last
/// estimate's, and `reference` the speed that it is a share of.
float resist(const Grip& grip, const Tread& tread, float slip, float reference, bool crawling) {
    if (!(tread.response > 0 && tread.normal_impulse > 0)) return 0;
    const float stop = -tread.free_speed / tread.response;
    if (crawling || slip >= grip.peak_slip) {
        const float limit = tread.normal_impulse * grip_at(grip, greater(slip, grip.peak_slip));
        return clamped(stop, -limit, limit);
    }
    // A damper that meets the curve at this slip. It can never reverse the sliding, however stiff it is.
    const float slope = grip.peak * (2 - slip / grip.peak_slip) / grip.peak_slip;
    const float damping = tread.normal_impulse * slope / reference * tread.response;
    const float limit = tread.normal_impulse * grip.peak;
    return clamped(stop * (1 - 1 / (1 + damping)), -limit, limit);
}

float forward_reference(float speed, float rim_speed) {
    return greater(greater(std::abs(speed), std::abs(rim_speed)), crawl_speed);
}

float sideways_reference(float speed, float forward_speed) {
    return greater(std::sqrt(square(speed) + square(forward_speed)), crawl_speed);
}

/// For a rim that would end at `free_rim_speed`, less `rim_response` for each unit of impulse.
float push_forward(const Grip& grip, const Tread& tread, float free_rim_speed, float rim_response) {
    const float speed = tread.free_speed + tread.response * tread.impulse;
    const float rim_speed = free_rim_speed - rim_response * tread.impulse;
    const Tread sliding{tread.free_speed - free_rim_speed, tread.response + rim_response, tread.impulse,
                        tread.normal_impulse};
    return resist(grip, sliding, std::abs(forward_slip(speed, rim_speed)),
                  forward_reference(speed, rim_speed), std::abs(speed) < crawl_speed);
}

}  // namespace

float grip_at(const Grip& grip, float slip) {
    if (slip < grip.peak_slip) return grip.peak * (1 - square(1 - slip / grip.peak_slip));
    if (slip == grip.peak_slip) return grip.peak;
    if (slip >= grip.tail_slip) return grip.tail;
    const float t = (slip - grip.peak_slip) / (grip.tail_slip - grip.peak_slip);
    return grip.peak + (grip.tail - grip.peak) * t * t * (3 - 2 * t);
}

float forward_slip(float speed, float rim_speed) {
    return (rim_speed - speed) / forward_reference(speed, rim_speed);
}

float sideways_slip(float speed, float forward_speed) {
    return speed / sideways_reference(speed, forward_speed);
}

Rolling roll(const WheelDefinition& wheel, float spin, const Tread& tread, float delta_time) {
    const float radius = wheel.radius;
    const float inertia = wheel.mass * square(radius) / 2;
    const float brake = wheel.brake_torque * delta_time;
    float momentum = inertia * spin + wheel.motor_torque * delta_time;
    float direction = 0;
    if (brake > 0) {
        const float locked = push_forward(wheel.forward_grip, tread, 0, 0);
        const float to_absorb = momentum - radius * locked;
        if (std::abs(to_absorb) <= brake) return {locked, 0};
        direction = std::copysign(1.F, to_absorb);
        momentum -= direction * brake;
    }
    const float sluggishness = inertia + wheel.damping * delta_time;
    const float impulse = push_forward(wheel.forward_grip, tread, radius * momentum / sluggishness,
                                       square(radius) / sluggishness);
    const float new_spin = (momentum - radius * impulse) / sluggishness;
    // A brake never turns a wheel backward.
    return {impulse, new_spin * direction < 0 ? 0 : new_spin};
}

float hold_course(const Grip& grip, const Tread& tread, float forward_speed) {
    const float speed = tread.free_speed + tread.response * tread.impulse;
    return resist(grip, tread, std::abs(sideways_slip(speed, forward_speed)),
                  sideways_reference(speed, forward_speed), std::abs(forward_speed) < crawl_speed);
}

}  // namespace sabot::adapter
