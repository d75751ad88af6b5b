// Bodies in SIMD lanes. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_BODIES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_BODIES_INL_H
#undef SABOT_SOLVER_BODIES_INL_H
#else
#define SABOT_SOLVER_BODIES_INL_H
#endif

#include <bit>
#include <cstddef>

#include "lanes/wide-inl.h"
#include "simd/solver/blocks.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

using namespace adapter::HWY_NAMESPACE;

/// One side's bodies, out of their rows for the length of a solve.
class Bodies {
public:
    Wide3 linear;
    Wide3 angular;
    /// By world axis.
    Wide3 inverse_mass;

    HWY_INLINE explicit Bodies(Records<SolverBody> records) : records_(records) {
        const Wide4 first = records.gather(offsetof(SolverBody, velocity.linear));
        const Wide4 second = records.gather(offsetof(SolverBody, velocity.angular));
        linear = first.xyz;
        angular = second.xyz;
        unfrozen_inverse_mass_ = first.w;
        frozen_axes_ = second.w;
        inverse_mass = {unless_frozen<0>(), unless_frozen<1>(), unless_frozen<2>()};
    }

    HWY_INLINE Wide unfrozen_inverse_mass() const { return unfrozen_inverse_mass_; }
    HWY_INLINE Wide3 moving_linear() const {
        return records_.gather(offsetof(SolverBody, moving.linear)).xyz;
    }
    HWY_INLINE Wide3 moving_angular() const {
        return records_.gather(offsetof(SolverBody, moving.angular)).xyz;
    }

    /// Adding nothing can still flip a zero's sign, and no lane may depend on its neighbours.
    HWY_INLINE void keep_only_where(Mask lanes, const Bodies& unchanged) {
        linear = select(lanes, linear, unchanged.linear);
        angular = select(lanes, angular, unchanged.angular);
    }

    HWY_INLINE void store() const {
        records_.scatter(offsetof(SolverBody, velocity.linear), linear, unfrozen_inverse_mass_);
        records_.scatter(offsetof(SolverBody, velocity.angular), angular, frozen_axes_);
    }

    /// Only those with a bit in `lanes`.
    HWY_INLINE void store(unsigned lanes) const {
        constexpr unsigned all = (1U << width) - 1;
        static constexpr std::array<std::uint32_t, block_width> in_order{0, 1, 2, 3, 4, 5, 6, 7};

        lanes &= all;
        if (lanes == all) return store();
        if (lanes == 0) return;
        VelocityRow rows[width];
        const Records<VelocityRow> spare(rows, in_order, {0});
        spare.scatter(offsetof(VelocityRow, linear), linear, unfrozen_inverse_mass_);
        spare.scatter(offsetof(VelocityRow, angular), angular, frozen_axes_);
        for (; lanes != 0; lanes &= lanes - 1)
            records_[std::countr_zero(lanes)].velocity = rows[std::countr_zero(lanes)];
    }

private:
    /// In a float from 8 to 15, the integer's low bits are bits 20 to 22.
    template <int Axis>
    HWY_INLINE Wide unless_frozen() const {
        const auto bit_as_sign =
            hn::ShiftLeft<11 - Axis>(hn::BitCast(hn::RebindToSigned<Tag>{}, frozen_axes_));
        return hn::AndNot(hn::BitCast(Tag{}, hn::BroadcastSignBit(bit_as_sign)), unfrozen_inverse_mass_);
    }

    Records<SolverBody> records_;
    Wide unfrozen_inverse_mass_;
    Wide frozen_axes_;
};

/// Principal axes in the world, each times the root of its inverse moment.
struct ScaledAxes {
    Wide3 axes[3];

    HWY_INLINE Wide largest_inverse_moment() const {
        return greater(greater(dot(axes[0], axes[0]), dot(axes[1], axes[1])), dot(axes[2], axes[2]));
    }

    HWY_INLINE Wide3 to_world(const Wide3& v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    /// From the world to the solver's scaled angular space.
    HWY_INLINE Wide3 scaled(const Wide3& v) const {
        return {dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)};
    }
};

struct Frames : ScaledAxes {
    Wide3 center;

    HWY_INLINE explicit Frames(Records<const BodyFrame> records) {
        const Wide4 rows[]{records.gather(0), records.gather(sizeof(BodyFrame::Row)),
                           records.gather(2 * sizeof(BodyFrame::Row))};
        for (int i = 0; i < 3; ++i) axes[i] = rows[i].xyz;
        center = {rows[0].w, rows[1].w, rows[2].w};
    }
};

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
