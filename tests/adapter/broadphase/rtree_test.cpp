#include "sabot/rtree.h"

#include <algorithm>
#include <cmath>

#include "adapter/broadphase/oracle.h"
#include "broadphase/algorithms/curve_sort.h"
#include "threads/thread_pool.h"

namespace sabot::test {
namespace {

template <class Coordinate, int Dimensions>
void edit_at_random(const RTreeOptions& options, Coordinate origin) {
    using Box = RTreeBox<Coordinate, Dimensions>;
    Dice dice(3);
    const auto any_box = [&] {
        Box box{};
        for (int axis = 0; axis < Dimensions; ++axis) {
            box.min[axis] = origin + static_cast<Coordinate>(dice.below(60));
            box.max[axis] = box.min[axis] + static_cast<Coordinate>(dice.below(8));
        }
        return box;
    };
    RTree<Coordinate, Dimensions> tree(options);
    std::map<BoxId, Box> boxes;
    for (int round = 0; round < 24; ++round) {
        if (round % 8 == 7) {
            std::vector<Box> fresh(round == 15 ? 0 : 300);
            std::ranges::generate(fresh, any_box);
            tree.build(fresh);
            boxes = numbered(fresh);
        }
        for (int edit = 0; edit < 100; ++edit) {
            const Box box = any_box();
            const int action = dice.below(10);
            if (boxes.empty() || action < (round / 8 == 1 ? 1 : 5)) {
                ASSERT_TRUE(boxes.emplace(tree.insert(box), box).second);
            } else if (const BoxId id = dice.any_of(boxes); action < 7) {
                tree.remove(id);
                boxes.erase(id);
            } else {
                tree.move(id, boxes[id] = box);
            }
        }
        ASSERT_TRUE(copy_of(tree.find_pairs()) == all_pairs<Coordinate>(boxes)) << round;
        const Box region = any_box();
        ASSERT_EQ(copy_of(tree.query(region)), all_touching<Coordinate>(boxes, region));

        // What the limits on a node's entries mean for the whole tree.
        const auto size = static_cast<double>(tree.size());
        ASSERT_LE(size, std::pow(options.max_entries, tree.height()));
        ASSERT_TRUE(tree.height() == 1 || size >= 2 * std::pow(options.min_entries, tree.height() - 1));
    }
}

TEST(RTree, MatchesAllPairsInTwoAndThreeDimensions) {
    edit_at_random<float, 2>({}, -30);
    edit_at_random<float, 3>({.min_entries = 2, .max_entries = 4, .threads = 2}, 0);
}

TEST(RTree, IsExactForIntegersThatNoDoubleHolds) {
    edit_at_random<std::int64_t, 2>({.min_entries = 32, .max_entries = 64},
                                    std::numeric_limits<std::int64_t>::min());
    edit_at_random<std::int64_t, 3>({.min_entries = 3, .max_entries = 7}, std::int64_t{1} << 62);
}

TEST(RTree, TakesInfiniteBoxesAndRefusesBadOnes) {
    RTree<float, 2> tree({.min_entries = 2, .max_entries = 4});
    const RTreeBox<float, 2> plane{{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    tree.build(std::vector(70, plane));
    for (int i = 0; i < 30; ++i) tree.insert(plane);
    EXPECT_EQ(message_of<InvalidValueError>([&] { tree.build(std::vector{plane, {{0, NAN}, {1, 1}}}); }),
              "box 1 has a NaN along Y");
    EXPECT_THROW(tree.remove(100), InvalidValueError);
    EXPECT_EQ(tree.find_pairs().size(), 100U * 99 / 2);
    EXPECT_THROW((RTree<float, 2>({.min_entries = 9})), InvalidValueError);
    EXPECT_THROW((RTree<float, 2>({.max_entries = 65})), InvalidValueError);
}

TEST(HilbertCurve, StepsFromEachCellToANeighbourEvenWithAStrayFarAway) {
    for (const adapter::Curve curve : {adapter::Curve::Hilbert, adapter::Curve::FlatHilbert}) {
        const auto cell = [&](std::size_t i) {
            const std::size_t side = curve == adapter::Curve::Hilbert ? 16 : 64;
            const std::size_t row = i / side;
            const std::size_t layer = row / side;
            if (i == 4096) return Vector3{1e9F, 0, 0};
            return Vector3{static_cast<float>(i % side), static_cast<float>(row % side),
                           static_cast<float>(layer)};
        };
        adapter::ThreadPool threads;
        adapter::CurveSorter sorter;
        sorter.sort(curve, 4097, Workers(threads), cell);
        for (std::size_t place = 1; place < 4096; ++place)
            ASSERT_EQ(distance(cell(sorter.index(place - 1)), cell(sorter.index(place))), 1) << place;
    }
}

}  // namespace
}  // namespace sabot::test
