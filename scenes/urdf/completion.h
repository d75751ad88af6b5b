#pragma once

#include "urdf/robot.h"

namespace sabot::urdf {

/// Decides what a file leaves open. Afterwards no joint is planar or floating, every link has a mass, and
/// only scenery is concave. Throws FileError.
void complete(Robot& robot, const UrdfOptions& options);

}  // namespace sabot::urdf
