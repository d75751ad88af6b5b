#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverConstraint.h>
#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include "simd/joints/rows.h"

namespace sabot::adapter::simd {

/// A joint's rows as a Bullet constraint, for one step of Bullet's solver. It ignores the mass scales.
class BulletJoint final : public btTypedConstraint {
public:
    BulletJoint(const State& state, Joint& joint, btRigidBody& a, btRigidBody& b, float step);

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*parameter*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*parameter*/, int /*axis*/) const override { return 0; }

    int row_count() const { return rows_.size(); }
    /// Bullet leaves a row's softness out of its mass, and so diverges on soft springs. This puts it in.
    void soften(btSolverConstraint* rows) const;
    void read_load(const btSolverConstraint* rows) const;

private:
    Joint& joint_;
    JointAnchors anchors_;
    SmallList<JointRow, Joint::max_rows + 3> rows_;
    float step_;
};

}  // namespace sabot::adapter::simd
