#include "world/frame_clock.h"

#include "bodies/interpolation.h"
#include "reflection/validation.h"

namespace sabot::detail {

void check_frame_length(double seconds) { checked({"World", "advance: seconds", at_least(0)}, seconds); }

FrameClock::FrameClock(WorldState& state, double seconds)
    : state_(state), mode_(state.settings.simulation_mode) {
    // A step length is a float, so frames of 1 / 60.0 fall a hair short of steps of 1 / 60.F.
    constexpr double rounding_allowance = 1e-6;

    check_frame_length(seconds);
    hide_interpolated_poses(state);
    const WorldSettings& settings = state.settings;
    const double longest_frame = core::greater(settings.maximum_delta_time, settings.fixed_delta_time);
    state.clock.frame_length = std::min(seconds, longest_frame) * settings.time_scale;
    state.clock.unspent_time += state.clock.frame_length;
    slack_ = state.clock.unspent_time * rounding_allowance;
}

bool FrameClock::spend_step() {
    const WorldSettings& settings = state_.settings;
    if (settings.time_scale <= 0 || state_.clock.unspent_time + slack_ < settings.fixed_delta_time)
        return false;
    state_.clock.unspent_time -= settings.fixed_delta_time;
    return true;
}

std::optional<float> FrameClock::end() {
    state_.clock.unspent_time = std::max(state_.clock.unspent_time, 0.0);
    if (mode_ == SimulationMode::FixedUpdate) show_interpolated_poses(state_);
    if (mode_ != SimulationMode::Update || state_.clock.frame_length <= 0) return std::nullopt;
    const Range lengths = Rules<World>::fixed_delta_time.range;
    return core::clamped(static_cast<float>(state_.clock.frame_length), lengths.min, lengths.max);
}

}  // namespace sabot::detail
