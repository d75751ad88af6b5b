#pragma once

#include <optional>

#include "state/world_state.h"

namespace sabot::detail {

/// Throws what a FrameClock would.
void check_frame_length(double seconds);

/// The arithmetic of one frame. It takes no steps itself, so a binding can run its own code between them.
class FrameClock {
public:
    /// Puts back the true poses, and adds the frame to the world's clock.
    FrameClock(WorldState& state, double seconds);

    /// Takes one fixed step's time off the clock, if it holds that much.
    bool spend_step();
    /// Whether those steps simulate, or only run their hooks.
    bool simulates_fixed_steps() const { return mode_ == SimulationMode::FixedUpdate; }
    /// Shows interpolated poses, or returns the length of the one step that the frame is still to take.
    std::optional<float> end();

private:
    WorldState& state_;
    SimulationMode mode_;
    double slack_ = 0;
};

}  // namespace sabot::detail
