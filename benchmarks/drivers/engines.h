#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drivers/driver.h"
#include "suite/suite.h"

namespace sabot::bench {

struct Engine {
    std::string_view name;
    std::unique_ptr<Driver> (*create)(const Scene&, const DriverSettings&);
    bool has_threads = true;
    bool runs_games = true;
    bool runs_everyday = true;
};

/// An engine with its settings: one row of a report.
struct Contender {
    std::string label;
    Engine engine;
    DriverSettings settings;

    bool can_run(const Benchmark& benchmark) const;
};

/// Those that this build has, Sabot first.
std::vector<Engine> engines();

/// Reads NAME[:KEY=VALUE]..., such as "sabot:solver=bullet". A bare "physx" gives one contender for each of
/// its two broad phases. Throws std::invalid_argument.
std::vector<Contender> parse_contenders(std::string_view text);

}  // namespace sabot::bench
