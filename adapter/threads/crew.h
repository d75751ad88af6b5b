#pragma once

#include <atomic>
#include <functional>
#include <vector>

namespace sabot::adapter {

class SharedWorkers;

/// One ThreadPool's call on the workers that the whole process shares.
///
/// A worker takes a seat when it is free to, and keeps it until the owner rests. The owner never waits for
/// one to come, so crews cannot hold each other up. Workers start when first needed and end with the last
/// crew, after which the library can be unloaded. A forked child starts its own.
class Crew {
public:
    /// Seats are numbered from 1, since the owner is 0. `serve` must return once `working` is false.
    Crew(int seats, const std::atomic<bool>& working, std::function<void(int seat)> serve);
    /// `working` must be false.
    ~Crew();

    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// Call after setting `working`.
    void call();

private:
    friend class SharedWorkers;

    int seat_count() const { return static_cast<int>(taken_.size()); }

    const std::atomic<bool>& working_;
    std::function<void(int seat)> serve_;
    SharedWorkers* workers_ = nullptr;
    /// These two are under the workers' lock.
    std::vector<bool> taken_;
    int seated_ = 0;
};

}  // namespace sabot::adapter
