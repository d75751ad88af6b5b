#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "drivers/engines.h"
#include "suite/suite.h"

namespace sabot::bench {

struct Workload {
    int steps = standard_steps;
    float size = 1;

    friend bool operator==(const Workload&, const Workload&) = default;
};

/// One run. Plain data, because it travels through a pipe.
struct Measurement {
    /// Times are the mean seconds for a step, or for a ray.
    double wall_time = 0;
    double cpu_time = 0;
    /// The 99th percentile of the steps. Zero for rays.
    double slow_step_time = 0;
    std::optional<StageTimes> stages;
    /// The most memory that the process had resident, the scene's description included.
    double peak_bytes = 0;
    /// In the order of the benchmark's quality bars.
    std::array<double, 8> figures{};
    std::optional<std::uint64_t> state_hash;
    std::size_t body_count = 0;
};

/// Builds the scene and runs it in this process.
Measurement measure(const Benchmark& benchmark, const Contender& contender, const Workload& workload);

}  // namespace sabot::bench
