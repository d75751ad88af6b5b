#pragma once

#include "core/geometry.h"

namespace sabot::adapter {

/// The points within `radius` of a box, as a mesh sees them before its scale. Spheres and capsules have thin
/// boxes.
struct RoundedBox {
    Vector3 center;
    /// Takes an offset from the centre to the box's own axes, and to metres.
    core::Matrix3 to_own;
    Vector3 half;
    float radius = 0;
    /// Of the bounds around it, on the mesh's axes.
    Vector3 extents;
    /// What lies deeper in it than this is surely in the shape that it stands for.
    float sure_depth = core::infinity;
};

}  // namespace sabot::adapter
