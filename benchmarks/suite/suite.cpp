#include "suite/suite.h"

#include "scenes/scenes.h"

namespace sabot::bench {

namespace {

auto fixed(Scene (*build)(float)) {
    return [build](float size, std::uint64_t /*seed*/) { return build(size); };
}

Benchmark game(const char* name, Scene (*build)(float), Figure shown) {
    return {name, fixed(build), {{"full", 1.25, 0}}, {{Figure::LostBodies, 0}, {shown, std::nullopt}}, true};
}

}  // namespace

std::span<const Benchmark> suite() {
    using enum Figure;
    static const Benchmark benchmarks[] = {
        {.name = "spheres",
         .build = fixed(scenes::spheres),
         .speed_bars = {{"first", 2, 4.7}, {"full", 4, 9.4}},
         .quality_bars = {{LostBodies, 0}, {DeepestOverlap, 60}, {MeanOverlap, 6}, {MeanSpeed, 0.01}}},
        {.name = "boxes",
         .build = fixed(scenes::boxes),
         .speed_bars = {{"first", 1.25, 2.9}, {"full", 2.5, 5.7}},
         .quality_bars = {{LostBodies, 0}, {MeanSpeed, 0.01}}},
        {.name = "pyramids",
         .build = fixed(scenes::pyramids),
         .speed_bars = {{"first", 1.25, 3.8}, {"full", 2, 6}},
         .quality_bars = {{LostBodies, 0}, {FallenStacks, 0}, {TopDrift, 0.05}}},
        {.name = "mixed_on_mesh",
         .build = fixed(scenes::mixed_on_mesh),
         .speed_bars = {{"full", 1.5, 6.4}},
         .quality_bars = {{LostBodies, 0}, {MeanSpeed, std::nullopt}}},
        {.name = "chains",
         .build = fixed(scenes::chains),
         .speed_bars = {{"full", 1.5, 6.3}},
         .quality_bars = {{LostBodies, 0}, {JointGap, 0.05}}},
        {.name = "mostly_asleep",
         .build = fixed(scenes::mostly_asleep),
         .speed_bars = {{"first", 1.25, 15}, {"full", 3, 35}},
         .quality_bars = {{LostBodies, 0}, {AwakeBodies, std::nullopt}}},
        {.name = "rays",
         .build = fixed(scenes::rays),
         .speed_bars = {{"full", 1.5, 5.4}},
         .quality_bars = {{LostBodies, 0}, {MissedRays, std::nullopt}, {MeanRayDistance, std::nullopt}},
         .times_queries = true},
        game("ragdolls", scenes::ragdolls, JointGap),
        game("compounds", scenes::compounds, MeanSpeed),
        game("churn", scenes::churn, MeanSpeed),
        game("triggers", scenes::triggers, TriggerEvents),
        game("bullets", scenes::bullets, MeanSpeed),
        game("small_game", scenes::small_game, MeanSpeed),
    };
    return benchmarks;
}

}  // namespace sabot::bench
