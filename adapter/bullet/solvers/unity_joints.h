#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <utility>
#include <vector>

#include "bullet/joints/unity_rows.h"
#include "bullet/solvers/interleaver.h"

namespace sabot::adapter::bullet {

/// What the joints need of any of Bullet's solvers that derive from its sequential impulse one: springs, mass
/// scales, a warm start, a push that closes them, and their loads.
template <class Solver>
class WithUnityJoints : public Solver {
public:
    using Solver::Solver;

protected:
    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) override {
        Solver::convertJoints(constraints, count, info);
        joints_.clear();
        scales_masses_ = false;
        for (int i = 0, next_row = 0; i < count; ++i) {
            const int row_count = this->m_tmpConstraintSizesPool[i].m_numConstraintRows;
            const int first_row = std::exchange(next_row, next_row + row_count);
            UnityRows* own = UnityRows::of(*constraints[i]);
            if (own == nullptr) continue;
            if (row_count == 0) {
                own->record({});
                continue;
            }
            const std::span rows(&this->m_tmpSolverNonContactConstraintPool[first_row], row_count);
            joints_.push_back({own, rows});
            own->start(with_bodies(rows));
            if (!own->scales_masses()) continue;
            // Bullet's iterations know nothing of the scales, and leave these rows to ours.
            for (btSolverConstraint& row : rows) row.m_overrideNumSolverIterations = 0;
            scales_masses_ = true;
        }
    }

    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                               btPersistentManifold** manifolds, int manifold_count,
                                               btTypedConstraint** constraints, int constraint_count,
                                               const btContactSolverInfo& info,
                                               btIDebugDraw* drawer) override {
        interleave();
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): a direct solver's own would not iterate
        btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyIterations(
            bodies, body_count, manifolds, manifold_count, constraints, constraint_count, info, drawer);
        for (const auto& [own, rows] : joints_) own->aim_push(with_bodies(rows));
        for (int pass = 0; pass < info.m_numIterations; ++pass) push_joints(pass);
        return 0;
    }

    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int body_count,
                                  btPersistentManifold** manifolds, int manifold_count,
                                  btTypedConstraint** constraints, int constraint_count,
                                  const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        for (const auto& [own, rows] : joints_) {
            if (iteration % 2 == 1) own->follow_arcs(with_bodies(rows));
        }
        // Joints converge more slowly than contacts, so they get two passes besides Bullet's own.
        // The iterations must not end just before the arcs are followed.
        btScalar residual = iteration % 2 == 0 && !joints_.empty() ? core::infinity : 0;
        for (const int pass : {0, 1})
            sweep(pass,
                  [&](const UnityRows& own, const SolverRows& solver) { residual += relax(own, solver); });
        return residual + Solver::solveSingleIteration(iteration, bodies, body_count, manifolds,
                                                       manifold_count, constraints, constraint_count, info,
                                                       drawer);
    }

    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override {
        for (const auto& [own, rows] : joints_) own->record(rows);
        return Solver::solveGroupCacheFriendlyFinish(bodies, count, info);
    }

    void push_joints(int pass) {
        sweep(pass, [](const UnityRows& own, const SolverRows& solver) { own.relax_push(solver); });
    }

    bool has_joints() const { return !joints_.empty(); }
    bool scales_masses() const { return scales_masses_; }

private:
    struct JointInSolver {
        UnityRows* own;
        /// Never empty.
        std::span<btSolverConstraint> rows;
    };

    SolverRows with_bodies(std::span<btSolverConstraint> rows) {
        return {rows, this->m_tmpSolverBodyPool[rows[0].m_solverBodyIdA],
                this->m_tmpSolverBodyPool[rows[0].m_solverBodyIdB]};
    }

    void interleave() {
        const auto& rows = this->m_tmpSolverNonContactConstraintPool;
        std::ranges::copy(interleaver_.order(rows.size(), this->m_tmpSolverBodyPool,
                                             [&](int i) -> auto& { return rows[i]; }),
                          rows.size() > 0 ? &this->m_orderNonContactConstraintPool[0] : nullptr);
        order_ = interleaver_.order(static_cast<int>(joints_.size()), this->m_tmpSolverBodyPool,
                                    [&](int i) -> auto& { return joints_[i].rows[0]; });
    }

    /// Going each way in turn carries a load along a chain whichever end it hangs from.
    template <class Visit>
    void sweep(int pass, const Visit& visit) {
        for (std::size_t i = 0; i < joints_.size(); ++i) {
            const JointInSolver& joint = joints_[order_[pass % 2 == 0 ? i : joints_.size() - 1 - i]];
            visit(*joint.own, with_bodies(joint.rows));
        }
    }

    btScalar relax(const UnityRows& own, const SolverRows& solver) {
        btScalar residual = 0;
        for (const btSolverConstraint& row : solver.rows) {
            const btScalar change = relax_row(solver.a, solver.b, row);
            if (scales_masses_) own.add_scaled_impulse(row, solver, change_of_velocity, change);
            residual += change * change;
        }
        return residual;
    }

    std::vector<JointInSolver> joints_;
    Interleaver interleaver_;
    std::span<const int> order_;
    bool scales_masses_ = false;
};

}  // namespace sabot::adapter::bullet
