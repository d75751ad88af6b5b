#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <array>

namespace sabot::adapter::bullet {

/// The impulses on a crushed body grow from step to step, and cancel. When it comes free they no longer do,
/// and the iterations are too few to take them back. So a warm start that is worse than none is scaled to
/// what suits this step best.
template <class Solver>
class WithCheckedWarmStart : public Solver {
protected:
    btScalar solveGroupCacheFriendlySetup(btCollisionObject** bodies, int body_count,
                                          btPersistentManifold** manifolds, int manifold_count,
                                          btTypedConstraint** constraints, int constraint_count,
                                          const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        const btScalar result = Solver::solveGroupCacheFriendlySetup(
            bodies, body_count, manifolds, manifold_count, constraints, constraint_count, info, drawer);
        if (!kicks_a_body()) return result;
        // The solver minimises a quadratic, which is zero with no warm start and at twice the best share.
        if (const btScalar share = best_share(); share < 0.5F) scale(btMax<btScalar>(share, 0));
        return result;
    }

private:
    std::array<btConstraintArray*, 3> pools() {
        return {&this->m_tmpSolverNonContactConstraintPool, &this->m_tmpSolverContactConstraintPool,
                &this->m_tmpSolverContactFrictionConstraintPool};
    }

    bool kicks_a_body() const {
        // In m/s. Bearing a weight takes far less.
        constexpr btScalar kick = 2;
        for (int i = 0; i < this->m_tmpSolverBodyPool.size(); ++i) {
            if (this->m_tmpSolverBodyPool[i].m_deltaLinearVelocity.length2() > kick * kick) return true;
        }
        return false;
    }

    btScalar best_share() {
        btScalar wanted = 0;
        btScalar given = 0;
        for (const btConstraintArray* rows : pools()) {
            for (int i = 0; i < rows->size(); ++i) {
                const btSolverConstraint& row = (*rows)[i];
                if (!(row.m_jacDiagABInv > 0)) continue;
                const btSolverBody& a = this->m_tmpSolverBodyPool[row.m_solverBodyIdA];
                const btSolverBody& b = this->m_tmpSolverBodyPool[row.m_solverBodyIdB];
                const btScalar impulse = row.m_appliedImpulse;
                const btScalar speed = row.m_contactNormal1.dot(a.m_deltaLinearVelocity) +
                                       row.m_relpos1CrossNormal.dot(a.m_deltaAngularVelocity) +
                                       row.m_contactNormal2.dot(b.m_deltaLinearVelocity) +
                                       row.m_relpos2CrossNormal.dot(b.m_deltaAngularVelocity);
                wanted += impulse * row.m_rhs / row.m_jacDiagABInv;
                given += impulse * (speed + impulse * row.m_cfm / row.m_jacDiagABInv);
            }
        }
        return given > 0 ? wanted / given : 1;
    }

    void scale(btScalar share) {
        for (btConstraintArray* rows : pools()) {
            for (int i = 0; i < rows->size(); ++i)
                (*rows)[i].m_appliedImpulse = (*rows)[i].m_appliedImpulse * share;
        }
        for (int i = 0; i < this->m_tmpSolverBodyPool.size(); ++i) {
            this->m_tmpSolverBodyPool[i].m_deltaLinearVelocity *= share;
            this->m_tmpSolverBodyPool[i].m_deltaAngularVelocity *= share;
        }
    }
};

}  // namespace sabot::adapter::bullet
