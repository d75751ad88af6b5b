#pragma once

#include "bullet/links/direct_block.h"

namespace sabot::adapter::bullet {

/// The two rows of a point's friction, whose ranges follow its load and the way that it slips.
///
/// Fixed ranges would make a square. That does for a rigid body, whose slip is known beforehand, but the
/// joints can send a link's any way. Bullet's own cone leans toward the row that is easier to move.
struct FrictionCone {
    const btMultiBodySolverConstraint* load = nullptr;
    float friction = 0;
    /// Null along an axis on which the point cannot move.
    std::array<LinkRow*, 2> rows{};

    /// Sets the ranges for the next pass and the next exact solve.
    void follow() const;
};

}  // namespace sabot::adapter::bullet
