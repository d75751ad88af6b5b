#include "threads/thread_pool.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <numeric>
#include <thread>

#ifdef __linux__
#include <sys/wait.h>
#include <unistd.h>
#endif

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

/// Waits for what should come at once, and gives up after so long that only a fault takes it.
bool eventually(const auto& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::yield();
    }
    return true;
}

/// Runs a loop that ends only once all the pool's threads are in it, and then stays at work.
bool gathers_its_threads(ThreadPool& pool) {
    std::vector<std::atomic<bool>> present(pool.size());
    std::atomic<bool> gave_up = false;
    pool.for_ranges(4 * present.size(), 1, [&](std::size_t, std::size_t, int worker) {
        present.at(worker) = true;
        if (!eventually([&] { return gave_up || std::ranges::all_of(present, std::identity()); }))
            gave_up = true;
    });
    return !gave_up;
}

std::size_t sum_below(ThreadPool& pool, std::size_t count) {
    const RestAfterwards rest{pool};
    std::vector<std::size_t> sums(pool.size());
    pool.for_ranges(count, 4, [&](std::size_t begin, std::size_t end, int worker) {
        for (std::size_t i = begin; i < end; ++i) sums.at(worker) += i;
    });
    return std::accumulate(sums.begin(), sums.end(), std::size_t{0});
}

TEST(ThreadPool, DoesNotWaitForWorkersThatAnotherHolds) {
    ThreadPool greedy;
    greedy.resize(static_cast<int>(std::thread::hardware_concurrency()) + 2);
    ASSERT_TRUE(gathers_its_threads(greedy));

    ThreadPool modest;
    modest.resize(3);
    EXPECT_EQ(sum_below(modest, 100), 4950U);

    // They join a loop that has begun, as soon as they are free.
    std::thread other([&] { EXPECT_TRUE(gathers_its_threads(modest)); });
    greedy.rest();
    other.join();
}

TEST(ThreadPool, PoolsComeAndGoOnManyThreads) {
    std::vector<std::thread> owners;
    for (int size = 2; size <= 5; ++size) {
        owners.emplace_back([size] {
            for (int life = 0; life < 30; ++life) {
                ThreadPool pool;
                pool.resize(size);
                for (int step = 0; step < 10; ++step) EXPECT_EQ(sum_below(pool, 100), 4950U);
            }
        });
    }
    for (std::thread& owner : owners) owner.join();
}

// ThreadSanitizer has a thread of its own, and allows none after a fork.
#if defined(__linux__) && !defined(__SANITIZE_THREAD__)

std::ptrdiff_t threads_in_process() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

TEST(ThreadPool, PoolsShareTheirWorkersWhichEndWithTheLast) {
    const std::ptrdiff_t before = threads_in_process();
    {
        std::vector<ThreadPool> pools(20);
        for (ThreadPool& pool : pools) {
            pool.resize(4);
            ASSERT_TRUE(gathers_its_threads(pool));
            pool.rest();
        }
        EXPECT_LE(threads_in_process(), before + 3);
    }
    EXPECT_TRUE(eventually([&] { return threads_in_process() <= before; }));
}

TEST(ThreadPool, AForkedChildGetsWorkersOfItsOwn) {
    auto used = std::make_unique<ThreadPool>();
    auto unused = std::make_unique<ThreadPool>();
    for (ThreadPool* pool : {used.get(), unused.get()}) {
        pool->resize(3);
        ASSERT_TRUE(gathers_its_threads(*pool));
        pool->rest();
    }
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        const bool gathered = gathers_its_threads(*used);
        unused.reset();
        used.reset();
        _exit(gathered ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
    EXPECT_TRUE(gathers_its_threads(*used));
}

TEST(ThreadPoolDeathTest, AProcessExitsWithPoolsAtWork) {
    const auto exit_at_work = [] {
        alarm(60);
        static ThreadPool destroyed_at_exit;
        ThreadPool never_destroyed;
        for (ThreadPool* pool : {&destroyed_at_exit, &never_destroyed}) {
            destroyed_at_exit.rest();
            pool->resize(3);
            gathers_its_threads(*pool);
        }
        std::exit(0);
    };
    EXPECT_EXIT(exit_at_work(), testing::ExitedWithCode(0), "");
}

#endif

}  // namespace
}  // namespace sabot::adapter
