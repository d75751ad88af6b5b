#pragma once

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>

namespace sabot::adapter::bullet {

/// What a step needs of any of Bullet's solvers that derive from its sequential impulse one.
template <class Solver>
class WithUnityContacts : public Solver {
public:
    using Solver::Solver;

protected:
    void convertContacts(btPersistentManifold** manifolds, int count,
                         const btContactSolverInfo& info) override {
        this->m_resolveSplitPenetrationImpulse = push_apart;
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
            rolling_frictions()[i].m_friction =
                i % 3 == 0 ? 0 : point_of(contact).m_combinedRollingFriction * load;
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

    /// Bullet's own routine for this counts its calls in a variable that all threads share.
    static btScalar push_apart(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row) {
        if (row.m_rhsPenetration == 0) return 0;
        const btScalar speed =
            row.m_contactNormal1.dot(a.m_pushVelocity) + row.m_relpos1CrossNormal.dot(a.m_turnVelocity) +
            row.m_contactNormal2.dot(b.m_pushVelocity) + row.m_relpos2CrossNormal.dot(b.m_turnVelocity);
        const btScalar before = row.m_appliedPushImpulse;
        const btScalar change = btMax(row.m_rhsPenetration - speed * row.m_jacDiagABInv, -before);
        row.m_appliedPushImpulse = before + change;
        a.internalApplyPushImpulse(row.m_contactNormal1 * a.m_invMass, row.m_angularComponentA, change);
        b.internalApplyPushImpulse(row.m_contactNormal2 * b.m_invMass, row.m_angularComponentB, change);
        return change;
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
        btSolverBody& a = solver_body(row.m_solverBodyIdA);
        btSolverBody& b = solver_body(row.m_solverBodyIdB);
        a.internalApplyImpulse(row.m_contactNormal1 * a.internalGetInvMass(), row.m_angularComponentA,
                               change);
        b.internalApplyImpulse(row.m_contactNormal2 * b.internalGetInvMass(), row.m_angularComponentB,
                               change);
    }
};

}  // namespace sabot::adapter::bullet
