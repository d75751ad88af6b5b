#include "suite/results.h"

#include <cmath>

namespace sabot::bench {
namespace {

bool is_run_of(const Series& series, std::string_view engine) {
    return series.contender.engine.name == engine && !series.runs.empty();
}

/// The engine's series with the lowest median of `quantity`, if it has any.
const Series* best(std::span<const Series> results, std::string_view engine, double Measurement::* quantity) {
    const Series* found = nullptr;
    for (const Series& series : results) {
        if (!is_run_of(series, engine)) continue;
        if (!found || series.median(quantity) < found->median(quantity)) found = &series;
    }
    return found;
}

}  // namespace

double Series::spread() const {
    const auto [fastest, slowest] = std::ranges::minmax(runs, {}, &Measurement::wall_time);
    return (slowest.wall_time - fastest.wall_time) / time();
}

double Series::worst_figure(std::size_t bar) const {
    double worst = 0;
    for (const Measurement& run : runs) {
        if (std::isnan(run.figures[bar]) || run.figures[bar] > worst) worst = run.figures[bar];
    }
    return worst;
}

bool Series::meets_quality(const Benchmark& benchmark) const {
    for (std::size_t i = 0; i < benchmark.quality_bars.size(); ++i) {
        const std::optional<double> limit = benchmark.quality_bars[i].limit;
        if (limit && !(worst_figure(i) <= *limit)) return false;
    }
    return true;
}

std::optional<Duel> duel(const Benchmark& benchmark, std::span<const Series> results) {
    constexpr auto time = &Measurement::cpu_time;
    constexpr auto memory = &Measurement::peak_bytes;
    // Of the triangles that a cast reaches within a thousandth of each other, PhysX takes the most head-on.
    const auto agree = [](float a, float b) { return std::abs(a - b) <= 0.005F + 0.002F * std::abs(a); };
    constexpr int most_grazes = 10;
    const auto sabot =
        std::ranges::find_if(results, [](const Series& series) { return is_run_of(series, "sabot"); });
    const Series* physx = best(results, "physx", time);
    if (sabot == results.end() || !physx) return std::nullopt;

    Duel result{sabot->median(time), physx->median(time),
                sabot->median(memory) / best(results, "physx", memory)->median(memory)};
    if (const Series* jolt = best(results, "jolt", time)) result.jolt_time = jolt->median(time);
    const auto& ours = sabot->runs.front().answers;
    for (std::size_t i = 0; !benchmark.family.empty() && i < ours.size(); ++i)
        result.different_answers += agree(ours[i], physx->runs.front().answers[i]) ? 0 : 1;
    result.quality_holds = sabot->meets_quality(benchmark) && result.different_answers <= most_grazes;
    return result;
}

std::vector<Verdict> judge(const Benchmark& benchmark, std::span<const Series> results) {
    constexpr auto memory = &Measurement::peak_bytes;
    const Series* physx = best(results, "physx", &Measurement::wall_time);
    const Series* peer = physx ? physx : best(results, "bullet", &Measurement::wall_time);
    const Series* leanest = best(results, "physx", memory);

    std::vector<Verdict> verdicts;
    for (const Series& series : results) {
        if (!peer || !is_run_of(series, "sabot")) continue;
        for (const SpeedBar& bar : benchmark.speed_bars) {
            Verdict& verdict = verdicts.emplace_back();
            verdict.contender = series.contender.label;
            verdict.bar = bar.name;
            verdict.peer = peer->contender.label;
            verdict.speedup = peer->time() / series.time();
            verdict.required_speedup = physx ? bar.over_physx : bar.over_bullet;
            if (leanest) verdict.memory_holds = series.median(memory) <= leanest->median(memory);
            verdict.quality_holds = series.meets_quality(benchmark);
        }
    }
    return verdicts;
}

}  // namespace sabot::bench
