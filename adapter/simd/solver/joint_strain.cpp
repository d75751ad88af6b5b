#include "simd/joints/rows.h"
#include "simd/solver/joint_blocks.h"
#include "simd/solver/strain.h"
#include "simd/solver/strands.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// In metres and radians.
struct Opening {
    float gap = 0;
    float angle = 0;
    /// Whether a motor with strength to spare is off its speed, as the brake of a light wheel under a heavy
    /// car can be.
    bool motor_slips = false;
};

bool slips(const JointRow& row, float impulse, const std::array<Velocity, 2>& velocities) {
    if (row.kind != RowKind::Spring || row.softness != 0 || row.rate != 0) return false;
    return std::abs(impulse) < full_strength * row.max_impulse &&
           std::abs(row.speed_for(velocities) - row.target_speed) >
               unseen_motor_speed + unseen_motor_share * std::abs(row.target_speed);
}

/// Whether it has a ball, and turns so little that the gap which the substeps have noted is the true one.
bool knows_its_gap(const State& state, const Joint& joint, std::span<const Motion> motions,
                   float delta_time) {
    /// In radians.
    constexpr float tracked_turn = 0.3F;

    const auto turns_little = [&](BodyId id) {
        return sqr_magnitude(motions[state.nodes[id].awake_index].mean_velocity.angular) *
                   square(delta_time) <
               square(tracked_turn);
    };
    return joint.has_ball && turns_little(joint.definition.bodies[0]) &&
           turns_little(joint.definition.bodies[1]);
}

/// How far the locks and the hard limits are from holding once the bodies have moved.
Opening opening_after(const State& state, const Joint& joint, std::span<const Motion> motions,
                      float delta_time, bool is_gap_known) {
    if (is_gap_known && joint.row_count == 0) return {.gap = joint.gap};
    const auto motion_of = [&](int side) -> const Motion& {
        return motions[state.nodes[joint.definition.bodies[side]].awake_index];
    };
    const std::array velocities{motion_of(0).mean_velocity, motion_of(1).mean_velocity};
    const JointAnchors anchors = is_gap_known
                                     ? JointAnchors{.arms = {}, .gap = {joint.gap, 0, 0}}
                                     : anchors_after(state, joint.definition, velocities, delta_time);
    if (joint.row_count == 0) return {.gap = joint.has_ball ? magnitude(anchors.gap) : 0};
    const JointEnds ends{anchors, rotations_after(state, joint.definition, velocities, delta_time), {}};
    JointRows rows;
    float twist = joint.twist;
    build_rows(joint.definition, ends, delta_time, state.impulse_duration, twist, rows);
    Vector3 gap = joint.has_ball ? ends.anchors.gap : Vector3{};
    Vector3 turn;
    const std::array last_velocities{motion_of(0).velocity, motion_of(1).velocity};
    bool motor_slips = false;
    const float* impulse = joint.row_impulses.data();
    for (const JointRow& row : rows) {
        motor_slips |= slips(row, *impulse++, last_velocities);
        if (row.kind != RowKind::Lock && (row.kind != RowKind::Stop || row.error > 0)) continue;
        row.turns() ? turn += row.angular[0]* row.error : gap += row.linear * row.error;
    }
    // Seen from the other end of a rail, a twisted joint is off to the side.
    return {magnitude(gap) + magnitude(cross(turn, anchors.gap)), magnitude(turn), motor_slips};
}

/// Only a ball's arms turn with the bodies within a step.
bool outruns_its_rows(const State& state, const Joint& joint, std::span<const Motion> motions,
                      float delta_time) {
    /// In radians.
    constexpr float widest_turn = 0.5F;

    if (joint.has_ball || joint.row_count == 0) return false;
    return std::ranges::any_of(joint.definition.bodies, [&](BodyId id) {
        return magnitude(motions[state.nodes[id].awake_index].velocity.angular) * delta_time > widest_turn;
    });
}

/// Substeps would hold the rebound's speed for the whole step, whatever that takes.
bool meets_bouncy_limit(const State& state, const Joint& joint, float delta_time) {
    const JointDefinition& definition = joint.definition;
    const auto is_bouncy = [](const Limit& limit) { return limit.bounciness > 0; };
    if (joint.row_count == 0 ||
        !(is_bouncy(definition.linear_limit) || std::ranges::any_of(definition.angular_limits, is_bouncy)))
        return false;
    JointRows rows;
    float twist = joint.twist;
    build_rows(definition, ends_of(state, definition), delta_time, delta_time, twist, rows);
    return std::ranges::count(rows, RowKind::Bounce, &JointRow::kind) > 0;
}

/// How far the plain effort would let the joint give under its load.
Opening opening_under_load(const State& state, const Joint& joint, float delta_time) {
    const float compliance = square(plain_substep(state, delta_time)) / joint_spring.stiffness();
    Opening opening;
    for (const BodyId id : joint.definition.bodies) {
        if (!state.is_dynamic(id)) continue;
        const Body& body = state.bodies[id];
        const Vector3 torque = inverse(inertia_axes(body)) * joint.load.torque;
        // A pull at one end turns a body too.
        opening.gap += 4 * magnitude(joint.load.force) * body.inverse_mass * compliance;
        opening.angle +=
            magnitude(scale(torque, scale(body.root_inverse_inertia, body.root_inverse_inertia))) *
            compliance;
    }
    return opening;
}

}  // namespace

Strain strain_of(const State& state, const Joint& joint, Effort spent, std::span<const Motion> motions,
                 float delta_time) {
    /// The most that a step may leave, as a share of the shorter body's length, of which only so many metres
    /// count; and in radians.
    constexpr float widest_gap = 0.018F;
    constexpr float longest_length = 2;
    constexpr float widest_angle = 0.012F;
    /// In m/s or rad/s.
    constexpr float still_speed = 0.2F;
    constexpr float short_chain = 12;
    constexpr float greatest_strictness = 6;
    /// The share of the widest opening at which more effort is asked for.
    constexpr float warning = 0.92F;

    const float length = spent == Effort::Direct ? shorter_length_of(state, joint) : joint.length;
    const bool is_bend_known = spent != Effort::Direct && joint.bend < Joint::unknown_bend;
    const bool is_gap_known = is_bend_known || knows_its_gap(state, joint, motions, delta_time);
    const bool is_straight = joint.row_count == 0 || joint.bend < warning * widest_angle;
    if (spent == Effort::Plain && is_gap_known && is_straight &&
        joint.gap * greatest_strictness < warning * widest_gap * lesser(length, longest_length))
        return {};

    // Gaps add up along a chain, and are plain to see in one that hangs still.
    const BodyId body = joint.definition.bodies[state.is_dynamic(joint.definition.bodies[0]) ? 0 : 1];
    const BodyNode& node = state.nodes[body];
    const Velocity& velocity = motions[node.awake_index].velocity;
    // The top link of a swinging chain is slow too, but it turns.
    const float squared_spin = joint.row_count == 0 ? sqr_magnitude(velocity.angular) : 0;
    const bool is_still = sqr_magnitude(velocity.linear) + squared_spin < square(still_speed);
    const bool is_limb = joint.row_count > 0 && joint.definition.angular[1] == Freedom::Limited;
    const float chain_length = is_limb ? 0 : static_cast<float>(state.islands[node.island].body_count);
    const float strictness = greater(chain_length / short_chain, 1) * (is_still ? 3.F : 1.F);
    const float per_metre =
        lesser(strictness, greatest_strictness) / (widest_gap * lesser(length, longest_length));
    const auto share_of = [&](const Opening& given) {
        return greater(given.gap * per_metre, given.angle * (1 / widest_angle));
    };
    const Opening opening =
        is_bend_known ? Opening{joint.gap, joint.bend}
                      : opening_after(state, joint, motions, delta_time,
                                      is_gap_known && (spent != Effort::Direct || joint.row_count == 0));
    const float share = share_of(opening);
    if (spent == Effort::Direct) {
        // One that the direct solver has left open is jammed.
        if (share > 1) return {spent};
        Opening given = opening_under_load(state, joint, delta_time);
        // Hinges in a row between two posts hold some freedoms twice. While they move, the direct solver pits
        // them against each other with torques that the least give would undo.
        if (!is_still && is_in_a_strand(state, body)) given.angle = 0;
        return {effort_for_excess(share_of(given) / warning)};
    }
    if (share < warning && spent == Effort::Plain && is_straight) return {};
    const auto gain = static_cast<float>(1 << 2 * static_cast<int>(spent));
    const Effort effort = effort_for_excess(share * gain / warning);
    if (opening.motor_slips) return {.effort = Effort::Direct, .remedy = Effort::Direct};
    if (meets_bouncy_limit(state, joint, delta_time) || outruns_its_rows(state, joint, motions, delta_time))
        return {.effort = effort, .remedy = Effort::Direct};
    return {.effort = effort, .remedy = share <= 1 ? Effort::Plain : effort};
}

}  // namespace sabot::adapter::simd
