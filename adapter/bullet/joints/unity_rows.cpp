#include "bullet/joints/unity_rows.h"

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "convert/bullet.h"
#include "core/rotation_vector.h"

namespace sabot::adapter::bullet {
namespace {

/// The user type of the joints' constraints.
constexpr int joint_mark = 0x53'41'42'4F;
/// The part of an error that one substep's push undoes.
constexpr float pushed_share = 0.8F;
/// The most that a stiff spring does.
constexpr float greatest_spring_share = 0.2F;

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

Velocity free_velocity_of(const btSolverBody& body) {
    return {from_bullet(body.m_linearVelocity), from_bullet(body.m_angularVelocity)};
}

Velocity velocity_of(const btSolverBody& body) {
    return {from_bullet(body.m_linearVelocity + body.getDeltaLinearVelocity()),
            from_bullet(body.m_angularVelocity + body.getDeltaAngularVelocity())};
}

float speed_along(const btSolverConstraint& row, const btVector3& linear_a, const btVector3& angular_a,
                  const btVector3& linear_b, const btVector3& angular_b) {
    return row.m_contactNormal1.dot(linear_a) + row.m_relpos1CrossNormal.dot(angular_a) +
           row.m_contactNormal2.dot(linear_b) + row.m_relpos2CrossNormal.dot(angular_b);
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
    anchors_ = ends.anchors;
    parting_ = {};
    JointRows all;
    if (locks_ == Locks::PointAndCone) {
        JointDefinition without_cone = joint.definition;
        without_cone.angular[1] = without_cone.angular[2] = Freedom::Free;
        build_rows(without_cone, ends, delta_time, delta_time, joint.twist, all);
    } else {
        build_rows(joint.definition, ends, delta_time, delta_time, joint.twist, all);
    }
    rows_.clear();
    for (const JointRow& row : all) rows_.add_if(row.kind != RowKind::Lock || locks_ != Locks::All, row);
}

void UnityRows::count(btTypedConstraint::btConstraintInfo1& info) {
    lock_count_ = info.m_numConstraintRows;
    info.m_numConstraintRows += rows_.size();
}

void UnityRows::write(btTypedConstraint::btConstraintInfo2& info) {
    for (int i = 0; i < lock_count_; ++i) {
        closing_speeds_[i] = info.m_constraintError[i * info.rowskip];
        const bool is_stop = info.m_lowerLimit[i * info.rowskip] == 0;
        speeds_[i] = is_stop ? core::lesser(closing_speeds_[i], 0) : 0;
    }
    for (int i = 0; i < rows_.size(); ++i) {
        const JointRow& row = rows_[i];
        const int at = (lock_count_ + i) * info.rowskip;
        for (int axis = 0; axis < 3; ++axis) {
            info.m_J1linearAxis[at + axis] = -row.linear[axis];
            info.m_J2linearAxis[at + axis] = row.linear[axis];
            info.m_J1angularAxis[at + axis] = -row.angular[0][axis];
            info.m_J2angularAxis[at + axis] = row.angular[1][axis];
        }
        // A hard row leaves its error to the push. Only a stop that is still ahead allows for its distance.
        const bool is_ahead = row.kind == RowKind::Stop && row.error > 0;
        speeds_[lock_count_ + i] =
            is_ahead ? -row.error / delta_time_ : row.target_speed - row.rate * row.error;
        closing_speeds_[lock_count_ + i] = -row.error / delta_time_;
        info.m_lowerLimit[at] = row.min_impulse;
        info.m_upperLimit[at] = row.kind == RowKind::SoftStop && row.error > 0 ? 0 : row.max_impulse;
    }
}

// Bullet leaves softness and frozen axes out of a row's mass, and drops the row if that is over 8,000 tonnes.
void UnityRows::weigh(int index, const SolverRows& solver) const {
    const auto& [rows, a, b] = solver;
    btSolverConstraint& row = rows[index];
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
    float speed = speeds_[index];
    if (index >= lock_count_) {
        const JointRow& own = rows_[index - lock_count_];
        softness = own.softness * (own.per_mass ? inverse_mass : 1);
        // A spring that is too stiff for the step would undo its whole error at once, and pump up the warm
        // start. More damping slows it down, and leaves it as stiff.
        const float haste = own.rate * delta_time_ / greatest_spring_share;
        if (haste > 1 && softness < inverse_mass) {
            const float kept = core::greater(softness / inverse_mass, 1 / haste);
            softness *= kept;
            speed = own.target_speed - kept * own.rate * own.error;
        }
    }
    row.m_jacDiagABInv = 1 / (inverse_mass + softness);
    row.m_cfm = softness * row.m_jacDiagABInv;
    row.m_rhs = (speed - first.speed - second.speed) * row.m_jacDiagABInv;
}

void UnityRows::start(const SolverRows& solver) {
    const std::span rows = solver.rows;
    const auto warm = [&](const btSolverConstraint& row, float force) {
        const float impulse = core::clamped(force * delta_time_, row.m_lowerLimit, row.m_upperLimit);
        add_impulse(row, solver.a, solver.b, impulse);
        add_scaled_impulse(row, solver, change_of_velocity, impulse);
    };
    for (int i = 0; i < static_cast<int>(rows.size()); ++i) weigh(i, solver);
    // The solver's own velocities mean nothing until every row has its warm start.
    aim_at_arcs(rows, free_velocity_of(solver.a), free_velocity_of(solver.b));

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

Vector3 UnityRows::parting_speed(const Velocity& a, const Velocity& b) const {
    const auto& [arms, gap] = anchors_;
    const Vector3 turn_a = a.angular * delta_time_;
    const Vector3 turn_b = b.angular * delta_time_;
    const Quaternion rotation_a = core::rotation_by(turn_a);
    const Vector3 swing = (core::rotation_by(turn_b) * arms[1] - arms[1]) - (rotation_a * arms[0] - arms[0]);
    const Vector3 straight = cross(turn_b, arms[1]) - cross(turn_a, arms[0]);
    if (joint_->definition.linear == std::array<Freedom, 3>{}) return (swing - straight) / delta_time_;

    // The rows of a joint that slides turn with its first body.
    const Vector3 shift = (b.linear - a.linear) * delta_time_;
    const Vector3 seen = inverse(rotation_a) * (gap + shift + swing) - gap;
    return (seen - (shift + straight - cross(turn_a, gap))) / delta_time_;
}

void UnityRows::aim_at_arcs(std::span<btSolverConstraint> rows, const Velocity& a, const Velocity& b) {
    // A wild spin would feed on this, and so gets less of it.
    const float wildness =
        3 * core::greater(sqr_magnitude(a.angular), sqr_magnitude(b.angular)) * core::square(delta_time_);
    const Vector3 parting = parting_speed(a, b) / (1 + wildness);
    const btVector3 change = to_bullet(parting - parting_);
    parting_ = parting;
    for (btSolverConstraint& row : rows) row.m_rhs -= row.m_contactNormal2.dot(change) * row.m_jacDiagABInv;
}

void UnityRows::follow_arcs(const SolverRows& solver) {
    aim_at_arcs(solver.rows, velocity_of(solver.a), velocity_of(solver.b));
}

void UnityRows::aim_push(const SolverRows& solver) const {
    const Velocity a = velocity_of(solver.a);
    const Velocity b = velocity_of(solver.b);
    const Vector3 parting = parting_speed(a, b);
    for (std::size_t i = 0; i < solver.rows.size(); ++i) {
        btSolverConstraint& row = solver.rows[i];
        const float speed = speed_along(row, to_bullet(a.linear), to_bullet(a.angular),
                                        to_bullet(b.linear + parting), to_bullet(b.angular));
        row.m_rhsPenetration = pushed_share * (closing_speeds_[i] - speed) * row.m_jacDiagABInv;
        row.m_appliedPushImpulse = 0;
    }
}

void UnityRows::relax_push(const SolverRows& solver) const {
    const auto& [rows, a, b] = solver;
    const bool scales = scales_masses();
    for (int i = 0; i < static_cast<int>(rows.size()); ++i) {
        if (i >= lock_count_ && rows_[i - lock_count_].kind > RowKind::Stop) continue;
        const float impulse = push_row(a, b, rows[i]);
        if (scales) add_scaled_impulse(rows[i], solver, push_velocity, impulse);
    }
}

void UnityRows::add_scaled_impulse(const btSolverConstraint& row, const SolverRows& solver,
                                   SolverVelocity velocity, float impulse) const {
    if (!scales_masses()) return;
    const auto& [rows, a, b] = solver;
    const auto [scale_a, scale_b] = joint_->definition.mass_scales;
    a.*velocity.linear += row.m_contactNormal1 * a.m_invMass * (impulse * (scale_a - 1));
    b.*velocity.linear += row.m_contactNormal2 * b.m_invMass * (impulse * (scale_b - 1));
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
    joint.load = {load.force, load.torque - cross(anchors_.arms[1], load.force)};
    // Impulses that overflowed would poison the next step too.
    if (!std::isfinite(sqr_magnitude(joint.load.force) + sqr_magnitude(joint.load.torque))) {
        joint.forget_forces();
        joint.load = {};
    }
}

}  // namespace sabot::adapter::bullet
