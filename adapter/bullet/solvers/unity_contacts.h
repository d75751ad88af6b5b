#pragma once

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace sabot::adapter::bullet {

/// What a step needs of any of Bullet's solvers that derive from its sequential impulse one.
template <class Solver>
class WithUnityContacts : public Solver {
public:
    using Solver::Solver;

protected:
    /// Bullet starts friction from zero, which lets a body creep down a slope.
    void convertContacts(btPersistentManifold** manifolds, int count,
                         const btContactSolverInfo& info) override {
        Solver::convertContacts(manifolds, count, info);
        for (int i = 0; i < this->m_tmpSolverContactConstraintPool.size(); ++i) {
            const btSolverConstraint& contact = this->m_tmpSolverContactConstraintPool[i];
            const auto& point = *static_cast<const btManifoldPoint*>(contact.m_originalContactPoint);
            btSolverConstraint* rows =
                &this->m_tmpSolverContactFrictionConstraintPool[contact.m_frictionIndex];
            set_impulse(rows[0], point.m_appliedImpulseLateral1);
            set_impulse(rows[1], point.m_appliedImpulseLateral2);
        }
    }

    /// Bullet skips the friction of a point that bears no load, which would keep what it started from.
    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int body_count,
                                  btPersistentManifold** manifolds, int manifold_count,
                                  btTypedConstraint** constraints, int constraint_count,
                                  const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        const btScalar residual =
            Solver::solveSingleIteration(iteration, bodies, body_count, manifolds, manifold_count,
                                         constraints, constraint_count, info, drawer);
        for (int i = 0; i < this->m_tmpSolverContactConstraintPool.size(); ++i) {
            const btSolverConstraint& contact = this->m_tmpSolverContactConstraintPool[i];
            if (contact.m_appliedImpulse > 0) continue;
            for (int row = contact.m_frictionIndex; row < contact.m_frictionIndex + 2; ++row)
                set_impulse(this->m_tmpSolverContactFrictionConstraintPool[row], 0);
        }
        return residual;
    }

    /// Leaves the push that undoes overlaps on the rigid body, for the step to move it by.
    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override {
        for (int i = 0; i < this->m_tmpSolverBodyPool.size(); ++i) {
            btSolverBody& body = this->m_tmpSolverBodyPool[i];
            if (body.m_originalBody == nullptr) continue;
            body.m_originalBody->setPushVelocity(body.m_pushVelocity);
            body.m_originalBody->setTurnVelocity(body.m_turnVelocity);
            body.m_pushVelocity.setZero();
            body.m_turnVelocity.setZero();
        }
        return Solver::solveGroupCacheFriendlyFinish(bodies, count, info);
    }

private:
    void set_impulse(btSolverConstraint& row, btScalar impulse) {
        const btScalar change = impulse - row.m_appliedImpulse;
        if (change == 0) return;
        row.m_appliedImpulse = impulse;
        btSolverBody& a = this->m_tmpSolverBodyPool[row.m_solverBodyIdA];
        btSolverBody& b = this->m_tmpSolverBodyPool[row.m_solverBodyIdB];
        a.internalApplyImpulse(row.m_contactNormal1 * a.internalGetInvMass(), row.m_angularComponentA,
                               change);
        b.internalApplyImpulse(row.m_contactNormal2 * b.internalGetInvMass(), row.m_angularComponentB,
                               change);
    }
};

}  // namespace sabot::adapter::bullet
