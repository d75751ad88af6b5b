#pragma once

#include <chrono>
#include <utility>

namespace sabot::adapter {

/// Charges the time since the last lap to one stage after another.
class Stopwatch {
public:
    void lap(double& seconds) {
        const Clock::time_point now = Clock::now();
        seconds += std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_ = Clock::now();
};

}  // namespace sabot::adapter
