#pragma once

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include <span>

#include "bullet/joints/solver_rows.h"
#include "bullet/state/joints.h"

namespace sabot::adapter::bullet {

/// How many of a joint's locked freedoms Bullet's constraint holds.
enum class Locks : std::uint8_t {
    All,
    /// The three linear ones if all of those are locked, and else none.
    Some,
    /// The three linear ones, and it also holds the limit of the swing.
    PointAndCone,
};

/// One constraint as Bullet's solver has it.
struct SolverRows {
    std::span<btSolverConstraint> rows;
    btSolverBody& a;
    btSolverBody& b;
};

/// A joint's limits and drives, as more rows of the Bullet constraint that holds its locked freedoms.
///
/// Bullet's own would not do for Unity's. Its springs are explicit, and so blow up when they are stiff. Its
/// limits are on Euler angles or act only once they are passed, and none of them is round or soft.
class UnityRows {
public:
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
    void start(const SolverRows& solver);
    /// Anchors move on arcs, but rows are straight, so a joint that turns would open and lose energy. This
    /// aims the linear rows at where the bodies' present velocities will take the anchors.
    void follow_arcs(const SolverRows& solver);
    /// Once the velocities are final: notes how far the locks and hard limits will be off after the move.
    void aim_push(const SolverRows& solver) const;
    /// One pass toward the push that undoes that. Like a contact's, it leaves no velocity behind.
    void relax_push(const SolverRows& solver) const;
    void record(std::span<const btSolverConstraint> rows) const;

    bool scales_masses() const { return joint_->definition.mass_scales != std::array{1.F, 1.F}; }
    /// Bullet moves each body by its true mass. This adds what the scales make of an impulse along a row.
    void add_scaled_impulse(const btSolverConstraint& row, const SolverRows& solver, SolverVelocity velocity,
                            float impulse) const;

private:
    static constexpr int max_locks = 6;

    void weigh(int index, const SolverRows& solver) const;
    /// How fast the anchors part on their arcs, beyond what a straight row sees.
    Vector3 parting_speed(const Velocity& a, const Velocity& b) const;
    void aim_at_arcs(std::span<btSolverConstraint> rows, const Velocity& a, const Velocity& b);

    Locks locks_;
    Joint* joint_ = nullptr;
    float delta_time_ = 0;
    JointAnchors anchors_;
    /// The speed at which the arcs part the anchors, as far as the rows allow for it.
    Vector3 parting_;
    JointRows rows_;
    /// Bullet's rows, which come first.
    int lock_count_ = 0;
    /// What each row's speed is to be.
    std::array<float, max_locks + max_joint_rows> speeds_{};
    /// The speed that would undo each row's error within the substep.
    std::array<float, max_locks + max_joint_rows> closing_speeds_{};
};

}  // namespace sabot::adapter::bullet
