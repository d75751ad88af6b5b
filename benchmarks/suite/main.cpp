#include <iostream>

#include "suite/child_process.h"
#include "suite/options.h"
#include "suite/ratio_table.h"
#include "suite/report.h"

namespace sabot::bench {
namespace {

void add_run(Series& series, const Benchmark& benchmark, const Options& options) {
    const auto run = [&] { return measure(benchmark, series.contender, options.workload); };
    try {
        series.runs.push_back(options.in_process ? run() : in_child_process(run));
    } catch (const std::exception& error) {
        series.runs.clear();
        series.failure = error.what();
        std::cerr << series.contender.label << " failed on " << benchmark.name << ": " << error.what()
                  << '\n';
    }
}

/// The engines take turns, so that a slow spell of the machine falls on all of them.
std::vector<Series> compare(const Benchmark& benchmark, int threads, const Options& options) {
    std::vector<Series> results;
    for (Contender contender : options.contenders) {
        contender.settings.threads = threads;
        results.push_back({contender});
    }
    for (int round = 1; round <= options.repeats; ++round) {
        std::cerr << benchmark.name << ": round " << round << " of " << options.repeats << '\n';
        for (Series& series : results) {
            if (series.failure.empty() && series.contender.can_run(benchmark)) {
                add_run(series, benchmark, options);
            }
        }
    }
    return results;
}

/// False if any run failed.
bool run_ratios(Options options) {
    std::vector<Draws> all;
    for (const Benchmark* benchmark : options.benchmarks) {
        Draws draws{benchmark};
        for (const std::uint64_t seed : options.seeds) {
            options.workload.seed = seed;
            if (const auto result = duel(*benchmark, compare(*benchmark, options.thread_counts[0], options)))
                draws.duels.push_back(*result);
        }
        if (draws.duels.size() == options.seeds.size()) all.push_back(draws);
    }
    print_ratio_table(std::cout, options.seeds, all);
    return all.size() == options.benchmarks.size();
}

/// False if any run failed.
bool run_suite(Options options) {
    if (options.csv) {
        print_csv_header(std::cout);
    } else if (options.workload.steps || options.workload.size != 1) {
        std::cout << "The bars are set for each scene's own steps and size.\n\n";
    }
    bool all_ran = true;
    for (const Benchmark* benchmark : options.benchmarks) {
        for (const std::uint64_t seed : options.seeds) {
            options.workload.seed = seed;
            for (const int threads : options.thread_counts) {
                const std::vector<Series> results = compare(*benchmark, threads, options);
                (options.csv ? print_csv : print_report)(std::cout, *benchmark, results);
                for (const Series& series : results) all_ran = all_ran && series.failure.empty();
            }
        }
    }
    return all_ran;
}

}  // namespace
}  // namespace sabot::bench

int main(int argc, char** argv) {
    using namespace sabot::bench;
    Options options;
    try {
        options = parse_options(std::vector<std::string>(argv + 1, argv + argc));
    } catch (const std::invalid_argument& error) {
        std::cerr << "sabot_bench: " << error.what() << "\nTry sabot_bench --help.\n";
        return 2;
    }
    if (options.help) {
        std::cout << usage();
        return 0;
    }
    return (options.ratios ? run_ratios : run_suite)(options) ? 0 : 1;
}
