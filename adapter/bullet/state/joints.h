#pragma once

#include "adapter/joints.h"

namespace sabot::adapter::bullet {

struct Joint {
    JointDefinition definition;
    bool alive = false;
    /// Whether it acts, and so is in its bodies' `BodyObject::joints`.
    bool linked = false;
    JointLoad load;
};

}  // namespace sabot::adapter::bullet
