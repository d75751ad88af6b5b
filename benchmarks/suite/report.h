#pragma once

#include <ostream>
#include <span>

#include "suite/results.h"

namespace sabot::bench {

/// The times, the quality, the stages and the bars of one benchmark at one thread count. Ratios are to the
/// first Sabot series that ran.
void print_report(std::ostream& out, const Benchmark& benchmark, std::span<const Series> results);

/// A line for each contender that ran.
void print_csv(std::ostream& out, const Benchmark& benchmark, std::span<const Series> results);
void print_csv_header(std::ostream& out);

}  // namespace sabot::bench
