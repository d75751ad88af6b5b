#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "drivers/engines.h"
#include "suite/suite.h"

namespace sabot::bench {

struct Workload {
    /// If not the benchmark's own number.
    std::optional<int> steps;
    float size = 1;
    std::uint64_t seed = 1;
};

/// One run. Plain data, because it travels through a pipe.
struct Measurement {
    /// Times are the mean seconds for a step, or for a query.
    double wall_time = 0;
    double cpu_time = 0;
    /// The 99th percentile of the steps. Zero for queries.
    double slow_step_time = 0;
    std::optional<StageTimes> stages;
    /// The most memory that the process had resident, the scene's description included.
    double peak_bytes = 0;
    /// In the order of the benchmark's quality bars.
    std::array<double, 8> figures{};
    std::optional<std::uint64_t> state_hash;
    std::size_t body_count = 0;
    /// Those of the first queries, to compare between engines. A miss is -1.
    std::array<float, 1000> answers{};
};

/// Builds the scene and runs it in this process.
Measurement measure(const Benchmark& benchmark, const Contender& contender, const Workload& workload);

}  // namespace sabot::bench
