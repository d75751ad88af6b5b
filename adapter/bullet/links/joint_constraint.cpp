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

JointConstraint::JointConstraint(MultiBody& body, const Articulation& articulation, int link)
    : btMultiBodyConstraint(&body, nullptr, link - 1, -1, 0, /*isUnilateral=*/false,
                            MAX_MULTIBODY_CONSTRAINT_TYPE) {
    for (std::size_t i = 0; i < articulation.couplings.size(); ++i) {
        if (articulation.couplings[i].follower == this->link()) couplings_.push_back(i);
    }
    m_numRows = (3 + static_cast<int>(couplings_.size())) * RoleCount;
    m_data.resize(m_numRows, 0);
}

void JointConstraint::prepare(const Articulation& articulation, float delta_time, float time_left) {
    articulation_ = &articulation;
    delta_time_ = delta_time;
    time_left_ = time_left;
}

void JointConstraint::add_row(btMultiBodyConstraintArray& rows, int jacobian, int axis, Role role,
                              const RowLaw& law, float last_force) {
    btMultiBodySolverConstraint& row = rows.expand(blank_row());
    row.m_multiBodyA = m_bodyA;
    row.m_linkA = m_linkA;
    row.m_jacAindex = jacobian;
    row.m_deltaVelAindex = m_bodyA->getCompanionId();
    row.m_orgConstraint = this;
    row.m_orgDofIndex = axis * RoleCount + role;
    write_law(row, law);
    impulse(axis, role) = last_force * delta_time_;
}

void JointConstraint::add_couplings(btMultiBodyConstraintArray& rows, btMultiBodyJacobianData& data) {
    auto& body = static_cast<MultiBody&>(*m_bodyA);
    const auto position_of = [&](std::uint32_t index) {
        const Link& link = articulation_->links[index];
        return link.state.position[link.joint.first_axis()];
    };
    for (std::size_t i = 0; i < couplings_.size(); ++i) {
        const auto [follower, leader, multiplier, offset, force] = articulation_->couplings[couplings_[i]];
        const int index = add_jacobian(data, body.speed_count());
        data.m_jacobians[index + body.first_speed(follower)] += 1;
        data.m_jacobians[index + body.first_speed(leader)] -= multiplier;
        body.respond(&data.m_jacobians[index], &data.m_deltaVelocitiesUnitImpulse[index]);
        const float error = position_of(follower) - (multiplier * position_of(leader) + offset);
        add_row(rows, index, 3 + static_cast<int>(i), Drive, {.push = -error / delta_time_}, force);
    }
}

void JointConstraint::createConstraintRows(btMultiBodyConstraintArray& rows, btMultiBodyJacobianData& data,
                                           const btContactSolverInfo& /*info*/) {
    /// An end that allows more is never met, and its numbers could overflow.
    constexpr float endless_speed = 1e9F;

    auto& body = static_cast<MultiBody&>(*m_bodyA);
    const LinkJoint& joint = articulation_->links[link()].joint;
    const JointState& state = articulation_->links[link()].state;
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
            add_row(rows, index, i, role, law, last_force);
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
            const RowLaw law{
                .target = drive.target_speed - drive.rate * drive.error,
                .softness = drive.softness * (drive.per_mass ? yield / (1 + yield * joint.armature) : 1),
                .low = drive.min_impulse,
                .high = drive.max_impulse};
            add(Drive, beatable(law, yield), drive_force);
        }
        if (const float grip = (joint.dry_friction + joint.friction * state.carried_force) * delta_time_;
            grip > 0)
            add(Friction, {.low = -grip, .high = grip}, state.friction_force[i]);
        if (const float drag = joint.armature + joint.damping * delta_time_; drag > 0) {
            add(Drag, {.target = state.velocity[i] * (joint.armature / drag), .softness = 1 / drag},
                -joint.armature * state.acceleration[i] - joint.damping * state.velocity[i]);
        }

        const auto end = [&](float room) {
            return low_end(axis.freedom == Freedom::Limited ? room : core::infinity, joint.max_speed,
                           delta_time_);
        };
        if (const RowLaw law = end(state.position[i] - axis.low); law.target > -endless_speed)
            add(LowEnd, law, net_force - drive_force);
        if (const RowLaw law = end(axis.high - state.position[i]); law.target > -endless_speed)
            add(HighEnd, mirrored(law), net_force - drive_force);
    }
    add_couplings(rows, data);
}

void JointConstraint::record(Articulation& articulation) {
    const LinkJoint& joint = articulation.links[link()].joint;
    JointState& state = articulation.links[link()].state;
    for (std::size_t i = 0; i < couplings_.size(); ++i)
        articulation.couplings[couplings_[i]].force = impulse(3 + static_cast<int>(i), Drive) / delta_time_;
    for (int i = 0; i < 3; ++i) {
        state.drive_force[i] = joint.axes[i].moves() ? impulse(i, Drive) / delta_time_ : 0;
        state.friction_force[i] = impulse(i, Friction) / delta_time_;
        state.limit_force[i] = (impulse(i, LowEnd) + impulse(i, HighEnd)) / delta_time_;
    }
}

}  // namespace sabot::adapter::bullet
