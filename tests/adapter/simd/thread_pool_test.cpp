#include "threads/thread_pool.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace sabot::adapter {
namespace {

TEST(ThreadPool, VisitsEveryIndexOnceAtAnySize) {
    ThreadPool threads;
    for (const int size : {1, 2, 7, 3}) {
        threads.resize(size);
        for (std::size_t count = 0; count < 600; count += 7) {
            std::vector<int> visits(count);
            threads.for_ranges(count, 4, [&](std::size_t begin, std::size_t end, int worker) {
                for (std::size_t i = begin; i < end; ++i) visits[i] += worker < size ? 1 : 100;
            });
            ASSERT_EQ(static_cast<std::size_t>(std::ranges::count(visits, 1)), count);
            if (count % 5 == 0) threads.rest();
        }
    }
}

}  // namespace
}  // namespace sabot::adapter
