#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverConstraint.h>
#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <span>

#include "bullet/state/joints.h"

namespace sabot::adapter::bullet {

/// How many of a joint's locked freedoms Bullet's constraint holds.
enum class Locks : std::uint8_t {
    All,
    /// The three linear ones if all of those are locked, and else none.
    Some,
};

/// A joint's limits and drives, as more rows of the Bullet constraint that holds its locked freedoms.
///
/// Bullet's own would not do for Unity's. Its springs are explicit, and so blow up when they are stiff. Its
/// limits are on Euler angles or act only once they are passed, and none of them is round or soft.
class UnityRows {
public:
    /// The part of an error that one substep corrects.
    static constexpr float correction = 0.4F;

    UnityRows(btTypedConstraint& constraint, Locks locks);
    UnityRows(const UnityRows&) = delete;
    UnityRows& operator=(const UnityRows&) = delete;

    /// Null for a constraint that is no joint's.
    static UnityRows* of(btTypedConstraint& constraint);

    // In the order of a substep. The joint must stay where it is until the last.

    void prepare(Joint& joint, const JointEnds& ends, float delta_time);
    /// These two add to what Bullet's constraint has given.
    void count(btTypedConstraint::btConstraintInfo1& info);
    void write(btTypedConstraint::btConstraintInfo2& info);
    /// Gives all the constraint's rows their springs and mass scales, and applies their last impulses.
    void start(std::span<btSolverConstraint> rows, btSolverBody& a, btSolverBody& b) const;
    /// Bullet moves each body by its true mass. This adds what the scales make of an impulse along a row.
    void add_scaled_push(const btSolverConstraint& row, btSolverBody& a, btSolverBody& b,
                         float impulse) const;
    void record(std::span<const btSolverConstraint> rows) const;

    bool scales_masses() const { return joint_->definition.mass_scales != std::array{1.F, 1.F}; }

private:
    static constexpr int max_locks = 6;

    void weigh(btSolverConstraint& row, int index, const btSolverBody& a, const btSolverBody& b) const;

    Locks locks_;
    Joint* joint_ = nullptr;
    float delta_time_ = 0;
    /// From the second body's centre of mass to its anchor.
    Vector3 arm_;
    JointRows rows_;
    /// Bullet's rows, which come first.
    int lock_count_ = 0;
    /// What each row's speed is to be.
    std::array<float, max_locks + max_joint_rows> speeds_{};
};

/// Changes the row's impulse by that much, and the bodies' velocities with it.
inline void push_along(const btSolverConstraint& row, btSolverBody& a, btSolverBody& b, float impulse) {
    row.m_appliedImpulse += impulse;
    a.internalApplyImpulse(row.m_contactNormal1 * a.internalGetInvMass(), row.m_angularComponentA, impulse);
    b.internalApplyImpulse(row.m_contactNormal2 * b.internalGetInvMass(), row.m_angularComponentB, impulse);
}

}  // namespace sabot::adapter::bullet
