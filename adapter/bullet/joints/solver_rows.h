#pragma once

#include <BulletDynamics/ConstraintSolver/btSolverBody.h>
#include <BulletDynamics/ConstraintSolver/btSolverConstraint.h>
#include <hwy/highway.h>

#include "core/geometry.h"

// Routines for one row, which Bullet's solvers let a program replace. Its own vector ones are for x86 alone
// and round differently on each processor, and its push counts its calls in a variable that all threads
// share.

namespace sabot::adapter::bullet {
namespace quad {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::FixedTag<float, 4>;
using Quad = hn::Vec<Tag>;

HWY_INLINE Quad load(const btVector3& v) { return hn::LoadU(Tag{}, v.m_floats); }
HWY_INLINE Quad times(const btVector3& a, const btVector3& b) { return hn::Mul(load(a), load(b)); }
HWY_INLINE void add_to(btVector3& v, Quad axis, Quad amount) {
    hn::StoreU(hn::Add(load(v), hn::Mul(axis, amount)), Tag{}, v.m_floats);
}
HWY_INLINE float sum_of_three(Quad q) {
    return hn::GetLane(q) + hn::GetLane(hn::Broadcast<1>(q)) + hn::GetLane(hn::Broadcast<2>(q));
}

}  // namespace quad

/// One of a solver body's two velocities.
struct SolverVelocity {
    btVector3 btSolverBody::* linear;
    btVector3 btSolverBody::* angular;
};
/// What the rows have added to the free flight.
constexpr SolverVelocity change_of_velocity{&btSolverBody::m_deltaLinearVelocity,
                                            &btSolverBody::m_deltaAngularVelocity};
/// It undoes errors, and lasts for one move.
constexpr SolverVelocity push_velocity{&btSolverBody::m_pushVelocity, &btSolverBody::m_turnVelocity};

HWY_INLINE float speed_along(const btSolverConstraint& row, const btSolverBody& a, const btSolverBody& b,
                             SolverVelocity velocity) {
    using namespace quad;
    const Quad first = hn::Add(times(row.m_contactNormal1, a.*velocity.linear),
                               times(row.m_relpos1CrossNormal, a.*velocity.angular));
    const Quad second = hn::Add(times(row.m_contactNormal2, b.*velocity.linear),
                                times(row.m_relpos2CrossNormal, b.*velocity.angular));
    return sum_of_three(hn::Add(first, second));
}

/// Leaves the row's own total alone.
HWY_INLINE void apply_impulse(const btSolverConstraint& row, btSolverBody& a, btSolverBody& b,
                              SolverVelocity velocity, float impulse) {
    using namespace quad;
    const Quad amount = hn::Set(Tag{}, impulse);
    if (a.m_originalBody != nullptr) {
        add_to(a.*velocity.linear, times(row.m_contactNormal1, a.m_invMass), amount);
        add_to(a.*velocity.angular, load(row.m_angularComponentA), amount);
    }
    if (b.m_originalBody != nullptr) {
        add_to(b.*velocity.linear, times(row.m_contactNormal2, b.m_invMass), amount);
        add_to(b.*velocity.angular, load(row.m_angularComponentB), amount);
    }
}

/// Changes the row's impulse by that much, and the bodies' velocities with it.
inline void add_impulse(const btSolverConstraint& row, btSolverBody& a, btSolverBody& b, float impulse) {
    row.m_appliedImpulse += impulse;
    apply_impulse(row, a, b, change_of_velocity, impulse);
}

/// Gives the change of impulse, which is what NNCG's momentum needs. Bullet's own gives a speed.
inline btScalar relax_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row) {
    const float before = row.m_appliedImpulse;
    const float wanted = before + (row.m_rhs - before * row.m_cfm) -
                         speed_along(row, a, b, change_of_velocity) * row.m_jacDiagABInv;
    const float after = core::clamped(wanted, row.m_lowerLimit, row.m_upperLimit);
    row.m_appliedImpulse = after;
    apply_impulse(row, a, b, change_of_velocity, after - before);
    return after - before;
}

/// The same for the push.
inline btScalar push_row(btSolverBody& a, btSolverBody& b, const btSolverConstraint& row) {
    const float before = row.m_appliedPushImpulse;
    const float wanted =
        before + row.m_rhsPenetration - speed_along(row, a, b, push_velocity) * row.m_jacDiagABInv;
    const float after = core::clamped(wanted, row.m_lowerLimit, row.m_upperLimit);
    row.m_appliedPushImpulse = after;
    apply_impulse(row, a, b, push_velocity, after - before);
    return after - before;
}

}  // namespace sabot::adapter::bullet
