#pragma once

#include <BulletDynamics/Featherstone/btMultiBodyConstraint.h>

#include "core/geometry.h"

// A multibody row is first written in speeds. Once all are there, `LinkSolver` turns them into the impulses
// that Bullet iterates on.

namespace sabot::adapter::bullet {

/// The row gives the impulse, within its range, at which `speed + softness * impulse = target`.
struct RowLaw {
    float target = 0;
    /// More speed for one move, to undo an error.
    float push = 0;
    float softness = 0;
    float low = -core::infinity;
    float high = core::infinity;
};

/// Lets a limit or an obstacle beat a drive of any stiffness. `yield` is the row's speed for a unit impulse.
inline RowLaw beatable(RowLaw law, float yield) {
    constexpr float least_softness = 1e-6F;
    law.softness = core::greater(law.softness, least_softness * yield);
    const float most = 1 / (least_softness * yield);
    law.low = core::greater(law.low, -most);
    law.high = core::lesser(law.high, most);
    return law;
}

inline void write_law(btMultiBodySolverConstraint& row, const RowLaw& law) {
    row.m_rhs = law.target;
    row.m_rhsPenetration = law.push;
    row.m_cfm = law.softness;
    row.m_lowerLimit = law.low;
    row.m_upperLimit = law.high;
}

inline RowLaw read_law(const btMultiBodySolverConstraint& row) {
    return {row.m_rhs, row.m_rhsPenetration, row.m_cfm, row.m_lowerLimit, row.m_upperLimit};
}

/// One that acts on nothing.
inline btMultiBodySolverConstraint blank_row() {
    btMultiBodySolverConstraint row;
    row.m_deltaVelAindex = row.m_deltaVelBindex = row.m_jacAindex = row.m_jacBindex = -1;
    row.m_contactNormal1 = row.m_relpos1CrossNormal = row.m_angularComponentA = {0, 0, 0};
    row.m_contactNormal2 = row.m_relpos2CrossNormal = row.m_angularComponentB = {0, 0, 0};
    row.m_appliedImpulse = row.m_appliedPushImpulse = row.m_friction = row.m_jacDiagABInv = 0;
    row.m_originalContactPoint = nullptr;
    row.m_overrideNumSolverIterations = row.m_frictionIndex = -1;
    write_law(row, {});
    return row;
}

/// Makes room for a Jacobian of zeros and its response, and returns their index.
inline int add_jacobian(btMultiBodyJacobianData& data, int size) {
    const int index = data.m_jacobians.size();
    for (btAlignedObjectArray<btScalar>* list : {&data.m_jacobians, &data.m_deltaVelocitiesUnitImpulse}) {
        // It would grow by no more than it must.
        if (list->capacity() < index + size) list->reserve(2 * (index + size));
        list->resize(index + size, 0);
    }
    return index;
}

/// The speed along a Jacobian for a unit impulse along it.
inline float yield_at(const btMultiBodyJacobianData& data, int index, int size) {
    float yield = 0;
    for (int i = index; i < index + size; ++i)
        yield += data.m_jacobians[i] * data.m_deltaVelocitiesUnitImpulse[i];
    return yield;
}

}  // namespace sabot::adapter::bullet
