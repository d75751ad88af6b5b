#include "threads/crew.h"

#include <algorithm>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#ifndef _WIN32
#include <unistd.h>
#endif

#include "threads/float_mode.h"

namespace sabot::adapter {

namespace {

/// Asking is safer than a fork handler, which not every system takes back when a library is unloaded.
long process_id() {
#ifdef _WIN32
    return 0;
#else
    return getpid();
#endif
}

}  // namespace

class SharedWorkers {
public:
    /// Never destroyed, so that no world outlives it at exit. A forked child has none of its parent's threads
    /// and may find their lock taken, so it leaves the parent's alone.
    static SharedWorkers& of_this_process() {
        static constinit std::atomic<SharedWorkers*> current{nullptr};
        SharedWorkers* found = current.load();
        if (found != nullptr && found->is_of_this_process()) return *found;
        auto made = std::make_unique<SharedWorkers>();
        return current.compare_exchange_strong(found, made.get()) ? *made.release() : *found;
    }

    bool is_of_this_process() const { return process_ == process_id(); }

    void enrol() {
        const std::lock_guard lock(mutex_);
        // A warm step must not allocate.
        if (calling_.capacity() == crew_count_) calling_.reserve(2 * crew_count_ + 1);
        ++crew_count_;
    }

    void call(Crew& crew) {
        std::unique_lock lock(mutex_);
        std::erase_if(calling_, [&](const Crew* other) { return other == &crew || !other->working_; });
        calling_.push_back(&crew);
        int seats = 0;
        for (const Crew* each : calling_) seats += each->seat_count();
        // Crews that work at once get no more threads than there are cores, unless one alone asks for more.
        start_threads(std::min(seats, std::max(spare_cores_, crew.seat_count())));
        const int vacant = crew.seat_count() - crew.seated_;
        const bool needs_all = vacant >= std::ssize(threads_);
        ++bell_;
        lock.unlock();

        if (needs_all) return bell_.notify_all();
        for (int seat = 0; seat < vacant; ++seat) bell_.notify_one();
    }

    void dismiss(Crew& crew) {
        std::unique_lock lock(mutex_);
        std::erase(calling_, &crew);
        vacated_.wait(lock, [&] { return crew.seated_ == 0; });
        if (--crew_count_ > 0) return;

        std::vector<std::thread> leaving = std::exchange(threads_, {});
        ++shift_;
        ++bell_;
        bell_.notify_all();
        lock.unlock();
        for (std::thread& thread : leaving) thread.join();
    }

private:
    void start_threads(int count) {
        try {
            while (std::ssize(threads_) < count)
                threads_.emplace_back(
                    [this, number = threads_.size(), shift = shift_] { run(number, shift); });
        } catch (const std::system_error&) {
            // The system has no more threads to give. Those we have will steal the missing ones' shares.
        }
    }

    Crew* first_with_a_vacancy() const {
        const auto found = std::ranges::find_if(
            calling_, [](const Crew* crew) { return crew->working_ && crew->seated_ < crew->seat_count(); });
        return found == calling_.end() ? nullptr : *found;
    }

    void run(std::size_t number, unsigned shift) {
        const ScopedFloatMode float_mode;
        std::unique_lock lock(mutex_);
        while (shift == shift_) {
            Crew* const crew = first_with_a_vacancy();
            if (crew == nullptr) {
                const int last_rung = bell_;
                lock.unlock();
                bell_.wait(last_rung);
                lock.lock();
                continue;
            }
            // The same seat as in the last step has the same bodies, which may still be in this core's cache.
            std::size_t seat = number % crew->taken_.size();
            while (crew->taken_[seat]) seat = (seat + 1) % crew->taken_.size();
            crew->taken_[seat] = true;
            ++crew->seated_;
            lock.unlock();
            crew->serve_(static_cast<int>(seat) + 1);
            lock.lock();
            crew->taken_[seat] = false;
            if (--crew->seated_ == 0) vacated_.notify_all();
        }
    }

    const long process_ = process_id();
    const int spare_cores_ = static_cast<int>(std::thread::hardware_concurrency()) - 1;

    std::mutex mutex_;
    /// Idle threads wait for this to change, which it does under the lock.
    std::atomic<int> bell_{0};
    std::condition_variable vacated_;
    std::vector<std::thread> threads_;
    /// Goes up when the threads are to end. New ones may start before they have.
    unsigned shift_ = 0;
    std::size_t crew_count_ = 0;
    /// Oldest call first. Some may be resting by now.
    std::vector<Crew*> calling_;
};

Crew::Crew(int seats, const std::atomic<bool>& working, std::function<void(int)> serve)
    : working_(working), serve_(std::move(serve)), taken_(seats) {}

Crew::~Crew() {
    if (workers_ != nullptr && workers_->is_of_this_process()) workers_->dismiss(*this);
}

void Crew::call() {
    SharedWorkers& workers = SharedWorkers::of_this_process();
    if (workers_ != &workers) {
        workers.enrol();
        workers_ = &workers;
        // After a fork, those who were seated are gone.
        taken_.assign(taken_.size(), false);
        seated_ = 0;
    }
    workers.call(*this);
}

}  // namespace sabot::adapter
