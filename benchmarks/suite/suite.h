#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenes/scene.h"
#include "suite/quality.h"

namespace sabot::bench {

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
    std::string name;
    std::function<Scene(float size, std::uint64_t seed)> build;
    std::vector<SpeedBar> speed_bars;
    /// A time counts only if its run meets all of these.
    std::vector<QualityBar> quality_bars;
    /// Only Sabot's and PhysX's drivers build the scenes of games.
    bool is_game = false;
    bool times_queries = false;
    /// Of the everyday workloads, which alone depend on the seed.
    std::string_view family{};
    /// The bars are set for this many timed steps, at size 1.
    int steps = 400;
};

/// The fixed scenes.
std::span<const Benchmark> suite();
std::span<const Benchmark> everyday_suite();

}  // namespace sabot::bench
