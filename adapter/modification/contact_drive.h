#pragma once

#include "narrowphase/collide.h"

namespace sabot::adapter {

/// What edits ask of a patch that no material could.
struct ContactDrive {
    /// For a point that only keeps its shapes out of each other.
    static constexpr float no_speed = -1e30F;

    /// What friction drives the first shape's velocity to, relative to the second's.
    Vector3 slide;
    /// The least speed at which each point must part. It may be negative.
    std::array<float, Patch::max_points> parting_speeds{no_speed, no_speed, no_speed, no_speed};
    std::array<float, Patch::max_points> max_forces{core::infinity, core::infinity, core::infinity,
                                                    core::infinity};
};

}  // namespace sabot::adapter
