#include <BulletDynamics/ConstraintSolver/btNNCGConstraintSolver.h>

#include "bullet/solvers/checked_warm_start.h"
#include "bullet/solvers/solvers.h"
#include "bullet/solvers/unity_contacts.h"
#include "bullet/solvers/unity_joints.h"

namespace sabot::adapter::bullet {
namespace {

/// Bullet's nonsmooth nonlinear conjugate gradients: sequential impulses with momentum.
class NncgSolver : public btNNCGConstraintSolver {
protected:
    btScalar solveGroupCacheFriendlySetup(btCollisionObject** bodies, int body_count,
                                          btPersistentManifold** manifolds, int manifold_count,
                                          btTypedConstraint** constraints, int constraint_count,
                                          const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        btNNCGConstraintSolver::solveGroupCacheFriendlySetup(bodies, body_count, manifolds, manifold_count,
                                                             constraints, constraint_count, info, drawer);
        // Rows that an iteration skips would leave theirs unset.
        for (int i = 0; i < m_deltafNC.size(); ++i) m_deltafNC[i] = 0;
        return 0;
    }

    /// Momentum may carry an impulse past its limits, so the last iteration has none.
    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int body_count,
                                  btPersistentManifold** manifolds, int manifold_count,
                                  btTypedConstraint** constraints, int constraint_count,
                                  const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        return btNNCGConstraintSolver::solveSingleIteration(
            iteration + 1 < info.m_numIterations ? iteration : 0, bodies, body_count, manifolds,
            manifold_count, constraints, constraint_count, info, drawer);
    }
};

}  // namespace

std::unique_ptr<btConstraintSolver> make_nncg_solver() {
    return std::make_unique<WithCheckedWarmStart<WithUnityContacts<WithUnityJoints<NncgSolver>>>>();
}

}  // namespace sabot::adapter::bullet
