#pragma once

#include <sabot/sabot.h>

#include <cmath>
#include <cstdint>
#include <initializer_list>

namespace sabot::generated {

/// SplitMix64 with its own distributions, since those of <random> differ between standard libraries.
///
/// Compilers also differ in the order of a call's arguments and of an operator's operands. So draw once in an
/// expression, or within braces, which are evaluated from left to right.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    float uniform(float low, float high) { return static_cast<float>(low + (high - low) * unit()); }
    float log_uniform(float low, float high) {
        return static_cast<float>(low * std::pow(static_cast<double>(high) / low, unit()));
    }
    /// Both ends are included.
    int integer(int low, int high) { return low + static_cast<int>(unit() * (high - low + 1)); }
    bool chance(double probability) { return unit() < probability; }
    float either_sign(float value) { return chance(0.5) ? value : -value; }

    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[integer(0, static_cast<int>(choices.size()) - 1)];
    }

    Vector3 direction() {
        for (;;) {
            const Vector3 point{uniform(-1, 1), uniform(-1, 1), uniform(-1, 1)};
            if (magnitude(point) > 0.1F && magnitude(point) < 1) return normalized(point);
        }
    }
    Quaternion rotation_about(Vector3 axis, float most_degrees = 180) {
        return Quaternion::angle_axis(uniform(-most_degrees, most_degrees), axis);
    }
    Quaternion rotation(float most_degrees = 180) { return rotation_about(direction(), most_degrees); }

private:
    double unit() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return static_cast<double>((bits ^ bits >> 31) >> 11) * 0x1p-53;
    }

    std::uint64_t state_;
};

}  // namespace sabot::generated
