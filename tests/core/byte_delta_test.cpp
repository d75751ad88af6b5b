#include "core/byte_delta.h"

#include <gtest/gtest.h>

#include <random>

#include "sabot/error.h"

namespace sabot::core {
namespace {

Bytes delta_between(const Bytes& base, const Bytes& target) {
    Bytes delta;
    append_delta(delta, base, target);
    return delta;
}

/// Records that are alike but for four bytes, as a level's are.
Bytes records(std::mt19937& random, std::size_t count, std::size_t size) {
    Bytes bytes(count * size);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = static_cast<std::byte>(i % size < 4 ? random() : i % size);
    return bytes;
}

TEST(ByteDelta, GivesTheTargetBackAndGrowsOnlyWithTheEdits) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        std::mt19937 random(seed);
        const std::size_t size = 5 + random() % 60;
        const Bytes base = records(random, random() % 300, size);
        Bytes target = base;
        const unsigned edits = random() % 6;
        for (unsigned i = 0; i < edits; ++i) {
            const auto at = static_cast<std::ptrdiff_t>(random() % (target.size() + 1));
            const Bytes added = records(random, random() % 2, size);
            target.erase(target.begin() + at,
                         target.begin() + std::min<std::ptrdiff_t>(at + random() % 200, std::ssize(target)));
            target.insert(target.begin() + at, added.begin(), added.end());
        }
        const Bytes delta = delta_between(base, target);
        EXPECT_EQ(apply_delta(base, delta), target) << seed;
        EXPECT_LT(delta.size(), 10 + 100 * edits) << seed;
    }
}

TEST(ByteDelta, ATargetMayRepeatItsBaseAnyNumberOfTimes) {
    const Bytes base(100, std::byte{7});
    const Bytes target(5000, std::byte{7});
    EXPECT_EQ(apply_delta(base, delta_between(base, target)), target);
}

TEST(ByteDelta, RefusesCopiesFromOutsideTheBaseOrWithoutEnd) {
    const Bytes base(100);
    const auto apply = [&](std::initializer_list<std::uint64_t> numbers) {
        Bytes delta;
        for (const std::uint64_t number : numbers) append_integer(delta, number);
        return apply_delta(base, delta);
    };
    EXPECT_EQ(apply({0, 0, 100, 0, 199, 100, 0}).size(), 200U);
    EXPECT_THROW(apply({}), InvalidValueError);
    EXPECT_THROW(apply({0, 0, 100}), InvalidValueError);
    EXPECT_THROW(apply({0, 2, 100, 0}), InvalidValueError);
    EXPECT_THROW(apply({0, 1, 1, 0}), InvalidValueError);
    EXPECT_THROW(apply({0, 2, ~std::uint64_t{0}, 0}), InvalidValueError);
    EXPECT_THROW(apply({0, 0, 100, 0, 199, 100, 0, 199, 100, 0, 199, 100, 0, 199, 1, 0}), InvalidValueError);
}

}  // namespace
}  // namespace sabot::core
