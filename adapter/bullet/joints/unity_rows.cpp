#include "bullet/joints/unity_rows.h"

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "convert/bullet.h"

namespace sabot::adapter::bullet {
namespace {

/// The user type of the joints' constraints.
constexpr int joint_mark = 0x53'41'42'4F;

/// How one body answers an impulse along a row.
struct Yield {
    float inverse_mass = 0;
    /// No less than it would be along any other axis. It tells a frozen axis from a heavy body.
    float bound = 0;
    float speed = 0;
};

Yield yield_of(const btSolverBody& body, const btVector3& linear, const btVector3& angular,
               const btVector3& turn, float mass_scale) {
    if (body.m_originalBody == nullptr) return {};
    const btVector3 moments = body.m_originalBody->getInvInertiaDiagLocal();
    const float loosest =
        linear.length2() * body.m_originalBody->getInvMass() + angular.length2() * moments[moments.maxAxis()];
    return {linear.dot(linear * body.internalGetInvMass()) * mass_scale + angular.dot(turn),
            loosest * mass_scale, linear.dot(body.m_linearVelocity) + angular.dot(body.m_angularVelocity)};
}

bool is_angular(const btSolverConstraint& row) { return row.m_contactNormal2.isZero(); }

}  // namespace

UnityRows::UnityRows(btTypedConstraint& constraint, Locks locks) : locks_(locks) {
    constraint.setUserConstraintType(joint_mark);
    constraint.setUserConstraintPtr(this);
}

UnityRows* UnityRows::of(btTypedConstraint& constraint) {
    if (constraint.getUserConstraintType() != joint_mark) return nullptr;
    return static_cast<UnityRows*>(constraint.getUserConstraintPtr());
}

void UnityRows::prepare(Joint& joint, const JointEnds& ends, float delta_time) {
    joint_ = &joint;
    delta_time_ = delta_time;
    arm_ = ends.anchors.arms[1];
    JointRows all;
    build_rows(joint.definition, ends, delta_time, delta_time, joint.twist, all);
    rows_.clear();
    for (const JointRow& row : all) rows_.add_if(row.kind != RowKind::Lock || locks_ == Locks::Some, row);
}

void UnityRows::count(btTypedConstraint::btConstraintInfo1& info) {
    lock_count_ = info.m_numConstraintRows;
    info.m_numConstraintRows += rows_.size();
}

void UnityRows::write(btTypedConstraint::btConstraintInfo2& info) {
    for (int i = 0; i < lock_count_; ++i) speeds_[i] = info.m_constraintError[i * info.rowskip];
    for (int i = 0; i < rows_.size(); ++i) {
        const JointRow& row = rows_[i];
        const int at = (lock_count_ + i) * info.rowskip;
        for (int axis = 0; axis < 3; ++axis) {
            info.m_J1linearAxis[at + axis] = -row.linear[axis];
            info.m_J2linearAxis[at + axis] = row.linear[axis];
            info.m_J1angularAxis[at + axis] = -row.angular[0][axis];
            info.m_J2angularAxis[at + axis] = row.angular[1][axis];
        }
        const bool open = row.kind == RowKind::Stop && row.error > 0;
        const float rate = row.kind >= RowKind::Spring ? row.rate : (open ? 1 : correction) / delta_time_;
        speeds_[lock_count_ + i] = info.m_constraintError[at] = row.target_speed - rate * row.error;
        info.m_lowerLimit[at] = row.min_impulse;
        info.m_upperLimit[at] = row.kind == RowKind::SoftStop && row.error > 0 ? 0 : row.max_impulse;
    }
}

// Bullet leaves softness and frozen axes out of a row's mass, and drops the row if that is over 8,000 tonnes.
void UnityRows::weigh(btSolverConstraint& row, int index, const btSolverBody& a,
                      const btSolverBody& b) const {
    const auto [scale_a, scale_b] = joint_->definition.mass_scales;
    row.m_angularComponentA *= scale_a;
    row.m_angularComponentB *= scale_b;
    const Yield first =
        yield_of(a, row.m_contactNormal1, row.m_relpos1CrossNormal, row.m_angularComponentA, scale_a);
    const Yield second =
        yield_of(b, row.m_contactNormal2, row.m_relpos2CrossNormal, row.m_angularComponentB, scale_b);
    const float inverse_mass = first.inverse_mass + second.inverse_mass;
    if (!(inverse_mass > core::greater(1e-7F * (first.bound + second.bound), 1e-30F))) {
        row.m_jacDiagABInv = row.m_rhs = row.m_cfm = row.m_lowerLimit = row.m_upperLimit = 0;
        return;
    }
    float softness = 0;
    if (index >= lock_count_) {
        const JointRow& own = rows_[index - lock_count_];
        softness = own.softness * (own.per_mass ? inverse_mass : 1);
    }
    row.m_jacDiagABInv = 1 / (inverse_mass + softness);
    row.m_cfm = softness * row.m_jacDiagABInv;
    row.m_rhs = (speeds_[index] - first.speed - second.speed) * row.m_jacDiagABInv;
}

void UnityRows::start(std::span<btSolverConstraint> rows, btSolverBody& a, btSolverBody& b) const {
    const auto warm = [&](const btSolverConstraint& row, float force) {
        const float impulse = core::clamped(force * delta_time_, row.m_lowerLimit, row.m_upperLimit);
        push_along(row, a, b, impulse);
        add_scaled_push(row, a, b, impulse);
    };
    for (std::size_t i = 0; i < rows.size(); ++i) weigh(rows[i], static_cast<int>(i), a, b);

    // The linear locks are at right angles to each other, and so are the angular ones.
    const btVector3 force = to_bullet(joint_->lock_load.force);
    btVector3 torque = to_bullet(joint_->lock_load.torque);
    for (const btSolverConstraint& row : rows.first(lock_count_)) {
        if (is_angular(row)) continue;
        warm(row, force.dot(row.m_contactNormal2));
        torque -= row.m_relpos2CrossNormal * force.dot(row.m_contactNormal2);
    }
    for (const btSolverConstraint& row : rows.first(lock_count_)) {
        if (is_angular(row)) warm(row, torque.dot(row.m_relpos2CrossNormal));
    }
    for (int i = 0; i < rows_.size(); ++i) warm(rows[lock_count_ + i], joint_->row_forces[i]);
}

void UnityRows::add_scaled_push(const btSolverConstraint& row, btSolverBody& a, btSolverBody& b,
                                float impulse) const {
    if (!scales_masses()) return;
    const auto [scale_a, scale_b] = joint_->definition.mass_scales;
    a.internalApplyImpulse(row.m_contactNormal1 * a.internalGetInvMass(), {0, 0, 0}, impulse * (scale_a - 1));
    b.internalApplyImpulse(row.m_contactNormal2 * b.internalGetInvMass(), {0, 0, 0}, impulse * (scale_b - 1));
}

void UnityRows::record(std::span<const btSolverConstraint> rows) const {
    Joint& joint = *joint_;
    JointLoad load;
    const auto add = [&](const btSolverConstraint& row) {
        const float force = row.m_appliedImpulse / delta_time_;
        load.force += from_bullet(row.m_contactNormal2) * force;
        load.torque += from_bullet(row.m_relpos2CrossNormal) * force;
        return force;
    };
    for (const btSolverConstraint& row : rows.first(lock_count_)) add(row);
    joint.lock_load = load;
    for (int i = 0; i < rows_.size(); ++i) {
        const float force = add(rows[lock_count_ + i]);
        joint.row_forces[i] = rows_[i].kind == RowKind::Bounce ? 0 : force;
    }
    joint.load = {load.force, load.torque - cross(arm_, load.force)};
    // Impulses that overflowed would poison the next step too.
    if (!std::isfinite(sqr_magnitude(joint.load.force) + sqr_magnitude(joint.load.torque))) {
        joint.forget_forces();
        joint.load = {};
    }
}

}  // namespace sabot::adapter::bullet
