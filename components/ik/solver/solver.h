#pragma once

#include "ik/solver/chain.h"

namespace sabot::ik {

/// As IkTarget, but in radians.
struct Goal {
    Vector3 position;
    std::optional<Quaternion> rotation;
    std::optional<Vector3> pole;
    float tolerance = 0;
    float angle_tolerance = 0;
    int restarts = 0;
};

struct Solution {
    Posture posture;
    float distance = 0;
    float angle = 0;
    bool reached = false;
};

/// The chain must have a joint. A start that is inside the limits and at the goal comes back unchanged.
Solution solve(const Chain& chain, const Posture& start, const Goal& goal);

}  // namespace sabot::ik
