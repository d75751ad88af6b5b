#include "threads/thread_pool.h"

#include <algorithm>
#include <new>
#include <optional>
#include <thread>

#include "threads/crew.h"
#include "threads/float_mode.h"

namespace sabot::adapter {
namespace {

constexpr std::uint64_t one_end = std::uint64_t{1} << 32;

constexpr bool is_empty(std::uint64_t pieces) { return pieces % one_end == pieces / one_end; }

/// Owners take from the front and thieves from the back, so both keep to neighbouring pieces.
std::optional<std::size_t> claim(std::atomic<std::uint64_t>& share, bool owner) {
    std::uint64_t pieces = share.load(std::memory_order_relaxed);
    while (!is_empty(pieces)) {
        if (share.compare_exchange_weak(pieces, owner ? pieces + 1 : pieces - one_end,
                                        std::memory_order_acquire, std::memory_order_relaxed)) {
            return owner ? pieces % one_end : pieces / one_end - 1;
        }
    }
    return std::nullopt;
}

/// Spins at first, then offers the core to whichever thread we may be waiting for.
class Backoff {
public:
    void wait() {
        if (spins_ == 200) return std::this_thread::yield();
        ++spins_;
#ifdef __aarch64__
        asm volatile("yield");
#elif !defined(__wasm__)
        _mm_pause();
#endif
    }

private:
    int spins_ = 0;
};

}  // namespace

ThreadPool::ThreadPool() : shares_(1) {}

ThreadPool::~ThreadPool() {
    rest();
    crew_.reset();
}

void ThreadPool::resize(int size) {
    if (size == this->size()) return;
    rest();
    crew_.reset();
    shares_ = std::vector<Share>(size);
}

void ThreadPool::call_workers() {
    working_.store(true, std::memory_order_relaxed);
    try {
        if (!crew_) crew_ = std::make_unique<Crew>(size() - 1, working_, [this](int seat) { serve(seat); });
        crew_->call();
    } catch (const std::bad_alloc&) {
        // The caller takes every share.
    }
}

void ThreadPool::run(const Loop& loop) {
    const std::size_t pieces = (loop.count + loop.grain - 1) / loop.grain;
    loop_ = loop;
    unfinished_.store(pieces, std::memory_order_relaxed);
    const std::size_t sharers = std::min(pieces, shares_.size());
    for (std::size_t i = sharers; i-- > 0;) {
        shares_[i].pieces.store(pieces * i / sharers + pieces * (i + 1) / sharers * one_end,
                                std::memory_order_release);
    }
    if (!working_.load(std::memory_order_relaxed)) call_workers();
    work(0);
    for (Backoff backoff; unfinished_.load(std::memory_order_acquire) != 0;) backoff.wait();
    if (out_of_memory_.load(std::memory_order_relaxed)) {
        out_of_memory_.store(false);
        throw std::bad_alloc();
    }
}

void ThreadPool::serve(int worker) {
    for (Backoff backoff; working_.load(std::memory_order_relaxed);) {
        if (is_empty(shares_[worker].pieces.load(std::memory_order_relaxed))) {
            backoff.wait();
        } else {
            work(worker);
            backoff = {};
        }
    }
}

void ThreadPool::work(int worker) {
    std::size_t done = 0;
    for (int i = 0; i < size(); ++i) {
        // An unfinished claim keeps its loop alive, so `loop_` is safe to read only after one.
        while (const auto piece = claim(shares_[(worker + i) % size()].pieces, i == 0)) {
            const std::size_t begin = *piece * loop_.grain;
            try {
                loop_.call(loop_.context, begin, std::min(begin + loop_.grain, loop_.count), worker);
            } catch (const std::bad_alloc&) {
                out_of_memory_.store(true);
            }
            ++done;
        }
    }
    if (done != 0) unfinished_.fetch_sub(done, std::memory_order_release);
}

}  // namespace sabot::adapter
