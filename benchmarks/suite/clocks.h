#pragma once

#include <chrono>
#include <ctime>

namespace sabot::bench {

inline double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Of all this process's threads, spinning ones too.
inline double cpu_seconds() {
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

/// Adds the length of its own life to a total.
class ScopeTimer {
public:
    explicit ScopeTimer(double& total, double (*clock)() = wall_seconds)
        : total_(total), clock_(clock), start_(clock()) {}
    ScopeTimer(const ScopeTimer&) = delete;
    ~ScopeTimer() { total_ += clock_() - start_; }

private:
    double& total_;
    double (*clock_)();
    double start_;
};

}  // namespace sabot::bench
