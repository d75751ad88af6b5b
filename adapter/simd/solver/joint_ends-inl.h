// Joints' anchors and hinges' axes in SIMD lanes. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_JOINT_ENDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_JOINT_ENDS_INL_H
#undef SABOT_SOLVER_JOINT_ENDS_INL_H
#else
#define SABOT_SOLVER_JOINT_ENDS_INL_H
#endif

#include "simd/solver/balls-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

// A rotation is a Wide4.

HWY_INLINE Wide3 rotated(const Wide4& rotation, const Wide3& v) {
    const Wide3 across = cross(rotation.xyz, v);
    const Wide3 twice = across + across;
    return v + twice * rotation.w + cross(rotation.xyz, twice);
}

HWY_INLINE Wide4 product(const Wide4& a, const Wide4& b) {
    return {b.xyz * a.w + a.xyz * b.w + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz)};
}

/// `core::rotation_by` for turns of up to a radian.
HWY_INLINE Wide4 small_rotation_by(const Wide3& turn) {
    const Wide h2 = dot(turn, turn) * wide(0.25F);
    return {turn * (wide(0.5F) - h2 * (wide(1.F / 12) - h2 * wide(1.F / 240))),
            wide(1) - h2 * (wide(1.F / 2) - h2 * (wide(1.F / 24) - h2 * wide(1.F / 720)))};
}

/// Unused ones cost nothing.
HWY_INLINE std::array<Wide3, 3> axes_of(const Wide4& rotation) {
    const auto [x, y, z] = rotation.xyz;
    const auto [x2, y2, z2] = rotation.xyz + rotation.xyz;
    const Wide w = rotation.w;
    return {{{wide(1) - y * y2 - z * z2, x * y2 + w * z2, x * z2 - w * y2},
             {x * y2 - w * z2, wide(1) - x * x2 - z * z2, y * z2 + w * x2},
             {x * z2 + w * y2, y * z2 - w * x2, wide(1) - x * x2 - y * y2}}};
}

/// Where the joints in one slice of one block hold their bodies at the start of the step. Sides are those of
/// the definitions.
class JointEndLanes {
public:
    HWY_INLINE JointEndLanes(const State& state, const JointContext& context, std::size_t block, Slice slice)
        : context_(context),
          layout_(context.layouts[block]),
          ball_(context.balls[block]),
          at_(slice),
          joints_(&state.joints[0], layout_.joints, slice),
          bodies_{{&state.bodies[0], layout_.body_ids[0], slice},
                  {&state.bodies[0], layout_.body_ids[1], slice}},
          rotations_{bodies_[0].gather(offsetof(Body, pose.rotation)),
                     bodies_[1].gather(offsetof(Body, pose.rotation))},
          arms_{arm_of(0), arm_of(1)},
          gap_(center_of(1) - center_of(0) + (arms_[1] - arms_[0])) {}

    HWY_INLINE void fill_balls() const {
        const Mask in_use = lanes((1U << layout_.joint_count) - 1);
        const Mask reversed = lanes(layout_.reversed_lanes);
        const Wide3 scales = joints_.gather(offsetof(Joint, definition.mass_scales)).xyz;
        at_.store(ball_.mass_scales[0], only_where(in_use, scales.x));
        at_.store(ball_.mass_scales[1], only_where(in_use, scales.y));
        for (int side = 0; side < 2; ++side)
            at_.store(ball_.arms[side],
                      select(in_use, select(reversed, arms_[1 - side], arms_[side]), zero3()));
        const Wide3 impulse = joints_.gather(offsetof(Joint, ball_impulse)).xyz;
        at_.store(ball_.gap, select(in_use, gap_ * sign(), zero3()));
        at_.store(ball_.impulse,
                  select(in_use, impulse * (sign() * wide(context_.warm_start_scale)), zero3()));
        at_.store(ball_.step_impulse, zero3());
    }

    /// As `build_rows` does, for the middle of the step, but without the motors' limits. Returns the lanes
    /// that it has done, and leaves blank rows in the others.
    HWY_INLINE unsigned fill_hinges() const {
        const Wide3 spins[]{bodies_[0].gather(offsetof(Body, velocity.angular)).xyz,
                            bodies_[1].gather(offsetof(Body, velocity.angular)).xyz};
        const Wide spin = hn::Sqrt(greater(dot(spins[0], spins[0]), dot(spins[1], spins[1])));
        const Wide time = lesser(wide(widest_foreseen_turn) / spin, wide(context_.step / 2));
        const auto [x, y, z] = axes_of(product(small_rotation_by(spins[0] * time), frame_of(0)));
        const Wide3 tip = axes_of(product(small_rotation_by(spins[1] * time), frame_of(1)))[0];
        const Mask hinges = hn::And(lanes(layout_.hinge_lanes), dot(tip, x) >= wide(straight_hinge));

        const Wide3 impulses = joints_.gather(offsetof(Joint, row_impulses)).xyz;
        const auto fill_lock = [&](int row, const Wide3& axis, Wide angle, Wide impulse) HWY_ATTR {
            fill_row(rows()[row], hinges, axis, angle - dot(axis, spins[1] - spins[0]) * time, impulse);
        };
        fill_lock(0, cross(z, tip), hn::Neg(dot(tip, z)), impulses.x);
        fill_lock(1, cross(tip, y), dot(tip, y), impulses.y);
        const Mask motors = hn::And(hinges, lanes(layout_.motor_lanes));
        for (int row = 2; row < layout_.row_count; ++row)
            fill_row(rows()[row], row == 2 ? motors : lanes(0), tip, zero(), impulses.z);
        if (layout_.motor_lanes != 0) {
            const Wide3 target = joints_.gather(offsetof(Joint, definition.target_angular_velocity)).xyz;
            at_.store(rows()[2].kind, only_where(motors, wide(static_cast<float>(RowKind::Spring))));
            at_.store(rows()[2].target_speed,
                      only_where(motors, dot(target, {dot(tip, x), dot(tip, y), dot(tip, z)})));
        }
        return bits_of(hinges) << at_.first;
    }

    /// Takes the hinges' ends through the motions, which are by awake index.
    HWY_INLINE void measure_hinges(const Motion* motions, HingeOpenings& openings) const {
        const Records<const Motion> moves[]{{motions, layout_.motion_indices[0], at_},
                                            {motions, layout_.motion_indices[1], at_}};
        Wide3 shifts[2];
        Wide3 axes[2];
        Wide3 spins[2];
        Mask is_known = lanes(layout_.hinge_lanes);
        for (int side = 0; side < 2; ++side) {
            // The rows of a Motion lie across its vectors.
            const Wide4 rows[]{moves[side].gather(0), moves[side].gather(16), moves[side].gather(32)};
            spins[side] = {rows[0].w, rows[1].xyz.x, rows[1].xyz.y};
            const Wide3 shift = Wide3{rows[1].xyz.z, rows[1].w, rows[2].xyz.x} * wide(context_.step);
            const Wide3 turn = Wide3{rows[2].xyz.y, rows[2].xyz.z, rows[2].w} * wide(context_.step);
            const Wide4 rotation = small_rotation_by(turn);
            is_known = hn::And(is_known, dot(turn, turn) < wide(1));
            shifts[side] = shift + (rotated(rotation, arms_[side]) - arms_[side]);
            axes[side] = rotated(rotation, axes_of(frame_of(side))[0]);
        }
        if (layout_.motor_lanes != 0) {
            const RowBlock& motor = rows()[2];
            const Wide target = at_(motor.target_speed);
            const Mask slips =
                hn::And(hn::Abs(at_(motor.impulse)) < at_(motor.max_impulse) * wide(full_strength),
                        hn::Abs(dot(axes[1], spins[1] - spins[0]) - target) >
                            wide(unseen_motor_speed) + hn::Abs(target) * wide(unseen_motor_share));
            is_known = hn::AndNot(hn::And(slips, lanes(layout_.motor_lanes)), is_known);
        }
        const Wide3 gap = gap_ + (shifts[1] - shifts[0]);
        const Wide3 chord = axes[1] - axes[0];
        at_.store(openings.gap, hn::Sqrt(dot(gap, gap)));
        at_.store(openings.bend, select(is_known, hn::Sqrt(dot(chord, chord)), wide(Joint::unknown_bend)));
    }

private:
    /// From a bit for each lane of the block.
    HWY_INLINE Mask lanes(unsigned bits) const {
        const std::uint8_t bytes[8]{static_cast<std::uint8_t>(bits >> at_.first)};
        return hn::LoadMaskBits(Tag{}, bytes);
    }
    /// A joint with its sides swapped sees its gap and its impulses the other way round.
    HWY_INLINE Wide sign() const { return select(lanes(layout_.reversed_lanes), wide(-1), wide(1)); }
    HWY_INLINE RowBlock* rows() const { return context_.rows + layout_.first_row; }

    static constexpr std::size_t offset_of_frame(int side) {
        return offsetof(Joint, definition.frames) + side * sizeof(core::Pose);
    }
    HWY_INLINE Wide3 center_of(int side) const { return bodies_[side].gather(offsetof(Body, center)).xyz; }
    HWY_INLINE Wide3 arm_of(int side) const {
        return rotated(rotations_[side], joints_.gather(offset_of_frame(side)).xyz -
                                             bodies_[side].gather(offsetof(Body, mass.center)).xyz);
    }
    HWY_INLINE Wide4 frame_of(int side) const {
        return product(rotations_[side],
                       joints_.gather(offset_of_frame(side) + offsetof(core::Pose, rotation)));
    }

    /// Of a lock about `axis`.
    HWY_INLINE void fill_row(RowBlock& row, Mask in_use, const Wide3& axis, Wide error, Wide impulse) const {
        for (Lanes3& angular : row.angular) at_.store(angular, select(in_use, axis * sign(), zero3()));
        at_.store(row.error, only_where(in_use, error));
        at_.store(row.impulse, only_where(in_use, impulse * wide(context_.warm_start_scale)));
        at_.store(row.min_impulse, wide(-core::infinity));
        at_.store(row.max_impulse, wide(core::infinity));
        at_.store(row.linear, zero3());
        for (Lanes* rest :
             {&row.kind, &row.rate, &row.softness, &row.target_speed, &row.step_impulse, &row.per_mass})
            at_.store(*rest, zero());
    }

    const JointContext& context_;
    const JointLayout& layout_;
    BallBlock& ball_;
    Slice at_;
    Records<const Joint> joints_;
    Records<const Body> bodies_[2];
    Wide4 rotations_[2];
    Wide3 arms_[2];
    Wide3 gap_;
};

inline unsigned fill_joints(const State& state, const JointContext& context, std::size_t block) {
    unsigned hinges = 0;
    for (int first = 0; first < block_width; first += width) {
        const JointEndLanes ends(state, context, block, {first});
        ends.fill_balls();
        if (context.layouts[block].hinge_lanes != 0) hinges |= ends.fill_hinges();
    }
    return hinges;
}

inline void measure_hinges(const State& state, const JointContext& context, std::size_t block,
                           const Motion* motions, HingeOpenings& openings) {
    for (int first = 0; first < block_width; first += width)
        JointEndLanes(state, context, block, {first}).measure_hinges(motions, openings);
}

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
