#include <BulletDynamics/MLCPSolvers/btDantzigSolver.h>
#include <BulletDynamics/MLCPSolvers/btMLCPSolver.h>

#include <mutex>

#include "bullet/solvers/solvers.h"
#include "bullet/solvers/unity_contacts.h"
#include "bullet/solvers/unity_joints.h"

namespace sabot::adapter::bullet {
namespace {

/// Bullet's direct solver. The iterations follow it, for what it leaves out: rolling friction, overlaps, and
/// friction's dependence on the final load.
class DantzigSolver : public WithUnityJoints<btMLCPSolver> {
public:
    DantzigSolver() : WithUnityJoints(&dantzig_) {}

protected:
    /// Bullet's matrix has neither springs nor frozen axes.
    void createMLCPFast(const btContactSolverInfo& /*info*/) override {
        const int size = m_allConstraintPtrArray.size() <= max_rows && !scales_masses()
                             ? m_allConstraintPtrArray.size()
                             : 0;
        m_A.resize(size, size);
        for (btVectorXu* column : {&m_b, &m_x, &m_lo, &m_hi}) column->resize(size);
        for (int i = 0; i < size; ++i) {
            const btSolverConstraint& row = *m_allConstraintPtrArray[i];
            for (int j = 0; j < i; ++j) {
                const btScalar entry = coupling(row, *m_allConstraintPtrArray[j]);
                m_A.setElem(i, j, entry);
                m_A.setElem(j, i, entry);
            }
            const bool acts = row.m_jacDiagABInv > 0;
            const btScalar own = coupling(row, row);
            // Four points hold three freedoms, which would make the matrix singular. A little softness about
            // the last impulse cures that, and costs nothing at rest.
            const btScalar slack = own * 1e-4F;
            m_A.setElem(i, i, acts && own > 0 ? own + slack + row.m_cfm / row.m_jacDiagABInv : 1);
            m_x[i] = row.m_appliedImpulse;
            m_b[i] = acts && own > 0 ? row.m_rhs / row.m_jacDiagABInv + slack * m_x[i] : 0;
            m_lo[i] = row.m_lowerLimit;
            m_hi[i] = row.m_upperLimit;
        }
    }

    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                               btPersistentManifold** manifolds, int manifold_count,
                                               btTypedConstraint** constraints, int constraint_count,
                                               const btContactSolverInfo& info,
                                               btIDebugDraw* drawer) override {
        if (m_A.rows() > 0 && solveMLCP(info)) {
            for (int i = 0; i < m_A.rows(); ++i) {
                const btSolverConstraint& row = *m_allConstraintPtrArray[i];
                add_impulse(row, m_tmpSolverBodyPool[row.m_solverBodyIdA],
                            m_tmpSolverBodyPool[row.m_solverBodyIdB], m_x[i] - row.m_appliedImpulse);
            }
        }
        return WithUnityJoints::solveGroupCacheFriendlyIterations(
            bodies, body_count, manifolds, manifold_count, constraints, constraint_count, info, drawer);
    }

    bool solveMLCP(const btContactSolverInfo& info) override {
        // It would give up after a large impulse.
        m_x.setZero();
        // It notes failure in one flag for the whole process.
        static std::mutex failure_flag;
        const std::scoped_lock lock(failure_flag);
        return dantzig_.solveMLCP(m_A, m_b, m_x, m_lo, m_hi, m_limitDependencies, info.m_numIterations);
    }

private:
    /// Its time grows with the cube of the rows. A larger island is only iterated.
    static constexpr int max_rows = 512;

    /// The speed along `row` that a unit impulse along `pushed` gives.
    btScalar coupling(const btSolverConstraint& row, const btSolverConstraint& pushed) const {
        const auto through = [&](int body, const btVector3& linear, const btVector3& angular) -> btScalar {
            const btVector3& inverse_mass = m_tmpSolverBodyPool[body].m_invMass;
            if (body == pushed.m_solverBodyIdA)
                return linear.dot(pushed.m_contactNormal1 * inverse_mass) +
                       angular.dot(pushed.m_angularComponentA);
            if (body == pushed.m_solverBodyIdB)
                return linear.dot(pushed.m_contactNormal2 * inverse_mass) +
                       angular.dot(pushed.m_angularComponentB);
            return 0;
        };
        return through(row.m_solverBodyIdA, row.m_contactNormal1, row.m_relpos1CrossNormal) +
               through(row.m_solverBodyIdB, row.m_contactNormal2, row.m_relpos2CrossNormal);
    }

    btDantzigSolver dantzig_;
};

}  // namespace

std::unique_ptr<btConstraintSolver> make_dantzig_solver() {
    return std::make_unique<WithUnityContacts<DantzigSolver>>();
}

}  // namespace sabot::adapter::bullet
