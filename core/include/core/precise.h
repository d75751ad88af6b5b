#pragma once

#include <cmath>

#include "sabot/math.h"

namespace sabot {

/// A vector of doubles, for geometry that has to resolve micrometres on shapes that span kilometres, and
/// for sums over millions of triangles.
struct Precise {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

    // As friends, these leave a call with braces to the float versions.
    friend constexpr bool operator==(const Precise&, const Precise&) = default;
    friend constexpr Precise operator+(Precise a, Precise b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Precise operator-(Precise a, Precise b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Precise operator-(Precise v) { return {-v.x, -v.y, -v.z}; }
    friend constexpr Precise operator*(Precise v, double s) { return {v.x * s, v.y * s, v.z * s}; }
    friend constexpr Precise& operator+=(Precise& a, Precise b) { return a = a + b; }
    friend constexpr double dot(Precise a, Precise b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr Precise cross(Precise a, Precise b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    friend double magnitude(Precise v) { return std::sqrt(dot(v, v)); }
};

constexpr Precise widened(Vector3 v) { return {v.x, v.y, v.z}; }
constexpr Vector3 rounded(Precise v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

}  // namespace sabot
