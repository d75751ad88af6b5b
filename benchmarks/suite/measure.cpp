#include "suite/measure.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "core/portable_math.h"
#include "core/rotation_vector.h"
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

/// What a game's scripts would ask for in one step. Working it out is not timed.
struct Orders {
    std::vector<BodyState> kinematic_targets;
    std::vector<Vector3> walks;
    std::vector<Vector3> drags;
};

Orders orders_for(const Scene& scene, const Driver& driver, std::size_t step) {
    const float time = static_cast<float>(step + 1) * time_step;
    Orders orders;
    for (const Route& route : scene.routes) {
        const Body& start = scene.bodies[route.body];
        const Quaternion turn = core::rotation_by(route.spin * time);
        orders.kinematic_targets.push_back(
            {route.pivot + turn * (start.position - route.pivot) + route.sway * portable::sin_cos(time).sin,
             normalized(turn * start.rotation),
             {}});
    }
    for (const Walker& walker : scene.walkers) {
        const auto [sin, cos] = portable::sin_cos(walker.heading + walker.turn_rate * time);
        orders.walks.push_back(Vector3{sin, -1, cos} * (walker.speed * time_step));
    }
    for (int i = 0; scene.dragged && i < std::ssize(scene.bodies); ++i) {
        const Body& body = scene.bodies[i];
        orders.drags.push_back(scale(body.velocity - driver.state(i).velocity, {body.mass, 0, body.mass}));
    }
    return orders;
}

void advance(const Scene& scene, Driver& driver, std::size_t step, const Orders& orders) {
    for (std::size_t i = 0; i < scene.routes.size(); ++i) {
        const BodyState& target = orders.kinematic_targets[i];
        driver.move_kinematic(scene.routes[i].body, target.position, target.rotation);
    }
    for (int i = 0; i < std::ssize(orders.walks); ++i) driver.walk(i, orders.walks[i]);
    for (int i = 0; i < std::ssize(orders.drags); ++i) driver.add_impulse(i, orders.drags[i]);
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

void follow_walkers(const Driver& driver, Outcome& outcome) {
    for (int i = 0; i < std::ssize(outcome.walkers); ++i) {
        const Vector3 position = driver.walker_position(i);
        outcome.distance_walked += magnitude(scale(position - outcome.walkers[i], {1, 0, 1}));
        outcome.walkers[i] = position;
    }
}

Measurement time_steps(const Scene& scene, Driver& driver, int steps, Outcome& outcome) {
    Measurement result;
    std::vector<double> times(steps);
    for (const Walker& walker : scene.walkers) outcome.walkers.push_back(walker.position);
    for (int i = 0; i < steps; ++i) {
        const Orders orders = orders_for(scene, driver, i);
        {
            const ScopeTimer cpu(result.cpu_time, cpu_seconds);
            const ScopeTimer wall(times[i]);
            advance(scene, driver, i, orders);
        }
        follow_walkers(driver, outcome);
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

std::optional<float> answer(const Scene& scene, const Driver& driver, std::size_t query) {
    if (!scene.rays.empty()) return driver.cast(scene.rays[query]);
    if (!scene.casts.empty()) return driver.cast_shape(scene.casts[query]);
    return static_cast<float>(driver.overlap(scene.overlaps[query]));
}

void ask_all(const Scene& scene, const Driver& driver, int threads, Outcome& outcome) {
    constexpr std::size_t batch = 256;
    std::atomic<std::size_t> next = 0;
    const auto ask_batches = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < scene.query_count();) {
            for (std::size_t i = first; i < std::min(first + batch, scene.query_count()); ++i) {
                outcome.answers[i] = answer(scene, driver, i);
            }
        }
    };
    std::vector<std::thread> helpers;
    for (int i = 1; i < threads; ++i) helpers.emplace_back(ask_batches);
    ask_batches();
    for (std::thread& helper : helpers) helper.join();
}

Measurement time_queries(const Scene& scene, const Driver& driver, int threads, Outcome& outcome) {
    constexpr int passes = 5;
    outcome.answers.resize(scene.query_count());
    // An engine may put off building its trees until it is first asked.
    answer(scene, driver, 0);
    Measurement result;
    for (int i = 0; i < passes; ++i) {
        const ScopeTimer cpu(result.cpu_time, cpu_seconds);
        const ScopeTimer wall(result.wall_time);
        ask_all(scene, driver, threads, outcome);
    }
    const auto asked = static_cast<double>(passes * scene.query_count());
    result.wall_time /= asked;
    result.cpu_time /= asked;
    for (std::size_t i = 0; i < std::min(result.answers.size(), outcome.answers.size()); ++i)
        result.answers[i] = outcome.answers[i].value_or(-1);
    return result;
}

}  // namespace

Measurement measure(const Benchmark& benchmark, const Contender& contender, const Workload& workload) {
    const Scene scene = benchmark.build(workload.size, workload.seed);
    const std::unique_ptr<Driver> driver = contender.engine.create(scene, contender.settings);
    for (int i = 0; i < scene.untimed_steps; ++i) advance(scene, *driver, i, orders_for(scene, *driver, i));

    Outcome outcome;
    Measurement result = time_steps(scene, *driver, workload.steps.value_or(benchmark.steps), outcome);
    if (benchmark.times_queries) result = time_queries(scene, *driver, contender.settings.threads, outcome);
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
