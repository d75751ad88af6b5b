#include "scenes/everyday.h"
#include "suite/suite.h"

namespace sabot::bench {
namespace {

using namespace scenes;

/// So that one seed draws something else for each workload.
std::uint64_t salted(std::uint64_t seed, std::string_view name) {
    for (const char letter : name) seed = (seed ^ static_cast<unsigned char>(letter)) * 0x100000001b3 + 1;
    return seed;
}

class Catalog {
public:
    std::vector<Benchmark> benchmarks;

    void begin_family(std::string_view name, int steps, std::vector<QualityBar> bars) {
        family_ = {.name = {},
                   .build = {},
                   .speed_bars = {{"full", 1.25, 0}},
                   .quality_bars = std::move(bars),
                   .times_queries = steps == 1,
                   .family = name,
                   .steps = steps};
    }

    void add(const std::string& variant, auto generate, auto... choices) {
        Benchmark& added = benchmarks.emplace_back(family_);
        added.name = std::string(family_.family) + "_" + variant;
        added.build = [=, name = added.name](float size, std::uint64_t seed) {
            Random random(salted(seed, name));
            return generate(random, size, choices...);
        };
    }

private:
    Benchmark family_;
};

std::vector<Benchmark> list_workloads() {
    using enum Figure;
    using Kind = Shape::Kind;
    const std::vector<QualityBar> bodies{{LostBodies, 0}, {MeanSpeed, std::nullopt}};
    Catalog all;
    all.begin_family("hulls", 150, bodies);
    all.add("rocks", hull_pile, HullKind::Rocks);
    all.add("barrels", hull_pile, HullKind::Barrels);
    all.add("slabs", hull_pile, HullKind::Slabs);
    all.begin_family("debris", 120, bodies);
    all.add("mesh", debris, Ground::Mesh);
    all.add("field", debris, Ground::Field);
    all.begin_family("large", 120, bodies);
    all.add("mesh", large_bodies, Ground::Mesh, /*dragged=*/false);
    all.add("field", large_bodies, Ground::Field, /*dragged=*/false);
    all.add("dragged", large_bodies, Ground::Mesh, /*dragged=*/true);
    all.begin_family("drum", 200, bodies);
    all.add("mixed", drum);
    all.begin_family("kinematics", 150, bodies);
    all.add("alone", kinematics, Company::None);
    all.add("statics", kinematics, Company::Statics);
    all.add("riders", kinematics, Company::Riders);
    all.begin_family("flight", 150, bodies);
    all.add("free", free_flight);
    all.add("statics", few_movers);
    all.begin_family("characters", 100, {{LostWalkers, 0}, {MeanWalk, std::nullopt}});
    all.add("mesh", characters, Ground::Mesh);
    all.add("field", characters, Ground::Field);
    all.add("boxes", characters, Ground::Props);
    all.begin_family("jointed", 150, {{LostBodies, 0}, {JointGap, std::nullopt}, {MeanSpeed, std::nullopt}});
    all.add("cars", cars);
    all.add("ropes", ropes);
    all.add("bridges", bridges);

    const std::pair<std::string, Ground> grounds[]{
        {"props", Ground::Props}, {"mesh", Ground::Mesh}, {"field", Ground::Field}};
    all.begin_family("casts", 1, {{MissedRays, std::nullopt}, {MeanRayDistance, std::nullopt}});
    for (const auto& [name, ground] : grounds) {
        all.add("ray_" + name, ray_casts, ground);
        all.add("sphere_" + name, shape_casts, Kind::Sphere, ground);
        all.add("capsule_" + name, shape_casts, Kind::Capsule, ground);
        all.add("box_" + name, shape_casts, Kind::Box, ground);
    }
    all.begin_family("overlaps", 1, {{MeanOverlapCount, std::nullopt}});
    for (const auto& [name, ground] : std::span(grounds).first(2)) {
        all.add("sphere_" + name, overlaps, Kind::Sphere, ground);
        all.add("box_" + name, overlaps, Kind::Box, ground);
    }
    return all.benchmarks;
}

}  // namespace

std::span<const Benchmark> everyday_suite() {
    static const std::vector<Benchmark> benchmarks = list_workloads();
    return benchmarks;
}

}  // namespace sabot::bench
