#include "bullet/links/joint_constraint.h"

#include "bullet/links/multibody.h"
#include "links/coordinates.h"
#include "links/rules.h"

namespace sabot::adapter::bullet {
namespace {

/// Keeps a position from falling by more than `room`, or faster than `max_speed`.
RowLaw low_end(float room, float max_speed, float delta_time) {
    const float speed = core::clamped(-room / delta_time, -max_speed, max_speed);
    return {.target = core::lesser(speed, 0), .push = core::greater(speed, 0), .low = 0};
}

RowLaw mirrored(const RowLaw& law) { return {-law.target, -law.push, law.softness, -law.high, -law.low}; }

}  // namespace

JointConstraint::JointConstraint(MultiBody& body, int link)
    : btMultiBodyConstraint(&body, nullptr, link - 1, -1, 3 * RoleCount, /*isUnilateral=*/false,
                            MAX_MULTIBODY_CONSTRAINT_TYPE) {
    m_data.resize(getNumRows(), 0);
}

void JointConstraint::prepare(const Link& link, float delta_time, float time_left) {
    link_ = &link;
    delta_time_ = delta_time;
    time_left_ = time_left;
}

void JointConstraint::createConstraintRows(btMultiBodyConstraintArray& rows, btMultiBodyJacobianData& data,
                                           const btContactSolverInfo& /*info*/) {
    /// An end that allows more is never met, and its numbers could overflow.
    constexpr float endless_speed = 1e9F;

    auto& body = static_cast<MultiBody&>(*m_bodyA);
    const LinkJoint& joint = link_->joint;
    const JointState& state = link_->state;
    const core::Matrix3 gradients = transposed(rates_per_speed(joint, state.position));
    for (int i = 0; i < getNumRows(); ++i) m_data[i] = 0;

    for (int i = 0; i < 3; ++i) {
        if (!has_speed(joint, i)) continue;
        const int index = add_jacobian(data, body.speed_count());
        float* const own = &data.m_jacobians[index + body.first_speed(link())];
        for (int speed = 0; speed < (joint.is_ball() ? 3 : 1); ++speed)
            own[speed] = joint.is_ball() ? gradients[i][speed] : 1;
        body.respond(&data.m_jacobians[index], &data.m_deltaVelocitiesUnitImpulse[index]);

        const auto add = [&](Role role, const RowLaw& law, float last_force) {
            btMultiBodySolverConstraint& row = rows.expand(blank_row());
            row.m_multiBodyA = m_bodyA;
            row.m_linkA = m_linkA;
            row.m_jacAindex = index;
            row.m_deltaVelAindex = m_bodyA->getCompanionId();
            row.m_orgConstraint = this;
            row.m_orgDofIndex = i * RoleCount + role;
            write_law(row, law);
            impulse(i, role) = last_force * delta_time_;
        };
        const LinkAxis& axis = joint.axes[i];
        if (!axis.moves()) {
            add(Drive, {}, 0);
            continue;
        }
        // A drive and the end that it presses on can cancel to many digits. Only what is left starts warm.
        const float net_force = state.drive_force[i] + state.limit_force[i];
        const float drive_force =
            core::clamped(state.drive_force[i], core::lesser(net_force, 0), core::greater(net_force, 0));
        if (axis.is_driven()) {
            const JointRow drive =
                as_drive({.error = state.position[i]}, axis, joint.max_speed, delta_time_, time_left_);
            const float yield = yield_at(data, index, body.speed_count());
            const RowLaw law{.target = drive.target_speed - drive.rate * drive.error,
                             .softness = drive.softness * (drive.per_mass ? yield : 1),
                             .low = drive.min_impulse,
                             .high = drive.max_impulse};
            add(Drive, beatable(law, yield), drive_force);
        }
        if (const float grip = joint.friction * state.carried_force * delta_time_; grip > 0)
            add(Friction, {.low = -grip, .high = grip}, state.friction_force[i]);

        const auto end = [&](float room) {
            return low_end(axis.freedom == Freedom::Limited ? room : core::infinity, joint.max_speed,
                           delta_time_);
        };
        if (const RowLaw law = end(state.position[i] - axis.low); law.target > -endless_speed)
            add(LowEnd, law, net_force - drive_force);
        if (const RowLaw law = end(axis.high - state.position[i]); law.target > -endless_speed)
            add(HighEnd, mirrored(law), net_force - drive_force);
    }
}

void JointConstraint::record(JointState& state) {
    for (int i = 0; i < 3; ++i) {
        state.drive_force[i] = link_->joint.axes[i].moves() ? impulse(i, Drive) / delta_time_ : 0;
        state.friction_force[i] = impulse(i, Friction) / delta_time_;
        state.limit_force[i] = (impulse(i, LowEnd) + impulse(i, HighEnd)) / delta_time_;
    }
}

}  // namespace sabot::adapter::bullet
