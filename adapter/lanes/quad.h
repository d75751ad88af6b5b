#pragma once

#include <hwy/highway.h>

#include "core/geometry.h"

// Geometry on four items at once, in the instructions that every processor has.

namespace sabot::adapter::quads {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::FixedTag<float, 4> tag;
using Quad = hn::Vec<decltype(tag)>;
using QuadMask = hn::Mask<decltype(tag)>;

HWY_INLINE Quad all(float value) { return hn::Set(tag, value); }
HWY_INLINE Quad clamped(Quad value, Quad low, Quad high) { return hn::Min(hn::Max(value, low), high); }
HWY_INLINE unsigned bits_of(QuadMask mask) {
    std::uint8_t bits[8];
    hn::StoreMaskBits(tag, mask, bits);
    return bits[0];
}

struct Quad3 {
    Quad x, y, z;
};

HWY_INLINE Quad3 all(Vector3 v) { return {all(v.x), all(v.y), all(v.z)}; }
/// From the first three of some aligned rows of four floats.
HWY_INLINE Quad3 load(const auto& rows) {
    return {hn::Load(tag, rows[0].data()), hn::Load(tag, rows[1].data()), hn::Load(tag, rows[2].data())};
}
/// From four vectors, each in the first three lanes of a quad.
HWY_INLINE Quad3 transposed(Quad a, Quad b, Quad c, Quad d) {
    const Quad xy_ab = hn::InterleaveLower(tag, a, b);
    const Quad xy_cd = hn::InterleaveLower(tag, c, d);
    return {hn::ConcatLowerLower(tag, xy_cd, xy_ab), hn::ConcatUpperUpper(tag, xy_cd, xy_ab),
            hn::ConcatLowerLower(tag, hn::InterleaveUpper(tag, c, d), hn::InterleaveUpper(tag, a, b))};
}
HWY_INLINE Quad3 operator+(const Quad3& a, const Quad3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE Quad3 operator-(const Quad3& a, const Quad3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Quad3 operator*(const Quad3& v, Quad s) { return {v.x * s, v.y * s, v.z * s}; }
HWY_INLINE Quad3 operator*(const core::Matrix3& m, const Quad3& v) {
    return all(m.x) * v.x + all(m.y) * v.y + all(m.z) * v.z;
}
HWY_INLINE Quad dot(const Quad3& a, const Quad3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE Quad3 cross(const Quad3& a, const Quad3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
HWY_INLINE Quad3 absolute(const Quad3& v) { return {hn::Abs(v.x), hn::Abs(v.y), hn::Abs(v.z)}; }
HWY_INLINE Quad largest(const Quad3& v) { return hn::Max(hn::Max(v.x, v.y), v.z); }
HWY_INLINE Quad smallest(const Quad3& v) { return hn::Min(hn::Min(v.x, v.y), v.z); }
HWY_INLINE Quad3 positive_part(const Quad3& v) {
    return {hn::Max(v.x, all(0)), hn::Max(v.y, all(0)), hn::Max(v.z, all(0))};
}

}  // namespace sabot::adapter::quads
