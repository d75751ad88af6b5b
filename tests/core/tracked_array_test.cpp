#include "core/tracked_array.h"

#include <gtest/gtest.h>

#include <deque>
#include <random>
#include <set>

namespace sabot::core {
namespace {

/// An array beside the plain vector that it should equal.
struct Checked {
    TrackedArray<int> array;
    std::vector<int> expected;

    void edit(std::mt19937& random) {
        const int value = static_cast<int>(random() % 1000000);
        const unsigned kind = random() % 200;
        if (kind == 0) {
            expected.resize(random() % 400);
            array.resize(expected.size());
        } else if (kind < 20 || expected.empty()) {
            expected.push_back(value);
            array.push_back(value);
        } else if (kind < 35) {
            EXPECT_EQ(array.take_back(), expected.back());
            expected.pop_back();
        } else {
            const std::size_t index = random() % expected.size();
            array[index] = expected[index] = value;
        }
    }

    void restore(const Checked& other) {
        std::set<std::size_t> listed;
        array.for_differences(other.array, [&](std::size_t index) { listed.insert(index); });
        const auto [both, either] = std::minmax({expected.size(), other.expected.size()});
        for (std::size_t i = 0; i < either; ++i)
            ASSERT_TRUE(listed.contains(i) || (i < both && expected[i] == other.expected[i])) << i;
        *this = other;
    }
};

TEST(TrackedArray, EqualsAVectorUnderRandomEditsSavesAndRestores) {
    for (unsigned seed = 0; seed < 10; ++seed) {
        std::mt19937 random(seed);
        std::array<Checked, 2> live;
        std::deque<Checked> saved{live[0]};
        for (int round = 0; round < 500; ++round) {
            Checked& one = live[random() % 8 / 7];
            Checked& old = saved[random() % saved.size()];
            for (unsigned edits = random() % (2U << random() % 6); edits > 0; --edits) one.edit(random);
            const unsigned kind = random() % 20;
            if (kind < 12) {
                (saved.size() < 12 ? saved.emplace_back(one) : old) = one;
            } else if (kind < 19) {
                one.restore(old);
            } else {
                live[1].restore(live[0]);
            }
            ASSERT_EQ(one.array.to_vector(), one.expected) << "seed " << seed << ", round " << round;
            ASSERT_EQ(old.array.to_vector(), old.expected) << "seed " << seed << ", round " << round;
            for (std::size_t i = 0; i < old.expected.size(); i += 7)
                ASSERT_EQ(old.array.at(i), old.expected[i]);
        }
    }
}

struct Counted {
    static inline int copies = 0;

    Counted() = default;
    Counted(const Counted&) { ++copies; }
    Counted& operator=(const Counted&) {
        ++copies;
        return *this;
    }
};

TEST(TrackedArray, CopiesOnlyWhatWasWritten) {
    TrackedArray<Counted> live;
    live.resize(10000);
    const TrackedArray<Counted> start = live;
    TrackedArray<Counted> latest = live;
    for (int step = 0; step < 50; ++step) {
        Counted::copies = 0;
        for (std::size_t i = 0; i < 10; ++i) live[i * 997];
        std::as_const(live)[5];
        latest = live;
        ASSERT_EQ(Counted::copies, 10);
    }
    Counted::copies = 0;
    live = start;
    EXPECT_EQ(Counted::copies, 10);
}

}  // namespace
}  // namespace sabot::core
