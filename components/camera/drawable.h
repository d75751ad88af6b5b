#pragma once

#include "core/geometry.h"
#include "sabot/mesh.h"

namespace sabot::detail {

/// A mesh in its place in the world.
struct Drawable {
    Mesh mesh;
    core::Matrix3 axes;
    Vector3 origin;
    std::uint64_t id = 0;
    /// Unless the mesh has colours of its own.
    Vector3 color{};
    bool two_sided = false;
};

}  // namespace sabot::detail
