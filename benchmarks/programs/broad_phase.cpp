// Times our broad phases against Bullet's own, unwrapped, and our R-tree against Boost.Geometry's.

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>

#include "convert/bullet.h"
#include "core/geometry.h"
#include "sabot/broad_phase_scenario.h"
#include "sabot/rtree.h"

#if __has_include(<boost/geometry/index/rtree.hpp>)
#define SABOT_HAS_BOOST
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>
#endif

namespace sabot::bench {
namespace {

/// The median in milliseconds. `prepare` is not timed.
double median_time(int runs, const std::function<void()>& run, const std::function<void()>& prepare = [] {}) {
    std::vector<double> times;
    for (int i = 0; i < runs; ++i) {
        prepare();
        const auto start = std::chrono::steady_clock::now();
        run();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double time_frames(int count, const std::function<void(std::span<const Bounds>)>& frame) {
    BroadPhaseScenario scenario("brownian", count);
    frame(scenario.boxes());
    return median_time(
        std::clamp(640'000 / count, 11, 100), [&] { frame(scenario.boxes()); }, [&] { scenario.step(); });
}

double time_bullet(int count) {
    btDbvtBroadphase tree;
    std::vector<btBroadphaseProxy*> proxies;
    const double time = time_frames(count, [&](std::span<const Bounds> boxes) {
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const btVector3 min = adapter::to_bullet(boxes[i].min);
            const btVector3 max = adapter::to_bullet(boxes[i].max);
            i < proxies.size() ? tree.setAabb(proxies[i], min, max, nullptr)
                               : proxies.push_back(tree.createProxy(min, max, 0, nullptr, 1, 1, nullptr));
        }
        tree.calculateOverlappingPairs(nullptr);
    });
    // destroyProxy would scan all the pairs for each.
    for (btBroadphaseProxy* proxy : proxies) btAlignedFree(proxy);
    return time;
}

/// In rounds, of which each contender's best counts: a shared machine's speed changes by the second.
void compare_frames(int count) {
    std::vector names{"grid", "kdtree", "lbvh", "rtree", "bvh", "sap", "tracy"};
    if (std::ranges::count(BroadPhase::names(true), "opencl") > 0) names.push_back("opencl");
    double bullet = core::infinity;
    std::vector<double> times(names.size(), core::infinity);
    for (int round = std::clamp(48'000 / count, 1, 10); round > 0; --round) {
        bullet = std::min(bullet, time_bullet(count));
        for (std::size_t i = 0; i < names.size(); ++i) {
            BroadPhase phase(names[i]);
            times[i] = std::min(times[i], time_frames(count, [&](auto boxes) { phase.find_pairs(boxes); }));
        }
    }
    std::printf("%d boxes\n  %-18s%9.3f ms\n", count, "btDbvtBroadphase", bullet);
    for (std::size_t i = 0; i < names.size(); ++i)
        std::printf("  %-18s%9.3f ms %6.1fx\n", names[i], times[i], bullet / times[i]);
}

void compare_builds(int count) {
    using Tree = RTree<float, 3>;
    const BroadPhaseScenario scenario("brownian", count);
    std::vector<Tree::Box> boxes;
    for (const Bounds& box : scenario.boxes()) boxes.push_back(std::bit_cast<Tree::Box>(box));

    Tree tree;
    Tree shared({.threads = 0});
    const double bulk = median_time(31, [&] { tree.build(boxes); });
    const auto print = [&](const char* what, double time) {
        std::printf("  %-18s%9.3f ms %6.1fx\n", what, time, time / bulk);
    };
    std::printf("An R-tree of %d boxes\n", count);
    print("build", bulk);
    print("build, new tree", median_time(31, [&] { Tree().build(boxes); }));
    print("build, all cores", median_time(31, [&] { shared.build(boxes); }));
    const auto insert_all = [&] {
        for (const Tree::Box& box : boxes) tree.insert(box);
    };
    print("insert each", median_time(11, insert_all, [&] { tree.build({}); }));

#ifdef SABOT_HAS_BOOST
    namespace geometry = boost::geometry;
    using Point = geometry::model::point<float, 3, geometry::cs::cartesian>;
    using Value = std::pair<geometry::model::box<Point>, BoxId>;
    std::vector<Value> values;
    for (const auto& [min, max] : scenario.boxes())
        values.push_back({{{min.x, min.y, min.z}, {max.x, max.y, max.z}}, static_cast<BoxId>(values.size())});
    using BoostTree = geometry::index::rtree<Value, geometry::index::quadratic<16, 6>>;
    BoostTree packed;
    print("Boost, packed", median_time(31, [&] { packed = BoostTree(values); }, [&] { packed.clear(); }));
#endif
}

}  // namespace
}  // namespace sabot::bench

/// The arguments are counts of boxes.
int main(int argc, char** argv) {
    std::vector<int> counts{1'600, 16'000, 128'000};
    if (argc > 1) counts.clear();
    for (int i = 1; i < argc; ++i) counts.push_back(std::clamp(std::atoi(argv[i]), 1, 10'000'000));
    for (const int count : counts) sabot::bench::compare_frames(count);
    sabot::bench::compare_builds(9'601);
}
