#include "suite/options.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "suite/text.h"

namespace sabot::bench {
namespace {

double parse_number(const std::string& option, const std::string& text, double low, double high) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !(value >= low && value <= high)) {
        throw std::invalid_argument(option + " takes a number from " + format_number(low) + " to " +
                                    format_number(high) + ", not '" + text + "'");
    }
    return value;
}

int parse_count(const std::string& option, const std::string& text, int most) {
    const double value = parse_number(option, text, 1, most);
    if (value != std::floor(value)) {
        throw std::invalid_argument(option + " takes a whole number, not '" + text + "'");
    }
    return static_cast<int>(value);
}

/// By the name of a scene or of a family, or "everyday".
void add_benchmarks(Options& options, const std::string& name) {
    const std::size_t before = options.benchmarks.size();
    for (const Benchmark& benchmark : suite()) {
        if (benchmark.name == name) options.benchmarks.push_back(&benchmark);
    }
    for (const Benchmark& benchmark : everyday_suite()) {
        if (benchmark.name == name || benchmark.family == name || name == "everyday")
            options.benchmarks.push_back(&benchmark);
    }
    if (options.benchmarks.size() > before) return;
    throw std::invalid_argument("there is no scene '" + name + "'; choose from " + names_of(suite()) +
                                ", everyday, " + names_of(everyday_suite()));
}

void add_contenders(Options& options, std::string_view text) {
    for (const Contender& contender : parse_contenders(text)) options.contenders.push_back(contender);
}

void apply_option(Options& options, const std::string& option, const std::string& value) {
    if (option == "--scenes") {
        for (const std::string& name : split(value, ',')) add_benchmarks(options, name);
    } else if (option == "--engines") {
        for (const std::string& text : split(value, ',')) add_contenders(options, text);
    } else if (option == "--threads") {
        options.thread_counts.clear();
        for (const std::string& count : split(value, ',')) {
            options.thread_counts.push_back(parse_count(option, count, 64));
        }
    } else if (option == "--seed") {
        options.seeds.clear();
        for (const std::string& seed : split(value, ','))
            options.seeds.push_back(parse_count(option, seed, 1'000'000'000));
    } else if (option == "--repeats") {
        options.repeats = parse_count(option, value, 1000);
    } else if (option == "--steps") {
        options.workload.steps = parse_count(option, value, 1'000'000);
    } else if (option == "--size") {
        options.workload.size = static_cast<float>(parse_number(option, value, 0.01, 125));
    } else {
        throw std::invalid_argument("there is no option '" + option + "'");
    }
}

void check_ratio_options(const Options& options) {
    const auto count = [&](std::string_view engine) {
        return std::ranges::count(options.contenders, engine,
                                  [](const Contender& c) { return c.engine.name; });
    };
    if (count("sabot") == 0 || count("physx") == 0)
        throw std::invalid_argument("--ratios needs the engines sabot and physx; see SABOT_BENCH_PHYSX");
    if (options.csv || options.thread_counts.size() > 1)
        throw std::invalid_argument("--ratios takes one thread count, and no --csv");
}

}  // namespace

Options parse_options(std::span<const std::string> arguments) {
    Options options;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& option = arguments[i];
        if (option == "--help" || option == "-h") {
            options.help = true;
        } else if (option == "--csv") {
            options.csv = true;
        } else if (option == "--ratios") {
            options.ratios = true;
        } else if (option == "--in-process") {
            options.in_process = true;
        } else {
            apply_option(options, option, ++i < arguments.size() ? arguments[i] : "");
        }
    }
    if (options.benchmarks.empty()) {
        for (const Benchmark& benchmark : suite()) options.benchmarks.push_back(&benchmark);
    }
    if (options.contenders.empty()) {
        for (const Engine& engine : engines()) {
            if (!options.in_process || engine.name == "sabot") add_contenders(options, engine.name);
        }
    }
    if (options.ratios) check_ratio_options(options);
    if (options.in_process) {
        if (options.benchmarks.size() * options.contenders.size() * options.thread_counts.size() *
                options.seeds.size() !=
            1) {
            throw std::invalid_argument(
                "--in-process takes one scene, one seed, one engine (physx with a broad phase) and one "
                "thread count");
        }
        options.repeats = 1;
    }
    return options;
}

std::string usage() {
    return R"(Usage: sabot_bench [options]

Runs each scene on each engine in turn, every run in a process of its own. Times are the
median over the repeats of a run's mean; quality figures are the worst of any run.

  --scenes A,B    )" +
           names_of(suite()) + R"( (all these)
                  everyday, or one of its families or scenes:
                    )" +
           names_of(everyday_suite()) + R"(
  --seed N,M      a draw of each everyday scene for each (1)
  --engines A,B   )" +
           names_of(engines()) + R"( (all), each with any :KEY=VALUE settings
                    sabot:backend=NAME:solver=NAME:broadphase=NAME:simd=NAME
                    physx:broadphase=sap|abp (plain physx runs both; the faster sets the bars)
  --threads N,M   busy threads; stock Bullet runs only on one (1)
  --repeats N     runs of each engine (3)
  --steps N       timed steps; for queries, the steps before them (400; fewer for everyday scenes)
  --size X        multiplies the number of bodies and queries (1)
  --csv           prints one line for each scene, thread count and engine
  --ratios        prints one table of PhysX's CPU time over Sabot's, with a column for each seed
  --in-process    one run, of Sabot unless --engines names another, for a profiler

Ratios are times divided by that of the first Sabot listed. A dash marks what an engine cannot do.
Exits with 1 if a run fails and 2 on bad usage. A missed bar is not a failure.
)";
}

}  // namespace sabot::bench
