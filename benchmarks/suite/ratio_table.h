#pragma once

#include <ostream>

#include "suite/results.h"

namespace sabot::bench {

/// One benchmark's duels, one for each seed.
struct Draws {
    const Benchmark* benchmark;
    std::vector<Duel> duels{};
};

/// A row for each benchmark, and then the geometric mean and the worst of all the draws.
void print_ratio_table(std::ostream& out, std::span<const std::uint64_t> seeds, std::span<const Draws> all);

}  // namespace sabot::bench
