#include "simd/sequential_impulse/bullet_joint.h"

namespace sabot::adapter::simd {

BulletJoint::BulletJoint(const State& state, Joint& joint, btRigidBody& a, btRigidBody& b, float step)
    : btTypedConstraint(D6_CONSTRAINT_TYPE, a, b),
      joint_(joint),
      anchors_(anchors_of(state, joint.definition)),
      step_(step) {
    for (int axis = 0; axis < 3 && joint.has_ball; ++axis) rows_.add(anchors_.ball_row(axis));
    JointRows rows;
    build_rows(joint.definition, ends_of(state, joint.definition), step, step, joint.twist, rows);
    for (const JointRow& row : rows) rows_.add(row);
}

void BulletJoint::getInfo1(btConstraintInfo1* info) { *info = {rows_.size(), 0}; }

void BulletJoint::getInfo2(btConstraintInfo2* info) {
    /// The part of an error that one step corrects.
    constexpr float correction = 0.6F;

    for (int i = 0; i < rows_.size(); ++i) {
        const JointRow& row = rows_[i];
        const int at = i * info->rowskip;
        for (int axis = 0; axis < 3; ++axis) {
            info->m_J1linearAxis[at + axis] = -row.linear[axis];
            info->m_J2linearAxis[at + axis] = row.linear[axis];
            info->m_J1angularAxis[at + axis] = -row.angular[0][axis];
            info->m_J2angularAxis[at + axis] = row.angular[1][axis];
        }
        const bool open = row.kind == RowKind::Stop && row.error > 0;
        const float rate = row.kind >= RowKind::Spring ? row.rate : (open ? 1 : correction) / step_;
        info->m_constraintError[at] = row.target_speed - rate * row.error;
        info->m_lowerLimit[at] = row.min_impulse;
        info->m_upperLimit[at] = row.kind == RowKind::SoftStop && row.error > 0 ? 0 : row.max_impulse;
    }
}

void BulletJoint::soften(btSolverConstraint* rows) const {
    for (int i = 0; i < rows_.size(); ++i) {
        const float relative_softness = rows_[i].softness * (rows_[i].per_mass ? 1 : rows[i].m_jacDiagABInv);
        const float kept = 1 / (1 + relative_softness);
        rows[i].m_jacDiagABInv *= kept;
        rows[i].m_rhs *= kept;
        rows[i].m_cfm = 1 - kept;
    }
}

void BulletJoint::read_load(const btSolverConstraint* rows) const {
    joint_.forget_impulses();
    joint_.load = {};
    for (int i = 0; i < rows_.size(); ++i) {
        const float strength = rows[i].m_appliedImpulse / step_;
        joint_.load.force += rows_[i].linear * strength;
        joint_.load.torque += (rows_[i].angular[1] - cross(anchors_.arms[1], rows_[i].linear)) * strength;
    }
}

}  // namespace sabot::adapter::simd
