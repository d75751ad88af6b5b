#pragma once

#include <sabot/sabot.h>

#include <cmath>

// Vectors and rotations in double precision, so that the judge shares no arithmetic with the engine.

namespace sabot::generated {

struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    double length() const { return std::sqrt(x * x + y * y + z * z); }
    double dot(Vector b) const { return x * b.x + y * b.y + z * b.z; }
    Vector cross(Vector b) const { return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x}; }

    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vector operator*(Vector v, double s) { return {v.x * s, v.y * s, v.z * s}; }
    friend Vector& operator+=(Vector& a, Vector b) { return a = a + b; }
};

/// A unit quaternion.
struct Rotation {
    Vector v{};
    double w = 1;

    Rotation inverse() const { return {v * -1, w}; }
    /// The axis times the angle in degrees, the shorter way round.
    Vector degrees() const {
        const double sine = v.length();
        const double angle = 114.59155902616465 * std::atan2(sine, std::abs(w));
        return sine > 0 ? v * (std::copysign(angle, w) / sine) : Vector{};
    }

    friend Rotation operator*(Rotation a, Rotation b) {
        return {b.v * a.w + a.v * b.w + a.v.cross(b.v), a.w * b.w - a.v.dot(b.v)};
    }
    friend Vector operator*(Rotation q, Vector p) { return p + q.v.cross(q.v.cross(p) + p * q.w) * 2; }
};

struct Frame {
    Vector position{};
    Rotation rotation{};

    /// From this frame to the one that it is given in, and back.
    Frame outer(const Frame& local) const {
        return {position + rotation * local.position, rotation * local.rotation};
    }
    Frame local(const Frame& other) const {
        return {rotation.inverse() * (other.position - position), rotation.inverse() * other.rotation};
    }
};

inline Vector precise(Vector3 v) { return {v.x, v.y, v.z}; }

inline Rotation precise(Quaternion q) {
    const Vector v{q.x, q.y, q.z};
    const double w = q.w;
    const double length = std::sqrt(v.dot(v) + w * w);
    return {v * (1 / length), w / length};
}

}  // namespace sabot::generated
