// SIMD algebra. For the solver and the walks, Highway includes this once per instruction set, hence the
// toggling guard. Only operations that IEEE 754 defines exactly may be used: no fused multiply-add, no
// estimates.

#if defined(SABOT_SIMD_WIDE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SIMD_WIDE_INL_H
#undef SABOT_SIMD_WIDE_INL_H
#else
#define SABOT_SIMD_WIDE_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "lanes/lanes.h"
#include "sabot/math.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, block_width>;
using Wide = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr int width = static_cast<int>(hn::MaxLanes(Tag{}));

HWY_INLINE Wide wide(float value) { return hn::Set(Tag{}, value); }
HWY_INLINE Wide zero() { return hn::Zero(Tag{}); }
HWY_INLINE Wide select(Mask mask, Wide yes, Wide no) { return hn::IfThenElse(mask, yes, no); }
HWY_INLINE Wide only_where(Mask mask, Wide value) { return hn::IfThenElseZero(mask, value); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(Tag{}, mask); }

HWY_INLINE unsigned bits_of(Mask mask) {
    std::uint8_t bits[8];
    hn::StoreMaskBits(Tag{}, mask, bits);
    return bits[0];
}

// Other processors' minimum and maximum treat signed zeros and NaNs differently from x86's.
#if HWY_ARCH_X86
HWY_INLINE Wide lesser(Wide a, Wide b) { return hn::Min(a, b); }
HWY_INLINE Wide greater(Wide a, Wide b) { return hn::Max(a, b); }
#else
HWY_INLINE Wide lesser(Wide a, Wide b) { return select(a < b, a, b); }
HWY_INLINE Wide greater(Wide a, Wide b) { return select(a > b, a, b); }
#endif

struct Wide3 {
    Wide x, y, z;
};

HWY_INLINE Wide3 wide(Vector3 v) { return {wide(v.x), wide(v.y), wide(v.z)}; }
HWY_INLINE Wide3 operator+(const Wide3& a, const Wide3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE Wide3 operator-(const Wide3& a, const Wide3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Wide3 operator*(const Wide3& v, Wide s) { return {v.x * s, v.y * s, v.z * s}; }
HWY_INLINE Wide3 scale(const Wide3& a, const Wide3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
HWY_INLINE Wide3 select(Mask mask, const Wide3& yes, const Wide3& no) {
    return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}
HWY_INLINE Wide dot(const Wide3& a, const Wide3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE Wide3 cross(const Wide3& a, const Wide3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Some unit vector at right angles to `unit` (Duff and others, "Building an Orthonormal Basis, Revisited").
HWY_INLINE Wide3 perpendicular(const Wide3& unit) {
    const Wide sign = select(unit.z < zero(), wide(-1), wide(1));
    const Wide factor = sign * unit.x / (sign + unit.z);
    return {wide(1) - factor * unit.x, hn::Neg(factor * unit.y), hn::Neg(sign * unit.x)};
}

/// The lanes of a block that one SIMD vector covers.
struct Slice {
    int first;

    HWY_INLINE Wide operator()(const Lanes& lanes) const { return hn::Load(Tag{}, lanes.values + first); }
    HWY_INLINE Wide3 operator()(const Lanes3& lanes) const {
        return {(*this)(lanes.x), (*this)(lanes.y), (*this)(lanes.z)};
    }
    HWY_INLINE void store(Lanes& lanes, Wide value) const { hn::Store(value, Tag{}, lanes.values + first); }
    HWY_INLINE void store(Lanes3& lanes, const Wide3& value) const {
        store(lanes.x, value.x);
        store(lanes.y, value.y);
        store(lanes.z, value.z);
    }
};

/// One row of four floats from each lane's record.
struct Wide4 {
    Wide3 xyz;
    Wide w;
};

/// Transposes within each group of four lanes.
HWY_INLINE Wide4 transposed(Wide a, Wide b, Wide c, Wide d) {
    const Tag tag;
    const hn::Repartition<std::uint64_t, Tag> pairs;
    const auto ab_low = hn::BitCast(pairs, hn::InterleaveLower(tag, a, b));
    const auto cd_low = hn::BitCast(pairs, hn::InterleaveLower(tag, c, d));
    const auto ab_high = hn::BitCast(pairs, hn::InterleaveUpper(tag, a, b));
    const auto cd_high = hn::BitCast(pairs, hn::InterleaveUpper(tag, c, d));
    return {{hn::BitCast(tag, hn::InterleaveLower(pairs, ab_low, cd_low)),
             hn::BitCast(tag, hn::InterleaveUpper(pairs, ab_low, cd_low)),
             hn::BitCast(tag, hn::InterleaveLower(pairs, ab_high, cd_high))},
            hn::BitCast(tag, hn::InterleaveUpper(pairs, ab_high, cd_high))};
}

/// One record per lane, picked from an array, whose rows of four floats move in and out of lanes. Those
/// that are written must be aligned.
template <class Record>
class Records {
public:
    HWY_INLINE Records(Record* array, const std::array<std::uint32_t, block_width>& indices, Slice slice)
        : array_(array), indices_(indices.data() + slice.first) {}

    HWY_INLINE Record& operator[](int lane) const { return array_[indices_[lane]]; }

    /// `offset` is in bytes.
    HWY_INLINE Wide4 gather(std::size_t offset) const {
        return transposed(load(0, offset), load(1, offset), load(2, offset), load(3, offset));
    }

    HWY_INLINE void scatter(std::size_t offset, const Wide3& xyz, Wide w) const {
        const Wide4 rows = transposed(xyz.x, xyz.y, xyz.z, w);
        store(0, offset, rows.xyz.x);
        store(1, offset, rows.xyz.y);
        store(2, offset, rows.xyz.z);
        store(3, offset, rows.w);
    }

private:
    using Quad = hn::FixedTag<float, 4>;

    HWY_INLINE float* row(int lane, std::size_t offset) const {
        return const_cast<float*>(reinterpret_cast<const float*>(&(*this)[lane])) + offset / sizeof(float);
    }

    HWY_INLINE Wide load(int lane, std::size_t offset) const {
#if HWY_TARGET == HWY_AVX2
        return hn::Combine(Tag{}, hn::LoadU(Quad{}, row(lane + 4, offset)),
                           hn::LoadU(Quad{}, row(lane, offset)));
#else
        return hn::LoadU(Tag{}, row(lane, offset));
#endif
    }

    HWY_INLINE void store(int lane, std::size_t offset, Wide value) const {
#if HWY_TARGET == HWY_AVX2
        hn::Store(hn::LowerHalf(Quad{}, value), Quad{}, row(lane, offset));
        hn::Store(hn::UpperHalf(Quad{}, value), Quad{}, row(lane + 4, offset));
#else
        hn::Store(value, Tag{}, row(lane, offset));
#endif
    }

    Record* array_;
    const std::uint32_t* indices_;
};

}  // namespace sabot::adapter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
