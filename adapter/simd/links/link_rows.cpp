#include "simd/links/link_rows.h"

#include <numbers>

#include "core/rotation_vector.h"
#include "links/coordinates.h"
#include "links/rules.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// The user's force is the middle of its range.
JointRow as_friction(JointRow row, float grip, float force, float substep) {
    row.kind = RowKind::Spring;
    row.min_impulse = (force - grip) * substep;
    row.max_impulse = (force + grip) * substep;
    return row;
}

JointRow as_damper(JointRow row, float impulse_per_speed, float target_speed = 0) {
    row.kind = RowKind::Spring;
    row.softness = 1 / impulse_per_speed;
    row.target_speed = target_speed;
    return row;
}

JointRow as_end(JointRow row, float bound, float max_speed) {
    row.kind = RowKind::Stop;
    row.error -= bound;
    row.target_speed = -max_speed;
    row.min_impulse = 0;
    return row;
}

/// All but the locked axes of a ball, which are among its coordinates.
void add_locks(const LinkJoint& joint, const JointEnds& ends, const Matrix3& outer, const Matrix3& own,
               LinkRows& rows) {
    for (int axis = 0; axis < 3; ++axis) {
        if (!joint.slides) rows.add({ends.anchors.ball_row(axis)});
        if (joint.slides && !joint.axes[axis].moves()) rows.add({ends.anchors.sliding_row(outer[axis])});
    }
    if (joint.is_ball()) return;
    const auto keep_square = [&](int own_axis, int outer_axis) {
        rows.add({row_about(cross(own[own_axis], outer[outer_axis]), dot(own[own_axis], outer[outer_axis]))});
    };
    const int axis = joint.first_axis();
    keep_square(axis, (axis + 1) % 3);
    keep_square(axis, (axis + 2) % 3);
    if (joint.slides || joint.freedom_count() == 0) keep_square((axis + 1) % 3, (axis + 2) % 3);
}

}  // namespace

Vector3 joint_position_of(const LinkJoint& joint, const JointEnds& ends, Vector3 near) {
    constexpr float full_turn = 2 * std::numbers::pi_v<float>;

    if (joint.freedom_count() == 0) return {};
    const Quaternion relative = inverse(ends.rotations[0]) * ends.rotations[1];
    if (joint.is_ball()) {
        const Vector3 position = rotation_vector(relative);
        const bool flipped = dot(position, near) < -square(full_turn / 4);
        return flipped ? position * (1 - full_turn / magnitude(position)) : position;
    }
    const int axis = joint.first_axis();
    if (joint.slides) return scale(inverse(ends.rotations[0]) * ends.anchors.gap, unit_axis(axis));
    const float side = relative.w < 0 ? -1.F : 1.F;
    const float angle =
        2 * portable::atan2(Vector3{relative.x, relative.y, relative.z}[axis] * side, relative.w * side);
    return unit_axis(axis) * (angle + full_turn * std::floor((near[axis] - angle) / full_turn + 0.5F));
}

Vector3 joint_speeds_of(const LinkJoint& joint, const JointEnds& ends) {
    const auto& [parent, own] = ends.velocities;
    const JointAnchors& anchors = ends.anchors;
    const Vector3 motion = joint.slides ? own.linear + cross(own.angular, anchors.arms[1]) - parent.linear -
                                              cross(parent.angular, anchors.arms[0] + anchors.gap)
                                        : own.angular - parent.angular;
    Vector3 speeds = inverse(ends.rotations[1]) * motion;
    for (int axis = 0; axis < 3; ++axis) speeds[axis] = has_speed(joint, axis) ? speeds[axis] : 0;
    return speeds;
}

void build_link_rows(const Link& link, const JointEnds& ends, const LinkStance& stance, float substep,
                     float time_left, LinkRows& rows) {
    const LinkJoint& joint = link.joint;
    const Vector3 position = stance.position;
    const Matrix3 outer = to_matrix(ends.rotations[0]);
    const Matrix3 own = to_matrix(ends.rotations[1]);
    add_locks(joint, ends, outer, own, rows);

    const Matrix3 gradients = joint.is_ball() ? own * transposed(rates_per_speed(joint, position)) : own;
    for (int i = 0; i < 3; ++i) {
        if (!has_speed(joint, i)) continue;
        const LinkAxis& axis = joint.axes[i];
        const JointRow row =
            joint.slides ? ends.anchors.sliding_row(outer[i]) : row_about(gradients[i], position[i]);
        if (!axis.moves()) {
            rows.add({row});
            continue;
        }
        if (axis.is_driven())
            rows.add({as_drive(row, axis, joint.max_speed, substep, time_left), LinkRowRole::Drive, i});
        if (joint.friction > 0 || joint.dry_friction > 0 || link.state.force[i] != 0) {
            const float grip = joint.dry_friction + joint.friction * link.state.carried_force;
            rows.add({as_friction(row, grip, link.state.force[i], substep), LinkRowRole::Friction, i});
        }
        if (joint.damping > 0) rows.add({as_damper(row, joint.damping * substep), LinkRowRole::Damping, i});
        if (joint.armature > 0)
            rows.add({as_damper(row, joint.armature, stance.rates[i]), LinkRowRole::Armature, i});
        if (stance.is_coupled) rows.add({as_damper(row, infinity), LinkRowRole::Coupled, i});
        const bool limited = axis.freedom == Freedom::Limited;
        rows.add({as_end(row, limited ? axis.low : -infinity, joint.max_speed), LinkRowRole::LowEnd, i});
        rows.add({as_end(reversed(row), limited ? -axis.high : -infinity, joint.max_speed),
                  LinkRowRole::HighEnd, i});
    }
}

float stored_force(const JointState& state, LinkRowRole role, int axis) {
    switch (role) {
        case LinkRowRole::Drive:
            return state.drive_force[axis];
        case LinkRowRole::Friction:
            return state.friction_force[axis] + state.force[axis];
        case LinkRowRole::LowEnd:
            return greater(state.limit_force[axis], 0);
        case LinkRowRole::HighEnd:
            return greater(-state.limit_force[axis], 0);
        default:
            return 0;
    }
}

void store_force(JointState& state, LinkRowRole role, int axis, float force) {
    if (role == LinkRowRole::Drive) state.drive_force[axis] = force;
    if (role == LinkRowRole::Friction) state.friction_force[axis] = force - state.force[axis];
    if (role == LinkRowRole::LowEnd) state.limit_force[axis] = force;
    if (role == LinkRowRole::HighEnd) state.limit_force[axis] -= force;
}

}  // namespace sabot::adapter::simd
