#include "core/growing_vector.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace sabot::core {
namespace {

TEST(DiscardPages, SparesWhatLiesBesideTheBlock) {
    constexpr std::ptrdiff_t size = 300'000;
    for (const std::ptrdiff_t margin : {1, 100, 4095, 4096, 70'000}) {
        std::vector<char> bytes(size + 2 * margin, 1);
        discard_pages(bytes.data() + margin, size);
        EXPECT_EQ(std::count(bytes.begin(), bytes.begin() + margin, 1), margin);
        EXPECT_EQ(std::count(bytes.end() - margin, bytes.end(), 1), margin);
#ifdef __linux__
        EXPECT_GT(std::ranges::count(bytes, 0), size / 2);
#endif
    }
}

}  // namespace
}  // namespace sabot::core
