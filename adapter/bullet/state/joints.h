#pragma once

#include "joints/rows.h"

namespace sabot::adapter::bullet {

struct Joint {
    JointDefinition definition;
    bool alive = false;
    /// Whether it acts, and so is in its bodies' `BodyObject::joints`.
    bool linked = false;
    /// Joints are solved in the order in which they were linked, which a scene file keeps and ids do not.
    std::uint64_t link_number = 0;
    /// As of the last step, to tell half a turn one way from half a turn the other.
    float twist = 0;
    JointLoad load;

    // The forces of the last substep, which start the next one's solver.

    /// Of the rows of Bullet's constraint, whose axes may change at any time. The torque is about the second
    /// body's centre of mass.
    JointLoad lock_load;
    std::array<float, max_joint_rows> row_forces{};

    void forget_forces() {
        lock_load = {};
        row_forces = {};
    }
};

}  // namespace sabot::adapter::bullet
