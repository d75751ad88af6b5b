// The solver's passes over blocks of joints. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_JOINT_KERNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_JOINT_KERNELS_INL_H
#undef SABOT_SOLVER_JOINT_KERNELS_INL_H
#else
#define SABOT_SOLVER_JOINT_KERNELS_INL_H
#endif

#include "lanes/prefetch.h"
#include "simd/joints/rows.h"
#include "simd/solver/balls-inl.h"
#include "simd/solver/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

/// The joints in one slice of one block, with their bodies.
class Joints : public Balls {
public:
    HWY_INLINE Joints(const JointContext& context, std::size_t block, Slice slice)
        : Balls(context, block, slice) {}

    HWY_INLINE void prepare() {
        const Frames frames[]{frames_of(0), frames_of(1)};
        if (layout_.has_ball) {
            for (int side = 0; side < 2; ++side) {
                for (int i = 0; i < 3; ++i) at_.store(axes_[side][i], frames[side].axes[i]);
                aim_ball(side, frames[side], at_(ball_.arms[side]));
                at_.store(ball_.spin_corrections[side], zero3());
            }
            factor_ball();
            apply_to_ball(at_(ball_.impulse));
        }
        for (int i = 0; i < layout_.row_count; ++i) {
            RowBlock& row = rows()[i];
            at_.store(row.torque, at_(row.angular[1]) - cross(at_(ball_.arms[1]), at_(row.linear)));
            for (int side = 0; side < 2; ++side)
                at_.store(row.angular[side], frames[side].scaled(at_(row.angular[side])));
            prepare_row(i);
            apply_to_row(row, at_(row.impulse));
        }
    }

    HWY_INLINE void nudge() {
        if (layout_.has_ball) pending_ = ball_mass_times(zero3() - ball_speed());
        for (const RowBlock& row : rows())
            apply_with_reaction(row,
                                only_where(is(row, RowKind::Lock), hn::Neg(at_(row.mass) * speed_of(row))));
        if (layout_.has_ball) apply_to_ball(pending_);
    }

    HWY_INLINE void push() {
        const Wide full_rate = wide(-context_.softness.recovery / context_.substep);
        const Wide leak = wide(context_.softness.leak);
        Wide3 correction = zero3();
        if (layout_.has_ball) {
            correct_spins();
            // The ball gives way only under its own load. Reactions are the rows' load, and as stiff as they
            // are.
            Wide3 own_impulse = at_(ball_.impulse);
            for (const RowBlock& row : rows())
                own_impulse = own_impulse - at_(row.reaction) * at_(row.impulse);
            correction = ball_mass_times(closing_speed(context_.softness.recovery) - ball_speed());
            pending_ = correction - own_impulse * leak;
        }
        const auto pull = [&](const RowBlock& row, Wide speed) HWY_ATTR {
            return bold_mass_of(row) * (at_(row.error) * full_rate - speed) - at_(row.impulse) * leak;
        };
        for (RowBlock& row : locks()) solve_lock(row, pull(row, speed_of(row)));
        for (RowBlock& row : other_rows()) {
            const Wide error = at_(row.error);
            const Wide speed = speed_of(row);
            const Mask open = hn::And(is(row, RowKind::Stop), error > zero());
            solve_row(row, speed,
                      select(open, at_(row.mass) * (error * wide(-1 / context_.substep) - speed),
                             pull(row, speed)));
        }
        if (layout_.has_ball) finish_ball(correction);
    }

    HWY_INLINE void relax() {
        const Wide3 moved = b_.moving_linear() - a_.moving_linear();
        const Wide3 turned[]{a_.moving_angular(), b_.moving_angular()};
        if (layout_.has_ball) {
            follow_bodies(moved, turned[0], turned[1]);
            factor_ball();
            for (RowBlock& row : rows()) weigh_row(row, couple_to_ball(row));
            pending_ = ball_mass_times(zero3() - ball_speed());
        }
        const Wide3 correction = pending_;
        const auto error_after = [&](const RowBlock& row) HWY_ATTR {
            Wide travel = dot(at_(row.angular[1]), turned[1]) - dot(at_(row.angular[0]), turned[0]);
            if (!layout_.has_ball) travel += dot(at_(row.linear), moved);
            return at_(row.error) + travel * wide(context_.substep);
        };
        for (RowBlock& row : locks()) {
            at_.store(row.error, error_after(row));
            solve_lock(row, hn::Neg(bold_mass_of(row) * speed_of(row)));
        }
        for (RowBlock& row : other_rows()) {
            const Wide error = error_after(row);
            const Wide room = only_where(is(row, RowKind::Stop), greater(error, zero()));
            const Wide speed = speed_of(row);
            // A spring has foreseen this move, so it keeps the error that it started the substep with.
            solve_row(row, speed, bold_mass_of(row) * (room * wide(-1 / context_.substep) - speed));
            at_.store(row.error, error);
        }
        for (RowBlock& row : rows()) at_.store(row.step_impulse, at_(row.step_impulse) + at_(row.impulse));
        if (!layout_.has_ball) return;
        finish_ball(correction);
        at_.store(ball_.step_impulse, at_(ball_.step_impulse) + at_(ball_.impulse));
    }

private:
    HWY_INLINE std::span<RowBlock> rows() const {
        return {context_.rows + layout_.first_row, layout_.row_count};
    }
    HWY_INLINE std::span<RowBlock> locks() const { return rows().first(layout_.lock_count); }
    HWY_INLINE std::span<RowBlock> other_rows() const { return rows().subspan(layout_.lock_count); }
    HWY_INLINE Frames frames_of(int side) const {
        return Frames({context_.frames, layout_.bodies[side], at_});
    }
    HWY_INLINE Mask is(const RowBlock& row, RowKind kind) const {
        return at_(row.kind) == wide(static_cast<float>(kind));
    }

    HWY_INLINE void factor_ball() { ball_response().factor(at_, ball_.factors); }
    HWY_INLINE Wide3 ball_mass_times(const Wide3& v) const { return impulse_for(v, at_, ball_.factors); }

    HWY_INLINE Wide bold_mass_of(const RowBlock& row) const {
        if (!layout_.is_at_hub) return at_(row.mass);
        return at_(row.mass) * select(is(row, RowKind::Lock), at_(layout_.boldness), wide(1));
    }

    /// The rows have seen the ball's whole `correction`, which keeps them independent of it.
    HWY_INLINE void finish_ball(const Wide3& correction) {
        if (layout_.is_at_hub) pending_ = pending_ - correction * (wide(1) - at_(layout_.boldness));
        add_to_ball(pending_);
    }

    HWY_INLINE Wide speed_of(const RowBlock& row) const {
        const Wide turning = dot(at_(row.angular[1]), b_.angular) - dot(at_(row.angular[0]), a_.angular);
        return turning + (layout_.has_ball ? dot(at_(row.disturbance), pending_)
                                           : dot(at_(row.linear), b_.linear - a_.linear));
    }

    HWY_INLINE void apply_to_row(const RowBlock& row, Wide impulse) {
        if (!layout_.has_ball) shove(at_(row.linear) * impulse);
        a_.angular = a_.angular - at_(row.angular[0]) * (impulse * scale_a_);
        b_.angular = b_.angular + at_(row.angular[1]) * (impulse * scale_b_);
    }

    HWY_INLINE void apply_with_reaction(const RowBlock& row, Wide impulse) {
        apply_to_row(row, impulse);
        if (layout_.has_ball) pending_ = pending_ + at_(row.reaction) * impulse;
    }

    HWY_INLINE void solve_lock(RowBlock& row, Wide change) {
        at_.store(row.impulse, at_(row.impulse) + change);
        apply_with_reaction(row, change);
    }

    /// Takes `rigid_change` for locks and stops, and works out that of springs.
    HWY_INLINE void solve_row(RowBlock& row, Wide speed, Wide rigid_change) {
        const Wide old = at_(row.impulse);
        const Wide error = at_(row.error);
        // A soft stop that is still ahead acts only on the part of the motion that would pass it.
        const Mask ahead = hn::And(is(row, RowKind::SoftStop), error > zero());
        const Wide rate = select(ahead, wide(1 / context_.substep), at_(row.rate));
        const Wide spring_change =
            at_(row.mass) * (at_(row.target_speed) - speed - rate * error - at_(row.softness) * old);
        const Wide wanted = old + select(at_(row.kind) < wide(static_cast<float>(RowKind::Spring)),
                                         rigid_change, spring_change);
        const Wide impulse = lesser(greater(wanted, at_(row.min_impulse)), at_(row.max_impulse));
        at_.store(row.impulse, impulse);
        apply_with_reaction(row, impulse - old);
    }

    /// The change in one row's speed per unit of impulse on another, leaving the ball aside.
    HWY_INLINE Wide response_of(const RowBlock& row, const RowBlock& to) const {
        return dot(scale(at_(row.linear), at_(to.linear)), linear_response()) +
               dot(at_(row.angular[0]), at_(to.angular[0])) * scale_a_ +
               dot(at_(row.angular[1]), at_(to.angular[1])) * scale_b_;
    }

    /// The change in the ball's speed per unit of impulse on a row.
    HWY_INLINE Wide3 ball_response_to(const RowBlock& row) const {
        if (!layout_.has_ball) return zero3();
        return sway(0, at_(row.angular[0])) * scale_a_ + sway(1, at_(row.angular[1])) * scale_b_;
    }

    /// Finds the row's reaction for the ball as it is now, and returns what that adds to the row's response.
    HWY_INLINE Wide couple_to_ball(RowBlock& row) {
        const Wide3 disturbance = ball_response_to(row);
        const Wide3 reaction = layout_.has_ball ? zero3() - ball_mass_times(disturbance) : zero3();
        at_.store(row.disturbance, disturbance);
        at_.store(row.reaction, reaction);
        return dot(disturbance, reaction);
    }

    /// A mass that rounding made too large would overshoot, so it errs the other way. Spent rows stay so.
    HWY_INLINE void weigh_row(RowBlock& row, Wide ball_response) {
        const Wide alone = at_(row.free_response);
        const Wide response = greater(alone + ball_response, zero()) + alone * wide(1e-6F);
        at_.store(row.mass, only_where(at_(row.mass) > zero(), wide(1) / (response + at_(row.softness))));
    }

    HWY_INLINE void prepare_row(int index) {
        RowBlock& row = rows()[index];
        const Wide alone = response_of(row, row);
        couple_to_ball(row);

        for (const RowBlock& lock : rows().first(index)) {
            const Wide coupling = response_of(row, lock) + dot(at_(row.disturbance), at_(lock.reaction));
            const Wide share = only_where(is(lock, RowKind::Lock), coupling * at_(lock.mass));
            const auto subtract = [&](Lanes3& from, const Lanes3& part)
                                      HWY_ATTR { at_.store(from, at_(from) - at_(part) * share); };
            subtract(row.linear, lock.linear);
            subtract(row.angular[0], lock.angular[0]);
            subtract(row.angular[1], lock.angular[1]);
            subtract(row.disturbance, lock.disturbance);
            subtract(row.reaction, lock.reaction);
            subtract(row.torque, lock.torque);
            at_.store(row.error,
                      at_(row.error) - only_where(is(row, RowKind::Lock), at_(lock.error) * share));
        }

        at_.store(row.free_response, response_of(row, row));
        const Wide response = at_(row.free_response) + dot(at_(row.disturbance), at_(row.reaction));
        const Mask responds = response > alone * wide(2e-6F) + wide(least_response);
        const Wide softness = at_(row.softness) * select(at_(row.per_mass) > zero(), response, wide(1));
        at_.store(row.softness, softness);
        at_.store(row.mass, only_where(responds, wide(1) / (response + softness)));
        at_.store(row.impulse, only_where(responds, at_(row.impulse)));
    }

    /// The ball's change of impulse, which the bodies get once after all the rows have added to it.
    Wide3 pending_ = zero3();
};

template <Pass Kind>
HWY_INLINE void prefetch_block(const JointContext& context, std::size_t block) {
    const JointLayout& layout = context.layouts[block];
    for (const auto& side : layout.bodies) {
        for (const std::uint32_t body : side) {
            prefetch(context.bodies[body]);
            if constexpr (Kind == Pass::Prepare) prefetch(context.frames[body]);
        }
    }
    prefetch(context.balls[block]);
    if constexpr (Kind == Pass::Relax) prefetch(context.axes[block]);
    for (int i = 0; i < layout.row_count; ++i) prefetch(context.rows[layout.first_row + i]);
}

/// A bundle is small, and its blocks soon come round again, so it needs no prefetching.
template <Pass Kind, bool Prefetches = true>
HWY_NOINLINE void run_joint_pass(const JointContext& shared, std::size_t begin, std::size_t end) {
    // A private copy, which the compiler knows that no store can change.
    const JointContext context = shared;
    for (std::size_t block = begin; block < end; ++block) {
        if (Prefetches && block + 1 < end) prefetch_block<Kind>(context, block + 1);
        for (int first = 0; first < block_width; first += width) {
            Joints joints(context, block, {first});
            if constexpr (Kind == Pass::Prepare) joints.prepare();
            if constexpr (Kind == Pass::Nudge) joints.nudge();
            if constexpr (Kind == Pass::Push) joints.push();
            if constexpr (Kind == Pass::Relax) joints.relax();
            joints.store_bodies();
        }
    }
}

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
