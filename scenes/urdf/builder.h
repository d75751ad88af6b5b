#pragma once

#include "urdf/robot.h"

namespace sabot::urdf {

/// Adds a robot that is `complete`, and returns its root. If it throws, it has added nothing.
ArticulationBody build(World& world, const Robot& robot, const UrdfOptions& options, Vector3 position,
                       int collision_group);

}  // namespace sabot::urdf
