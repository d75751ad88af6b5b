#pragma once

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>

#include "bullet/joints/solver_rows.h"
#include "bullet/solvers/interleaver.h"
#include "bullet/state/point_drive.h"

namespace sabot::adapter::bullet {

/// What a step needs of any of Bullet's solvers that derive from its sequential impulse one.
template <class Solver>
class WithUnityContacts : public Solver {
public:
    using Solver::Solver;

protected:
    void convertContacts(btPersistentManifold** manifolds, int count,
                         const btContactSolverInfo& info) override {
        this->setConstraintRowSolverGeneric(relax_row);
        this->setConstraintRowSolverLowerLimit(relax_row);
        // Bullet drops the contacts of a body that is very heavy or cannot shift, so none is for a moment.
        const int body_count = this->m_tmpSolverBodyPool.size();
        for (int i = 0; i < body_count; ++i) solver_body(i).m_invMass.setValue(1, 1, 1);
        btContactSolverInfo cold = info;
        cold.m_solverMode &= ~SOLVER_USE_WARMSTARTING;
        Solver::convertContacts(manifolds, count, cold);
        for (int i = 0; i < body_count; ++i) {
            const btRigidBody* body = solver_body(i).m_originalBody;
            solver_body(i).m_invMass =
                body ? body->getLinearFactor() * body->getInvMass() : btVector3(0, 0, 0);
        }

        // Bullet would start friction from zero, which lets a body creep down a slope.
        for (int i = 0; i < contacts().size(); ++i) {
            const btManifoldPoint& point = point_of(contacts()[i]);
            contacts()[i].m_upperLimit = core::infinity;
            if (const std::optional drive = PointDrive::of(point)) {
                contacts()[i].m_rhs += drive->parting_speed * contacts()[i].m_jacDiagABInv;
                contacts()[i].m_upperLimit = drive->max_impulse;
            }
            start(contacts()[i], point.m_appliedImpulse);
            start(frictions()[contacts()[i].m_frictionIndex], point.m_appliedImpulseLateral1);
            start(frictions()[contacts()[i].m_frictionIndex + 1], point.m_appliedImpulseLateral2);
        }
        for (int i = 0; i < rolling_frictions().size(); ++i) {
            // Bullet leaves this unset.
            rolling_frictions()[i].m_rhsPenetration = 0;
            reweigh(rolling_frictions()[i]);
        }
    }

    /// This comes before the iterations. Bullet's own would visit every contact in each pass.
    void solveGroupCacheFriendlySplitImpulseIterations(
        btCollisionObject** /*bodies*/, int /*body_count*/, btPersistentManifold** /*manifolds*/,
        int /*manifold_count*/, btTypedConstraint** /*constraints*/, int /*constraint_count*/,
        const btContactSolverInfo& info, btIDebugDraw* /*drawer*/) override {
        const std::span order = interleaver_.order(contacts().size(), this->m_tmpSolverBodyPool,
                                                   [&](int i) -> auto& { return contacts()[i]; });
        overlaps_.clear();
        for (int i = 0; i < contacts().size(); ++i) {
            const btSolverConstraint& row = contacts()[order[i]];
            this->m_orderTmpConstraintPool[i] = order[i];
            this->m_orderFrictionConstraintPool[2 * i] = row.m_frictionIndex;
            this->m_orderFrictionConstraintPool[2 * i + 1] = row.m_frictionIndex + 1;
            if (row.m_rhsPenetration != 0) overlaps_.push_back(&row);
        }
        for (int pass = 0; pass < info.m_numIterations; ++pass) {
            btScalar residual = 0;
            for (const btSolverConstraint* row : overlaps_) {
                const btScalar change =
                    push_row(solver_body(row->m_solverBodyIdA), solver_body(row->m_solverBodyIdB), *row);
                residual = btMax(residual, change * change);
            }
            if (residual <= info.m_leastSquaresResidualThreshold) break;
        }
    }

    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int body_count,
                                  btPersistentManifold** manifolds, int manifold_count,
                                  btTypedConstraint** constraints, int constraint_count,
                                  const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        // Passes that all go one way make a warm-started stack sway more and more. NNCG keeps its momentum by
        // place in the order, so it cannot turn round.
        if (iteration > 0 && contacts().size() > 0 && this->getSolverType() != BT_NNCG_SOLVER) {
            std::reverse(&this->m_orderTmpConstraintPool[0],
                         &this->m_orderTmpConstraintPool[0] + contacts().size());
            std::reverse(&this->m_orderFrictionConstraintPool[0],
                         &this->m_orderFrictionConstraintPool[0] + frictions().size());
        }
        // Bullet counts no more than a unit of load toward rolling friction. Each point's first row is for
        // spin.
        for (int i = 0; i < rolling_frictions().size(); ++i) {
            const btSolverConstraint& contact = contacts()[rolling_frictions()[i].m_frictionIndex];
            const btScalar load = btMax<btScalar>(contact.m_appliedImpulse, 1);
            const btManifoldPoint& point = point_of(contact);
            rolling_frictions()[i].m_friction =
                (i % 3 == 0 ? point.m_combinedSpinningFriction : point.m_combinedRollingFriction) * load;
        }

        const btScalar residual =
            Solver::solveSingleIteration(iteration, bodies, body_count, manifolds, manifold_count,
                                         constraints, constraint_count, info, drawer);

        // Bullet skips the friction of a point that bears no load, which would keep what it started from.
        for (int i = 0; i < contacts().size(); ++i) {
            if (contacts()[i].m_appliedImpulse > 0) continue;
            set_impulse(frictions()[contacts()[i].m_frictionIndex], 0);
            set_impulse(frictions()[contacts()[i].m_frictionIndex + 1], 0);
        }
        return residual;
    }

    /// Leaves the push that undoes overlaps on the rigid body, for the step to move it by.
    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override {
        for (int i = 0; i < this->m_tmpSolverBodyPool.size(); ++i) {
            btSolverBody& body = this->m_tmpSolverBodyPool[i];
            // Islands on other threads may share a kinematic body, so nothing is written back to it.
            if (body.m_originalBody != nullptr && body.m_originalBody->isKinematicObject())
                body.m_originalBody = nullptr;
            if (body.m_originalBody == nullptr) continue;
            body.m_originalBody->setPushVelocity(body.m_pushVelocity);
            body.m_originalBody->setTurnVelocity(body.m_turnVelocity);
            body.m_pushVelocity.setZero();
            body.m_turnVelocity.setZero();
        }
        return Solver::solveGroupCacheFriendlyFinish(bodies, count, info);
    }

private:
    btSolverBody& solver_body(int index) { return this->m_tmpSolverBodyPool[index]; }
    btConstraintArray& contacts() { return this->m_tmpSolverContactConstraintPool; }
    btConstraintArray& frictions() { return this->m_tmpSolverContactFrictionConstraintPool; }
    btConstraintArray& rolling_frictions() { return this->m_tmpSolverContactRollingFrictionConstraintPool; }
    static const btManifoldPoint& point_of(const btSolverConstraint& contact) {
        return *static_cast<const btManifoldPoint*>(contact.m_originalContactPoint);
    }

    void start(btSolverConstraint& row, btScalar impulse) {
        const btVector3 free(1, 1, 1);
        if (solver_body(row.m_solverBodyIdA).m_linearFactor != free ||
            solver_body(row.m_solverBodyIdB).m_linearFactor != free)
            reweigh(row);
        set_impulse(row, row.m_jacDiagABInv > 0 ? impulse : 0);
    }

    /// Bullet's effective mass ignores frozen positions, and divides by zero where nothing can turn.
    void reweigh(btSolverConstraint& row) {
        const btScalar yield =
            row.m_contactNormal1.dot(row.m_contactNormal1 * solver_body(row.m_solverBodyIdA).m_invMass) +
            row.m_contactNormal2.dot(row.m_contactNormal2 * solver_body(row.m_solverBodyIdB).m_invMass) +
            row.m_relpos1CrossNormal.dot(row.m_angularComponentA) +
            row.m_relpos2CrossNormal.dot(row.m_angularComponentB);
        const btScalar share = yield * row.m_jacDiagABInv;
        // A row that can hardly move anything would fling it.
        const bool acts = share > 1e-3F && std::isfinite(share);
        row.m_rhs = acts ? row.m_rhs / share : 0;
        row.m_rhsPenetration = acts ? row.m_rhsPenetration / share : 0;
        row.m_jacDiagABInv = acts ? 1 / yield : 0;
    }

    void set_impulse(btSolverConstraint& row, btScalar impulse) {
        const btScalar change = impulse - row.m_appliedImpulse;
        if (change == 0) return;
        row.m_appliedImpulse = impulse;
        apply_impulse(row, solver_body(row.m_solverBodyIdA), solver_body(row.m_solverBodyIdB),
                      change_of_velocity, change);
    }

    Interleaver interleaver_;
    std::vector<const btSolverConstraint*> overlaps_;
};

}  // namespace sabot::adapter::bullet
