#include "bullet/links/friction_cone.h"

namespace sabot::adapter::bullet {

void FrictionCone::follow() const {
    const float grip = friction * load->m_appliedImpulse;
    // The same for both axes, and low enough that the points of a face do not overshoot together.
    float mass = core::infinity;
    for (const LinkRow* row : rows) mass = row ? core::lesser(mass, row->solved->m_jacDiagABInv / 2) : mass;

    std::array<double, 2> wishes{};
    for (const int axis : {0, 1}) {
        const LinkRow* row = rows[axis];
        if (row && grip > 0)
            wishes[axis] = row->solved->m_appliedImpulse + (row->law.target - row->speed()) * mass;
    }
    const double reach = std::max(double{grip} * grip, wishes[0] * wishes[0] + wishes[1] * wishes[1]);
    for (const int axis : {0, 1}) {
        LinkRow* row = rows[axis];
        if (!row) continue;
        // Each gets what the other leaves of the circle.
        const double taken = wishes[1 - axis] * wishes[1 - axis];
        const float share = taken < reach ? static_cast<float>(std::sqrt(1 - taken / reach)) : 0;
        row->law.high = grip * share;
        row->law.low = -row->law.high;
        row->solved->m_friction = grip > 0 ? friction * share : friction;
    }
}

}  // namespace sabot::adapter::bullet
