// The balls of joints in SIMD lanes. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_BALLS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_BALLS_INL_H
#undef SABOT_SOLVER_BALLS_INL_H
#else
#define SABOT_SOLVER_BALLS_INL_H
#endif

#include "simd/solver/bodies-inl.h"
#include "simd/solver/joint_blocks.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

/// Above what immovable axes give, and below what any real body does.
constexpr float least_response = 1e-16F;

HWY_INLINE Wide3 zero3() { return {zero(), zero(), zero()}; }

/// The change in a ball's speed per unit of impulse, a symmetric matrix.
struct Response {
    Wide3 diagonal;
    /// The entries xy, xz and yz.
    Wide3 off;

    HWY_INLINE void factor(Slice at, Factors& factors) const {
        const Wide least = (diagonal.x + diagonal.y + diagonal.z) * wide(1e-6F) + wide(least_response);
        const Wide x = only_where(diagonal.x > least, wide(1) / diagonal.x);
        const Wide pivot_y = diagonal.y - off.x * off.x * x;
        const Wide y = only_where(pivot_y > least, wide(1) / pivot_y);
        const Wide yz = off.z - off.x * off.y * x;
        const Wide pivot_z = diagonal.z - off.y * off.y * x - yz * yz * y;
        at.store(factors.lower, {off.x * x, off.y * x, yz * y});
        at.store(factors.masses, {x, y, only_where(pivot_z > least, wide(1) / pivot_z)});
    }
};

HWY_INLINE Wide3 impulse_for(const Wide3& change, Slice at, const Factors& factors) {
    const Wide3 lower = at(factors.lower);
    const Wide3 masses = at(factors.masses);
    const Wide forward_y = change.y - lower.x * change.x;
    const Wide z = (change.z - lower.y * change.x - lower.z * forward_y) * masses.z;
    const Wide y = forward_y * masses.y - lower.z * z;
    return {change.x * masses.x - lower.x * y - lower.y * z, y, z};
}

/// The balls in one slice of one block of joints, with their bodies.
class Balls {
public:
    HWY_INLINE Balls(const JointContext& context, std::size_t block, Slice slice)
        : context_(context),
          layout_(context.layouts[block]),
          ball_(context.balls[block]),
          axes_(context.axes[block]),
          at_(slice),
          a_({context.bodies, layout_.bodies[0], slice}),
          b_({context.bodies, layout_.bodies[1], slice}),
          scale_a_(slice(ball_.mass_scales[0])),
          scale_b_(slice(ball_.mass_scales[1])) {}

    HWY_INLINE void store_bodies() const {
        a_.store(layout_.dynamic_lanes[0] >> at_.first);
        b_.store(layout_.dynamic_lanes[1] >> at_.first);
    }

protected:
    HWY_INLINE Wide3 linear_response() const {
        return a_.inverse_mass * scale_a_ + b_.inverse_mass * scale_b_;
    }

    HWY_INLINE void shove(const Wide3& impulse) {
        a_.linear = a_.linear - scale(impulse, a_.inverse_mass) * scale_a_;
        b_.linear = b_.linear + scale(impulse, b_.inverse_mass) * scale_b_;
    }

    /// The anchor's velocity from a scaled spin, and the scaled spin from an impulse on the anchor.
    HWY_INLINE Wide3 sway(int side, const Wide3& spin) const {
        const auto& sways = ball_.sways[side];
        return at_(sways[0]) * spin.x + at_(sways[1]) * spin.y + at_(sways[2]) * spin.z;
    }
    HWY_INLINE Wide3 spin_from(int side, const Wide3& impulse) const {
        const auto& sways = ball_.sways[side];
        return {dot(at_(sways[0]), impulse), dot(at_(sways[1]), impulse), dot(at_(sways[2]), impulse)};
    }

    HWY_INLINE void aim_ball(int side, const ScaledAxes& frames, const Wide3& arm) {
        for (int i = 0; i < 3; ++i) at_.store(ball_.sways[side][i], cross(frames.axes[i], arm));
    }

    /// Turns an arm by a substep of the body's spin, in Cayley's form, and returns how far its tip went.
    HWY_INLINE Wide3 turn_arm(int side, const Wide3& spin, Wide signed_scale) {
        const auto& axes = axes_[side];
        const ScaledAxes frames{{at_(axes[0]), at_(axes[1]), at_(axes[2])}};
        Wide3 half = frames.to_world(spin) * wide(context_.substep / 2);
        half = half * (wide(1) + lesser(dot(half, half), wide(1)) * wide(1.F / 3));
        const Wide3 across = cross(half, at_(ball_.arms[side]));
        const Wide3 swept = (across + cross(half, across)) * (wide(2) / (wide(1) + dot(half, half)));
        const Wide3 arm = at_(ball_.arms[side]) + swept;
        at_.store(ball_.arms[side], arm);
        at_.store(ball_.spin_corrections[side],
                  frames.scaled(cross(swept, at_(ball_.impulse))) * signed_scale);
        aim_ball(side, frames, arm);
        return swept;
    }

    HWY_INLINE Wide3 ball_speed() const {
        return b_.linear - a_.linear + (sway(1, b_.angular) - sway(0, a_.angular));
    }

    HWY_INLINE void apply_to_ball(const Wide3& impulse) {
        shove(impulse);
        a_.angular = a_.angular - spin_from(0, impulse) * scale_a_;
        b_.angular = b_.angular + spin_from(1, impulse) * scale_b_;
    }

    HWY_INLINE void add_to_ball(const Wide3& impulse) {
        at_.store(ball_.impulse, at_(ball_.impulse) + impulse);
        apply_to_ball(impulse);
    }

    /// Takes the arms and the gap through the substep's move.
    HWY_INLINE void follow_bodies(const Wide3& moved, const Wide3& turned_a, const Wide3& turned_b) {
        const Wide3 swept_a = turn_arm(0, turned_a, hn::Neg(scale_a_));
        const Wide3 swept_b = turn_arm(1, turned_b, scale_b_);
        at_.store(ball_.gap, at_(ball_.gap) + moved * wide(context_.substep) + (swept_b - swept_a));
    }

    HWY_INLINE void correct_spins() {
        a_.angular = a_.angular + at_(ball_.spin_corrections[0]);
        b_.angular = b_.angular + at_(ball_.spin_corrections[1]);
        for (Lanes3& correction : ball_.spin_corrections) at_.store(correction, zero3());
    }

    /// A body that was teleported away comes back at a speed that the arms can follow.
    HWY_INLINE Wide3 closing_speed(float recovery) const {
        const Wide3 gap = at_(ball_.gap);
        return gap * (wide(-recovery / context_.substep) *
                      lesser(wide(1), wide(0.5F) / (hn::Sqrt(dot(gap, gap)) + wide(1e-9F))));
    }

    HWY_INLINE Response ball_response() const {
        Response response{linear_response(), zero3()};
        for (int side = 0; side < 2; ++side) {
            for (const Lanes3& lanes : ball_.sways[side]) {
                const Wide3 v = at_(lanes);
                const Wide3 weighted = v * (side == 0 ? scale_a_ : scale_b_);
                response.diagonal = response.diagonal + scale(weighted, v);
                response.off = response.off + Wide3{weighted.x * v.y, weighted.x * v.z, weighted.y * v.z};
            }
        }
        return response;
    }

    const JointContext& context_;
    const JointLayout& layout_;
    BallBlock& ball_;
    AxesBlock& axes_;
    Slice at_;
    Bodies a_;
    Bodies b_;
    Wide scale_a_;
    Wide scale_b_;
};

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
