#include <atomic>
#include <cstdlib>
#include <new>

#include "components/fixtures.h"
#include "sabot/broad_phase_scenario.h"
#include "sabot/constant_force.h"
#include "sabot/rtree.h"

namespace {
std::atomic<long> allocations = 0;
}

// These replace the allocator of the whole test program. They only count.
void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size + 1)) return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return std::malloc(size + 1); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace sabot {
namespace {

TEST(WarmStep, AllocatesNothingEvenWithEditsNestedBodiesAndHandlers) {
    World world({.sleep_threshold = 0});
    add_floor(world);
    const Rigidbody carrier = world.create_object().add_component<Rigidbody>({.is_kinematic = true});
    const Rigidbody outer = add_body<BoxCollider>(world, {.position = {0, 0.5F, 0}});
    const Rigidbody inner =
        add_body<BoxCollider>(world, {.position = {0, 1, 0}, .parent = outer.transform()});
    const Transform sign = world.create_object().add_component<SphereCollider>().transform();
    int events = 0;
    world.set_send_exit_on_destroy(true);
    world.set_reported_events(EventFlags::All);
    outer.set_interpolation(RigidbodyInterpolation::Interpolate);
    outer.game_object().add_component<ConstantForce>({.force = {0, -1, 0}});
    outer.game_object().on_collision_stay([&](const Collision&) { ++events; });
    world.update_helper().on_before_step([&](float) { ++events; });
    const auto run = [&] {
        for (int step = 0; step < 50; ++step) {
            inner.add_torque({0, 0.01F, 0});
            carrier.move_position({static_cast<float>(step), 0, 0});
            sign.set_position({20, 10 + static_cast<float>(step), 0});
            world.advance(dt);
        }
    };
    run();
    const long before = allocations;
    ASSERT_GT(before, 0);
    run();
    EXPECT_EQ(allocations, before);
    EXPECT_GT(events, 200);
}

TEST(WarmBroadPhase, AllocatesNothingWhileBoxesDrift) {
    for (const char* name : {"bvh", "grid", "sap", "rtree", "lbvh", "brute"}) {
        BroadPhaseScenario scenario("brownian", 1000);
        BroadPhase phase(name);
        long before = 0;
        for (int frame = 0; frame < 100; ++frame) {
            if (frame == 50) before = allocations;
            scenario.step();
            ASSERT_FALSE(phase.find_pairs(scenario.boxes()).empty());
        }
        EXPECT_EQ(allocations, before) << name;
    }
}

TEST(WarmRTree, AllocatesNothingThroughEditsAndRebuilds) {
    std::vector<RTreeBox<std::int64_t, 2>> boxes;
    for (std::int64_t i = 0; i < 1000; ++i) boxes.push_back({{i % 40, i / 40}, {i % 40 + 1, i / 40 + 1}});
    RTree<std::int64_t, 2> tree;
    tree.build(boxes);
    const std::size_t pairs = tree.find_pairs().size();
    const long before = allocations;
    for (BoxId id = 0; id < 1000; ++id) tree.move(id, boxes[id * 7 % 1000]);
    for (BoxId id = 0; id < 1000; ++id) tree.remove(id);
    for (const auto& box : boxes) tree.insert(box);
    tree.build(boxes);
    EXPECT_EQ(tree.find_pairs().size(), pairs);
    EXPECT_EQ(allocations, before);
}

}  // namespace
}  // namespace sabot
