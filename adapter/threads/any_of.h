#pragma once

#include "threads/thread_pool.h"

namespace sabot::adapter {

/// Whether a quick test holds for any index below `count`. It spares most steps a loop that must go in order.
template <class Test>
bool any_of(ThreadPool& threads, std::size_t count, const Test& holds) {
    std::atomic<bool> found = false;
    threads.for_ranges(count, 256, [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) {
            if (holds(i)) return found.store(true, std::memory_order_relaxed);
        }
    });
    return found.load(std::memory_order_relaxed);
}

}  // namespace sabot::adapter
