#pragma once

#include <cmath>
#include <cstdint>

#include "sabot/math.h"

namespace sabot::bench {

/// Steele, Lea and Flood's SplitMix64. The standard distributions differ between libraries; this does not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// Uniform between -limit and limit.
    float within(float limit) { return (static_cast<float>(next() >> 40) * 0x1p-23F - 1) * limit; }

    float between(float low, float high) { return (low + high) / 2 + within((high - low) / 2); }
    /// Uniform in the logarithm. Square roots round alike everywhere, which `exp` does not.
    float across_scales(float low, float high) {
        for (int halving = 0; halving < 12; ++halving) (within(1) < 0 ? high : low) = std::sqrt(low * high);
        return low;
    }
    /// Both ends included.
    int whole(int low, int high) { return low + static_cast<int>(next() % (high - low + 1)); }

    // Braces evaluate their elements from left to right, which a function's arguments need not.
    Vector3 jitter(float limit) { return {within(limit), within(limit), within(limit)}; }

    /// Uniform over all rotations.
    Quaternion rotation() {
        while (true) {
            const Quaternion q{within(1), within(1), within(1), within(1)};
            if (dot(q, q) > 0.01F && dot(q, q) <= 1) return normalized(q);
        }
    }

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

}  // namespace sabot::bench
