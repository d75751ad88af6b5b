#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>

#include "scenes/scenes.h"
#include "suite/child_process.h"
#include "suite/options.h"
#include "suite/results.h"

namespace sabot::bench {
namespace {

Options parse(const std::vector<std::string>& arguments) { return parse_options(arguments); }

Outcome at_rest(const std::vector<Vector3>& positions) {
    Outcome outcome;
    for (const Vector3 position : positions) outcome.bodies.push_back({position, {}, {}});
    return outcome;
}

Series one_run(std::string_view engine, double seconds, double bytes, double deepest_overlap = 0) {
    Measurement run;
    run.wall_time = seconds;
    run.peak_bytes = bytes;
    run.figures[1] = deepest_overlap;
    Series series;
    series.contender.engine.name = engine;
    series.runs = {run};
    return series;
}

TEST(Scenes, HaveTheirStatedSizes) {
    EXPECT_EQ(scenes::spheres(1).bodies.size(), 8000U);
    EXPECT_EQ(scenes::boxes(0.25F).bodies.size(), 2000U);
    EXPECT_EQ(scenes::pyramids(1).bodies.size(), 20 * 210U);
    EXPECT_EQ(scenes::mostly_asleep(1).pushed_bodies.size(), 200U);
    const Scene rays = scenes::rays(1);
    EXPECT_EQ(rays.bodies.size(), 4000U);
    EXPECT_EQ(rays.terrain.indices.size(), 128 * 128 * 6U);
    EXPECT_EQ(rays.rays.size(), 100'000U);
}

TEST(Scenes, ChainsStartLevelWithClosedJoints) {
    const Scene scene = scenes::chains(1);
    std::vector<BodyState> states;
    for (const Body& body : scene.bodies) states.push_back({body.position, body.rotation, {}});
    EXPECT_EQ(scene.joints.size(), 4000U);
    EXPECT_LT(widest_joint_gap(scene, states), 1e-4);
    EXPECT_NEAR(states[9].position.y, states[0].position.y, 1e-4);
    states[3].position.y += 0.25F;
    EXPECT_NEAR(widest_joint_gap(scene, states), 0.25, 1e-4);
}

TEST(Quality, OverlapCountsOnlyPairsThatTouch) {
    const Scene scene = scenes::spheres(0.01F);
    const Outcome outcome = at_rest({{0, 1, 0}, {9, 1, 0}, {0.9F, 1, 0}, {0, 1.98F, 0}});
    EXPECT_NEAR(evaluate(Figure::DeepestOverlap, scene, outcome), 100, 0.01);
    EXPECT_NEAR(evaluate(Figure::MeanOverlap, scene, outcome), 60, 0.01);
}

TEST(Quality, BodiesBelowTheFloorOrNowhereAreLost) {
    EXPECT_EQ(evaluate(Figure::LostBodies, {}, at_rest({{0, 0.4F, 0}, {0, -0.1F, 0}, {NAN, 1, 0}})), 2);
}

TEST(Quality, RollingOffTheEdgeLosesNoBody) {
    const Scene scene = scenes::mixed_on_mesh(1);
    // Each has fallen for two seconds from the lowest point of a floor that ends at x = 64.
    const auto lost_from = [&](float x) {
        Outcome outcome;
        outcome.bodies = {{{x + 10, -1.5F - 19.62F, 0}, {}, {5, -19.62F, 0}}};
        return evaluate(Figure::LostBodies, scene, outcome);
    };
    EXPECT_EQ(lost_from(63), 1);
    EXPECT_EQ(lost_from(65), 0);
}

TEST(Bars, UseTheFasterAndTheLeanerPhysX) {
    const std::vector results{one_run("sabot", 1, 50), one_run("bullet", 20, 90), one_run("physx", 5, 40),
                              one_run("physx", 3, 60)};
    const Verdict first = judge(suite().front(), results).front();
    EXPECT_EQ(first.speedup, 3);
    EXPECT_EQ(first.memory_holds, false);
    EXPECT_FALSE(first.holds());
}

TEST(Bars, FallBackOnBulletAndNeedQuality) {
    const std::vector results{one_run("sabot", 1, 50), one_run("sabot", 1, 50, 61), one_run("bullet", 5, 1)};
    std::vector<bool> holds;
    for (const Verdict& verdict : judge(suite().front(), results)) holds.push_back(verdict.holds());
    EXPECT_EQ(holds, (std::vector{true, false, false, false}));
}

TEST(Bars, ADuelNeedsTheSameAnswers) {
    std::vector results{one_run("sabot", 1, 50), one_run("physx", 5, 100), one_run("physx", 3, 200)};
    for (Series& series : results) series.runs[0].cpu_time = series.runs[0].wall_time;
    const Benchmark& casts = *parse({"--scenes", "casts"}).benchmarks.front();
    const Duel same = duel(casts, results).value();
    EXPECT_EQ(same.speedup(), 3);
    EXPECT_EQ(same.memory_ratio, 0.5);
    EXPECT_TRUE(same.quality_holds);
    std::fill_n(results[0].runs[0].answers.begin(), 11, 0.01F);
    EXPECT_FALSE(duel(casts, results).value().quality_holds);
}

TEST(Everyday, ASeedGivesOneDrawAndAnotherSeedAnother) {
    const Options options = parse({"--scenes", "everyday", "--engines", "sabot"});
    for (const Benchmark* benchmark : options.benchmarks) {
        SCOPED_TRACE(benchmark->name);
        const auto run = [&](std::uint64_t seed) {
            const Measurement result = measure(*benchmark, options.contenders[0], {2, 0.02F, seed});
            EXPECT_TRUE((Series{options.contenders[0], {result}}.meets_quality(*benchmark)));
            return std::tuple(result.state_hash, result.answers, result.figures);
        };
        const auto first = run(1);
        EXPECT_TRUE(first == run(1));
        EXPECT_TRUE(first != run(2));
    }
}

TEST(Options, ReadSabotVariants) {
    const Options options = parse({"--engines", "sabot:solver=a:broadphase=b:simd=c,bullet"});
    ASSERT_EQ(options.contenders.size(), 2U);
    const DriverSettings& settings = options.contenders[0].settings;
    EXPECT_EQ(settings.solver + settings.broad_phase + settings.simd_target, "abc");
}

TEST(Options, RefuseNonsense) {
    EXPECT_THROW(parse({"--steps"}), std::invalid_argument);
    EXPECT_THROW(parse({"--size", "nan"}), std::invalid_argument);
    EXPECT_THROW(parse({"--threads", "1.5"}), std::invalid_argument);
    EXPECT_THROW(parse({"--scenes", "cones"}), std::invalid_argument);
    EXPECT_THROW(parse({"--engines", "bullet:simd=c"}), std::invalid_argument);
    EXPECT_THROW(parse({"--seed", "1,x"}), std::invalid_argument);
    EXPECT_THROW(parse({"--ratios", "--engines", "sabot"}), std::invalid_argument);
    EXPECT_THROW(parse({"--in-process"}), std::invalid_argument);
}

TEST(ChildProcess, ReturnsItsResultOrItsFailure) {
    EXPECT_EQ(in_child_process([] { return one_run("sabot", 7, 0).runs[0]; }).wall_time, 7);
    EXPECT_THROW(in_child_process([]() -> Measurement { throw std::logic_error("no"); }), std::runtime_error);
    EXPECT_THROW(in_child_process([]() -> Measurement { _exit(3); }), std::runtime_error);
}

// A comparison means nothing unless every engine was given the same mass, gravity, step and friction.
TEST(Drivers, AgreeWithNewtonAndCoulomb) {
    Scene scene;
    scene.shapes = {{.kind = Shape::Kind::Sphere, .radius = 0.5F}};
    scene.walls = {{{-50, -4, -50}, {50, 0, 50}}};
    scene.bodies = {{0, {0, 20, 0}, {}}, {0, {0, 0.5F, 10}, {}}};
    for (const Contender& contender : parse({}).contenders) {
        SCOPED_TRACE(contender.label);
        const std::unique_ptr<Driver> driver = contender.engine.create(scene, contender.settings);
        driver->step();
        driver->add_impulse(1, {10, 0, 0});
        for (int i = 0; i < 10; ++i) driver->step();
        EXPECT_NEAR(driver->state(0).velocity.y, -9.81 * 0.22, 1e-3);
        EXPECT_NEAR(driver->state(1).velocity.x, 10 - 0.6 * 9.81 * 0.2, 0.1);
    }
}

TEST(Drivers, CastRaysAgainstTheSameShapes) {
    Scene scene = scenes::mixed_on_mesh(0.01F);
    scene.bodies = {{0, {0, 5, 0}, {}}, {1, {3, 5, 0}, {}}, {2, {6, 5, 0}, {}}};
    for (const Contender& contender : parse({}).contenders) {
        SCOPED_TRACE(contender.label);
        const std::unique_ptr<Driver> driver = contender.engine.create(scene, contender.settings);
        const auto height_at = [&](float x) {
            return 20 - driver->cast({{x, 20, 0}, {0, -1, 0}}).value_or(0);
        };
        EXPECT_NEAR(height_at(0), 5.5, 0.01);
        EXPECT_NEAR(height_at(3), 5.5, 0.01);
        EXPECT_NEAR(height_at(6), 5.7, 0.01);
        EXPECT_NEAR(height_at(-8.2F), 1.5 * std::sin(0.2 * -8.2), 0.02);
    }
}

}  // namespace
}  // namespace sabot::bench
