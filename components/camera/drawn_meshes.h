#pragma once

#include <map>
#include <tuple>

#include "adapter/geometry.h"

namespace sabot::detail {

/// A mesh and the scale that gives it the size of a shape.
struct ScaledMesh {
    Mesh mesh;
    Vector3 scale{1, 1, 1};
};

/// The meshes of colliders, kept from one picture to the next.
class DrawnMeshes {
public:
    /// For any geometry but a triangle mesh.
    ScaledMesh of(const adapter::Geometry& geometry);
    /// With a metre between samples.
    Mesh of(const HeightField& field);
    /// Drops those that nobody has asked for since the last call.
    void forget_unused();

private:
    struct Entry {
        Mesh mesh;
        /// These keep the address in the key from being used again.
        std::shared_ptr<const void> hull;
        HeightField field;
        bool is_used = true;
    };

    /// By type, source, and a capsule's length over its radius.
    std::map<std::tuple<adapter::ShapeType, const void*, float>, Entry> entries_;
};

}  // namespace sabot::detail
