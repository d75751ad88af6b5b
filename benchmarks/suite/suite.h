#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scenes/scene.h"
#include "suite/quality.h"

namespace sabot::bench {

/// The bars are set for this many timed steps, at size 1.
constexpr int standard_steps = 400;

/// How many times faster than a peer Sabot should be. Bullet's bar stands in for PhysX's on one thread.
struct SpeedBar {
    std::string_view name;
    double over_physx;
    double over_bullet;
};

struct QualityBar {
    Figure figure;
    /// The most that is allowed, or nothing for a figure that is only shown.
    std::optional<double> limit;
};

struct Benchmark {
    std::string_view name;
    Scene (*build)(float size);
    std::vector<SpeedBar> speed_bars;
    /// A time counts only if its run meets all of these.
    std::vector<QualityBar> quality_bars;
    /// Only Sabot's and PhysX's drivers build the scenes of game_scenes.cpp.
    bool is_game = false;
    bool times_rays = false;
};

std::span<const Benchmark> suite();

}  // namespace sabot::bench
