#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <vector>

#include "bullet/joints/unity_rows.h"

namespace sabot::adapter::bullet {

/// What the joints need of any of Bullet's solvers that derive from its sequential impulse one: springs, mass
/// scales, a warm start and their loads.
template <class Solver>
class WithUnityJoints : public Solver {
public:
    using Solver::Solver;

protected:
    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) override {
        Solver::convertJoints(constraints, count, info);
        joints_.clear();
        scales_masses_ = false;
        int first = 0;
        for (int i = 0; i < count; ++i) {
            const int row_count = this->m_tmpConstraintSizesPool[i].m_numConstraintRows;
            if (const UnityRows* own = UnityRows::of(*constraints[i])) {
                btSolverConstraint* rows =
                    row_count > 0 ? &this->m_tmpSolverNonContactConstraintPool[first] : nullptr;
                joints_.push_back({own, {rows, static_cast<std::size_t>(row_count)}});
            }
            first += row_count;
        }
        for (const auto& [own, rows] : joints_) {
            if (rows.empty()) continue;
            own->start(rows, first_body(rows[0]), second_body(rows[0]));
            if (!own->scales_masses()) continue;
            // Bullet's iterations know nothing of the scales, and leave these rows to the sweeps.
            for (btSolverConstraint& row : rows) row.m_overrideNumSolverIterations = 0;
            scales_masses_ = true;
        }
    }

    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int body_count,
                                  btPersistentManifold** manifolds, int manifold_count,
                                  btTypedConstraint** constraints, int constraint_count,
                                  const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        btScalar residual = 0;
        for (int sweep = 0; sweep < sweeps_per_iteration; ++sweep) {
            // Going both ways carries a load along a chain whichever end it hangs from.
            for (std::size_t i = 0; i < joints_.size(); ++i)
                residual += relax(joints_[sweep % 2 == 0 ? i : joints_.size() - 1 - i]);
        }
        return residual + Solver::solveSingleIteration(iteration, bodies, body_count, manifolds,
                                                       manifold_count, constraints, constraint_count, info,
                                                       drawer);
    }

    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override {
        for (const auto& [own, rows] : joints_) own->record(rows);
        return Solver::solveGroupCacheFriendlyFinish(bodies, count, info);
    }

    bool scales_masses() const { return scales_masses_; }

private:
    /// Besides Bullet's own. Joints converge more slowly than contacts, and an open one shows.
    static constexpr int sweeps_per_iteration = 2;

    struct JointInSolver {
        const UnityRows* own;
        std::span<btSolverConstraint> rows;
    };

    btSolverBody& first_body(const btSolverConstraint& row) {
        return this->m_tmpSolverBodyPool[row.m_solverBodyIdA];
    }
    btSolverBody& second_body(const btSolverConstraint& row) {
        return this->m_tmpSolverBodyPool[row.m_solverBodyIdB];
    }

    btScalar relax(const JointInSolver& joint) {
        btScalar residual = 0;
        for (const btSolverConstraint& row : joint.rows) {
            const btScalar before = row.m_appliedImpulse;
            this->resolveSingleConstraintRowGeneric(first_body(row), second_body(row), row);
            const btScalar change = row.m_appliedImpulse - before;
            if (scales_masses_) joint.own->add_scaled_push(row, first_body(row), second_body(row), change);
            residual += change * change;
        }
        return residual;
    }

    std::vector<JointInSolver> joints_;
    bool scales_masses_ = false;
};

}  // namespace sabot::adapter::bullet
