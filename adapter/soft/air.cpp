#include "soft/air.h"

namespace sabot::adapter {
namespace {

constexpr float air_density = 1.2F;
/// Air that slides along a surface drags this much, compared with air that strikes it.
constexpr float skin_friction = 0.04F;
/// Along X, Y and Z the gusts are waves that drift with the wind. No length is a multiple of another.
constexpr Vector3 waves_per_size{0.83F, 0.47F, 1.09F};

/// Much like a sine, with a period of one.
float wave(float phase) {
    const float t = 2 * (phase - std::floor(phase)) - 1;
    return 4 * t * (1 - std::abs(t));
}

}  // namespace

Air::Air(const SoftParameters& parameters, float size, double time, float delta_time)
    : wind_(parameters.wind),
      gust_speed_(size > 0 ? parameters.turbulence * magnitude(wind_) : 0),
      drag_(parameters.drag * air_density / 2),
      delta_time_(delta_time) {
    if (gust_speed_ == 0) return;
    const Vector3 downwind = normalized(wind_);
    for (int axis = 0; axis < 3; ++axis) {
        const float waves_per_metre = waves_per_size[axis] / size;
        // Slanted fronts keep the two edges of a flag out of step.
        phase_gradients_[axis] = (downwind + cross(downwind, core::unit_axis(axis)) / 2) * waves_per_metre;
        const double passed = time * magnitude(wind_) * waves_per_metre / 2;
        phases_[axis] = static_cast<float>(passed - std::floor(passed));
    }
}

Vector3 Air::wind_at(Vector3 position) const {
    if (gust_speed_ == 0) return wind_;
    const Vector3 phase = unrotate(phase_gradients_, position) - phases_;
    return wind_ + Vector3{wave(phase.x), wave(phase.y), wave(phase.z)} * gust_speed_;
}

Vector3 Air::drag(Vector3 flow, Vector3 head_on, float speed, float area_per_mass) const {
    const auto eased = [&](float rate) { return rate / (1 + rate * delta_time_); };
    const float rate = drag_ * speed * area_per_mass;
    return head_on * eased(rate) + (flow - head_on) * eased(rate * skin_friction);
}

}  // namespace sabot::adapter
