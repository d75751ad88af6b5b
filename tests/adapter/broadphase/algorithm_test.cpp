// OpenCL joins in when SABOT_REQUIRE_OPENCL is set, and its absence is then a failure. Leave that unset under
// a sanitizer, which would judge the driver.

#include <cmath>
#include <cstdlib>

#include "adapter/broadphase/oracle.h"
#include "sabot/broad_phase_scenario.h"

namespace sabot::test {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

Bounds cube(Vector3 corner, float side = 1) { return {corner, corner + Vector3{side, side, side}}; }

std::vector<BroadPhase> one_of_each(int threads = 1) {
    std::vector<BroadPhase> phases;
    for (const std::string& name : BroadPhase::names()) phases.emplace_back(name, threads);
    if (std::getenv("SABOT_REQUIRE_OPENCL") != nullptr) phases.emplace_back("opencl", threads);
    return phases;
}

void expect_from_all(std::vector<BroadPhase>& phases, const std::vector<Bounds>& boxes) {
    const Pairs expected = all_pairs(numbered(boxes));
    for (BroadPhase& phase : phases)
        EXPECT_TRUE(copy_of(phase.find_pairs(boxes)) == expected) << phase.algorithm();
}

TEST(EveryAlgorithm, MatchesAllPairsThroughInsertionsRemovalsAndMotion) {
    for (unsigned seed = 0; seed < 3; ++seed) {
        Dice dice(seed);
        std::vector<BroadPhase> phases = one_of_each();
        std::map<BoxId, Bounds> boxes;
        const auto any_box = [&] {
            const Vector3 corner = dice.vector(8 << seed) - Vector3{4, 4, 4};
            return Bounds{corner, corner + dice.vector(dice.below(30) == 0 ? 20 : 2)};
        };
        for (int round = 0; round < 80; ++round) {
            // The count swells and ebbs, with busy rounds and quiet ones.
            const int growth = round % 40 < 25 ? 4 : 0;
            for (int edits = round % 4 == 0 ? 150 : dice.below(6); edits > 0; --edits) {
                const int action = dice.below(10);
                if (boxes.empty() || action < growth) {
                    const Bounds box = any_box();
                    std::vector<BoxId> ids;
                    for (BroadPhase& phase : phases) ids.push_back(phase.insert(box));
                    ASSERT_EQ(ids, std::vector(ids.size(), ids[0]));
                    ASSERT_TRUE(boxes.emplace(ids[0], box).second);
                } else if (const BoxId id = dice.any_of(boxes); action < 5) {
                    boxes.erase(id);
                    for (BroadPhase& phase : phases) phase.remove(id);
                } else {
                    const Vector3 shift = dice.vector(1) - Vector3{0.5F, 0.5F, 0.5F};
                    boxes[id] =
                        action == 5 ? any_box() : Bounds{boxes[id].min + shift, boxes[id].max + shift};
                    for (BroadPhase& phase : phases) phase.move(id, boxes[id]);
                }
            }
            const Pairs expected = all_pairs(boxes);
            const Bounds region = any_box();
            for (BroadPhase& phase : phases) {
                SCOPED_TRACE(phase.algorithm() + ", seed " + std::to_string(seed) + ", round " +
                             std::to_string(round));
                ASSERT_EQ(phase.size(), boxes.size());
                ASSERT_TRUE(round < 10 || copy_of(phase.query(region)) == all_touching(boxes, region));
                ASSERT_TRUE(copy_of(phase.find_pairs()) == expected);
            }
        }
    }
}

TEST(EveryAlgorithm, AgreesWithBruteForceOnEveryScenarioAndSeveralThreads) {
    std::vector<BroadPhase> phases = one_of_each(3);
    BroadPhase brute("brute");
    bool assorted = false;
    for (const std::string& name : BroadPhaseScenario::names()) {
        BroadPhaseScenario scenario(name, 800, assorted = !assorted);
        for (int frame = 0; frame < 100; ++frame) {
            scenario.step();
            if (frame % 50 < 48) continue;
            const Pairs expected = copy_of(brute.find_pairs(scenario.boxes()));
            ASSERT_GT(expected.size(), 100U);
            for (BroadPhase& phase : phases)
                ASSERT_TRUE(copy_of(phase.find_pairs(scenario.boxes())) == expected)
                    << phase.algorithm() << name;
        }
    }
}

TEST(EveryAlgorithm, OfOursAgreesOnEnoughBoxesToShareEveryLoop) {
    const BroadPhaseScenario scenario("brownian", 33'000, true);
    const Pairs expected = copy_of(BroadPhase("bvh").find_pairs(scenario.boxes()));
    for (const char* name : {"grid", "kdtree", "rtree", "lbvh"})
        EXPECT_TRUE(copy_of(BroadPhase(name, 2).find_pairs(scenario.boxes())) == expected) << name;
}

TEST(EveryAlgorithm, CopesWithHugeFlatTinyAndDistantBoxes) {
    Dice dice(7);
    std::vector<BroadPhase> phases = one_of_each();
    const float places[]{-endless, -3e38F, -2e12F, -5e4F, -1,   -1e-40F, -0.0F,
                         0,        1e-41F, 1e-40F, 2,     3e9F, 3e38F,   endless};
    for (const int strays : {1, 20, 200}) {
        std::vector<Bounds> boxes;
        for (int i = 0; i < 200; ++i) boxes.push_back(cube(dice.vector(12), strays == 20 ? 0 : 1));
        for (int i = 0; i < strays; ++i) {
            for (int axis = 0; axis < 3; ++axis) {
                const int low = dice.below(14);
                boxes[i].min[axis] = places[low];
                boxes[i].max[axis] = places[dice.below(2) == 0 ? low : low + dice.below(14 - low)];
            }
        }
        expect_from_all(phases, boxes);
        for (BroadPhase& phase : phases)
            EXPECT_EQ(copy_of(phase.query(boxes[0])), all_touching(numbered(boxes), boxes[0]));
    }
    expect_from_all(phases, {cube({})});
    expect_from_all(phases, {});
    expect_from_all(phases, {cube({}), cube({1, 1, 1})});
}

TEST(EveryAlgorithm, CopesWithACrowdAtOnePoint) {
    for (const float side : {0.0F, 1.0F}) {
        std::vector<BroadPhase> phases = one_of_each();
        expect_from_all(phases, std::vector(300, cube({5, 5, 5}, side)));
    }
}

TEST(BroadPhase, ListsTheBoxesOnARayNearestFirst) {
    for (BroadPhase& phase : one_of_each()) {
        phase.set_boxes(
            std::vector{cube({6, 0, 0}), cube({2, 0, 0}), cube({4, 2, 0}), cube({}), cube({-3, 0, 0})});
        const auto hits = [&](float max_distance) {
            std::vector<std::pair<BoxId, float>> list;
            for (const BoxHit& hit : phase.raycast({0.5F, 1, 0.5F}, {8, 0, 0}, max_distance))
                list.emplace_back(hit.id, hit.distance);
            return list;
        };
        using List = decltype(hits(0));
        EXPECT_EQ(hits(endless), (List{{3, 0}, {1, 1.5F}, {0, 5.5F}}));
        EXPECT_EQ(hits(1.5F), (List{{3, 0}, {1, 1.5F}}));
        phase.remove(1);
        phase.move(0, {{0x1p50F, -endless, -endless}, {endless, endless, endless}});
        EXPECT_EQ(hits(endless), (List{{3, 0}, {0, 0x1p50F}}));
        EXPECT_THROW(phase.raycast({}, {}), InvalidValueError);
        EXPECT_THROW(phase.raycast({NAN, 0, 0}, {1, 0, 0}), InvalidValueError);
        EXPECT_THROW(phase.raycast({}, {1, 0, 0}, -1), InvalidValueError);
    }
}

TEST(BroadPhase, RefusesBadBoxesByIndexAndLosesNothing) {
    BroadPhase phase;
    phase.set_boxes(std::vector{cube({}), cube({})});
    const auto refusal = [&](const Bounds& bad) {
        return message_of<InvalidValueError>(
            [&] { phase.set_boxes(std::vector{cube({9, 9, 9}), cube({}), bad}); });
    };
    EXPECT_EQ(refusal({{0, NAN, 0}, {1, 1, 1}}), "box 2 has a NaN along Y");
    EXPECT_EQ(refusal({{0, 0, 2}, {1, 1, 1}}), "box 2 is inverted along Z: its min is above its max");
    EXPECT_THROW(phase.insert(cube({}, -1)), InvalidValueError);
    EXPECT_THROW(phase.move(0, cube({}, NAN)), InvalidValueError);
    EXPECT_EQ(message_of<InvalidValueError>([&] { phase.remove(2); }), "there is no box 2");
    EXPECT_THROW(phase.move(~0U, cube({})), InvalidValueError);
    EXPECT_TRUE(copy_of(phase.find_pairs()) == (Pairs{{0, 1}}));

    EXPECT_NE(message_of<InvalidValueError>([] { BroadPhase{"octopus"}; }).find("'kdtree'"),
              std::string::npos);
    EXPECT_THROW(BroadPhase("grid", -1), InvalidValueError);
}

TEST(BroadPhase, TurnsBulletsLimitIntoAnError) {
    BroadPhase phase("axis_sweep");
    EXPECT_EQ(message_of<InvalidOperationError>([&] { phase.set_boxes(std::vector(32767, cube({}))); }),
              "The broad phase 'axis_sweep' holds at most 32766 boxes, not 32767. Choose another.");
    phase.set_boxes(std::vector(32766, cube({})));
    EXPECT_THROW(phase.insert(cube({})), InvalidOperationError);
}

TEST(Scenarios, FillATenthOfTheirRoomAndStayInIt) {
    for (const std::string& name : BroadPhaseScenario::names()) {
        for (const bool assorted : {false, true}) {
            BroadPhaseScenario scenario(name, 200, assorted);
            const std::vector<Bounds> start = copy_of(scenario.boxes());
            for (int frame = 0; frame < 300; ++frame) scenario.step();
            EXPECT_TRUE(copy_of(scenario.boxes()) != start);
            const float side = scenario.room().max.x;
            float volume = 0;
            for (const Bounds& box : scenario.boxes()) {
                volume += box.size().x * box.size().y * box.size().z;
                for (int axis = 0; axis < 3; ++axis)
                    ASSERT_TRUE(box.min[axis] > -1e-4F && box.max[axis] < side + 1e-4F) << name;
            }
            EXPECT_NEAR(volume / (side * side * side), 0.1F, 1e-3F) << name;
        }
    }
    EXPECT_THROW(BroadPhaseScenario("picnic", 1), InvalidValueError);
    EXPECT_THROW(BroadPhaseScenario("brownian", -1), InvalidValueError);
}

TEST(Scenarios, FreeFallComesToRest) {
    BroadPhaseScenario scenario("free_fall", 200);
    for (int frame = 0; frame < 200; ++frame) scenario.step();
    const std::vector<Bounds> settled = copy_of(scenario.boxes());
    scenario.step();
    EXPECT_TRUE(copy_of(scenario.boxes()) == settled);
}

}  // namespace
}  // namespace sabot::test
