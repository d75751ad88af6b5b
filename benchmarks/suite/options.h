#pragma once

#include <span>
#include <string>
#include <vector>

#include "suite/measure.h"

namespace sabot::bench {

struct Options {
    std::vector<const Benchmark*> benchmarks;
    std::vector<Contender> contenders;
    std::vector<int> thread_counts{1};
    int repeats = 3;
    std::vector<std::uint64_t> seeds{1};
    Workload workload;
    bool in_process = false;
    bool csv = false;
    bool ratios = false;
    bool help = false;
};

/// Throws std::invalid_argument, which says what is wrong.
Options parse_options(std::span<const std::string> arguments);
std::string usage();

}  // namespace sabot::bench
