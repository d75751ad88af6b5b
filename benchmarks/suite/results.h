#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "suite/measure.h"

namespace sabot::bench {

/// All the runs of one contender on one benchmark. There are none if it cannot run it, or failed.
struct Series {
    Contender contender;
    std::vector<Measurement> runs{};
    std::string failure{};

    /// Of `quantity`, a member or a function of Measurement.
    double median(const auto& quantity) const {
        std::vector<double> values;
        for (const Measurement& run : runs) values.push_back(std::invoke(quantity, run));
        std::sort(values.begin(), values.end());
        return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    }

    double time() const { return median(&Measurement::wall_time); }
    /// The slowest run less the fastest, as a share of the median.
    double spread() const;
    double worst_figure(std::size_t bar) const;
    bool meets_quality(const Benchmark& benchmark) const;
};

/// How one Sabot contender fares against one speed bar.
struct Verdict {
    std::string contender;
    std::string_view bar;
    std::string peer;
    double speedup = 0;
    double required_speedup = 0;
    /// Against the peer's leanest settings. Only PhysX sets a bar for memory.
    std::optional<bool> memory_holds;
    bool quality_holds = false;

    bool holds() const { return speedup >= required_speedup && memory_holds != false && quality_holds; }
};

/// How the first Sabot series fares on one draw against the PhysX series that takes the least CPU time.
struct Duel {
    double sabot_time = 0;
    double physx_time = 0;
    /// Sabot's peak over that of the leanest PhysX.
    double memory_ratio = 0;
    bool quality_holds = false;
    /// Among the answers that a run keeps, of an everyday scene.
    int different_answers = 0;
    /// Zero unless Jolt ran too.
    double jolt_time = 0;

    double speedup() const { return physx_time / sabot_time; }
    double speedup_over_jolt() const { return jolt_time / sabot_time; }
};

/// Nothing unless both ran.
std::optional<Duel> duel(const Benchmark& benchmark, std::span<const Series> results);

/// Judges every Sabot series against the fastest PhysX series, or against stock Bullet if there is none.
std::vector<Verdict> judge(const Benchmark& benchmark, std::span<const Series> results);

}  // namespace sabot::bench
