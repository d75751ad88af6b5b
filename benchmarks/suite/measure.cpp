#include "suite/measure.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "suite/clocks.h"

namespace sabot::bench {
namespace {

double peak_resident_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<double>(usage.ru_maxrss);
#else
    return static_cast<double>(usage.ru_maxrss) * 1024;
#endif
}

void advance(const Scene& scene, Driver& driver, std::size_t step) {
    for (int i = 0; i < scene.respawns_per_step; ++i)
        driver.respawn(static_cast<int>((step * scene.respawns_per_step + i) % scene.bodies.size()));
    for (const int body : scene.pushed_bodies) driver.add_impulse(body, scene.impulse);
    driver.step();
}

std::vector<BodyState> body_states(const Scene& scene, const Driver& driver) {
    std::vector<BodyState> states(scene.bodies.size());
    for (std::size_t i = 0; i < states.size(); ++i) states[i] = driver.state(static_cast<int>(i));
    return states;
}

void add_stage_times(StageTimes& sum, const StageTimes& step, double weight) {
    sum.broad_phase += step.broad_phase * weight;
    sum.narrow_phase += step.narrow_phase * weight;
    sum.islands += step.islands * weight;
    sum.solver += step.solver * weight;
    sum.integration += step.integration * weight;
}

Measurement time_steps(const Scene& scene, Driver& driver, int steps, Outcome& outcome) {
    Measurement result;
    std::vector<double> times(steps);
    for (int i = 0; i < steps; ++i) {
        {
            const ScopeTimer cpu(result.cpu_time, cpu_seconds);
            const ScopeTimer wall(times[i]);
            advance(scene, driver, i);
        }
        result.wall_time += times[i];
        if (const std::optional<StageTimes> stages = driver.stage_times()) {
            if (!result.stages) result.stages.emplace();
            add_stage_times(*result.stages, *stages, 1.0 / steps);
        }
        if (!scene.joints.empty()) {
            const float gap = widest_joint_gap(scene, body_states(scene, driver));
            outcome.widest_joint_gap = std::max(outcome.widest_joint_gap, gap);
        }
    }
    std::ranges::sort(times);
    result.slow_step_time = times[(times.size() - 1) * 99 / 100];
    result.wall_time /= steps;
    result.cpu_time /= steps;
    return result;
}

void cast_all_rays(const Scene& scene, const Driver& driver, int threads, Outcome& outcome) {
    constexpr std::size_t batch = 256;
    std::atomic<std::size_t> next = 0;
    const auto cast_batches = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < scene.rays.size();) {
            for (std::size_t i = first; i < std::min(first + batch, scene.rays.size()); ++i) {
                outcome.ray_distances[i] = driver.cast(scene.rays[i]);
            }
        }
    };
    std::vector<std::thread> helpers;
    for (int i = 1; i < threads; ++i) helpers.emplace_back(cast_batches);
    cast_batches();
    for (std::thread& helper : helpers) helper.join();
}

Measurement time_rays(const Scene& scene, const Driver& driver, int threads, Outcome& outcome) {
    constexpr int passes = 5;
    outcome.ray_distances.resize(scene.rays.size());
    Measurement result;
    for (int i = 0; i < passes; ++i) {
        const ScopeTimer cpu(result.cpu_time, cpu_seconds);
        const ScopeTimer wall(result.wall_time);
        cast_all_rays(scene, driver, threads, outcome);
    }
    const auto casts = static_cast<double>(passes * scene.rays.size());
    result.wall_time /= casts;
    result.cpu_time /= casts;
    return result;
}

}  // namespace

Measurement measure(const Benchmark& benchmark, const Contender& contender, const Workload& workload) {
    const Scene scene = benchmark.build(workload.size);
    const std::unique_ptr<Driver> driver = contender.engine.create(scene, contender.settings);
    for (int i = 0; i < scene.untimed_steps; ++i) advance(scene, *driver, i);

    Outcome outcome;
    Measurement result = time_steps(scene, *driver, workload.steps, outcome);
    if (benchmark.times_rays) result = time_rays(scene, *driver, contender.settings.threads, outcome);
    result.peak_bytes = peak_resident_bytes();
    result.body_count = scene.bodies.size();
    result.state_hash = driver->state_hash();

    outcome.trigger_events = driver->trigger_events();
    outcome.bodies = body_states(scene, *driver);
    for (std::size_t i = 0; i < benchmark.quality_bars.size(); ++i) {
        result.figures.at(i) = evaluate(benchmark.quality_bars[i].figure, scene, outcome);
    }
    return result;
}

}  // namespace sabot::bench
