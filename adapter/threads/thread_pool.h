#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace sabot::adapter {

class Crew;

/// Runs loops on the calling thread, helped by as many of the process's shared workers as are free.
///
/// A step is a hundred short loops, so workers spin between loops and leave only between steps. Each thread
/// starts on the same share of every loop, which keeps its bodies in its cache, and then steals. Nobody waits
/// for a worker that has claimed nothing, so a busy machine costs little.
class ThreadPool {
public:
    ThreadPool();
    ~ThreadPool();

    /// The most threads that share a loop, the caller included.
    int size() const { return static_cast<int>(shares_.size()); }
    void resize(int size);

    /// Calls `body(begin, end, worker)` on pieces of [0, count) and returns when all are done. `grain` is the
    /// size of a piece, chosen so that sharing one pays. Loops do not nest.
    template <class Body>
    void for_ranges(std::size_t count, std::size_t grain, const Body& body) {
        // Waking the workers takes as long as several pieces.
        const std::size_t fewest_pieces = working_.load(std::memory_order_relaxed) ? 2 : 4;
        if (size() == 1 || count < fewest_pieces * grain) {
            body(std::size_t{0}, count, 0);
            return;
        }
        run({count, grain, &body, [](const void* context, std::size_t begin, std::size_t end, int worker) {
                 (*static_cast<const Body*>(context))(begin, end, worker);
             }});
    }

    /// Lets the workers sleep, or serve other pools, until the next shared loop.
    void rest() { working_.store(false, std::memory_order_relaxed); }

private:
    struct Loop {
        std::size_t count = 0;
        std::size_t grain = 1;
        const void* context = nullptr;
        void (*call)(const void* context, std::size_t begin, std::size_t end, int worker) = nullptr;
    };

    /// Unclaimed pieces: the first in the low half, one past the last in the high half.
    struct alignas(64) Share {
        std::atomic<std::uint64_t> pieces{0};
    };

    void run(const Loop& loop);
    void call_workers();
    void serve(int worker);
    void work(int worker);

    std::vector<Share> shares_;
    std::unique_ptr<Crew> crew_;
    alignas(64) std::atomic<bool> working_{false};
    alignas(64) Loop loop_;
    std::atomic<std::size_t> unfinished_{0};
    std::atomic<bool> out_of_memory_{false};
};

/// Lets a pool's workers sleep however the scope is left.
struct RestAfterwards {
    ~RestAfterwards() { pool.rest(); }
    ThreadPool& pool;
};

/// One list per worker, for results whose number is not known in advance.
template <class T>
class WorkerLists {
public:
    void reset(int workers) {
        lists_.resize(workers);
        for (List& list : lists_) list.items.clear();
    }

    std::vector<T>& operator[](int worker) { return lists_[worker].items; }

    /// All the items, in an order that depends on scheduling: sort them unless it cannot matter.
    std::vector<T>& merged() {
        std::vector<T>& all = lists_[0].items;
        for (std::size_t i = 1; i < lists_.size(); ++i) {
            all.insert(all.end(), lists_[i].items.begin(), lists_[i].items.end());
            lists_[i].items.clear();
        }
        // Any one worker may get all of it next time, and a warm step must not allocate.
        for (List& list : lists_) list.items.reserve(all.capacity());
        return all;
    }

private:
    struct alignas(64) List {
        std::vector<T> items;
    };
    std::vector<List> lists_;
};

}  // namespace sabot::adapter
