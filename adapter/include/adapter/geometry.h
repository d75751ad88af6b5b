#pragma once

#include <cstdint>
#include <memory>

#include "core/geometry.h"
#include "sabot/height_field.h"
#include "sabot/mesh.h"

namespace sabot::adapter {

class Hull;
class TriangleMesh;

/// In the order that contact routines take their two shapes.
enum class ShapeType : std::uint8_t { Sphere, Capsule, Box, Cylinder, Cone, Hull, Mesh };

/// A shape in its own frame, with any scale applied. Copies are cheap.
struct Geometry {
    ShapeType type = ShapeType::Sphere;
    /// Of a sphere or a capsule.
    float radius = 0;
    /// Box, cylinder and cone: half the size. Capsule: (0, half the distance between its caps' centres, 0).
    /// Mesh: its scale.
    Vector3 extents;
    /// Owns the hull or the mesh.
    std::shared_ptr<const void> cooked{};

    /// Null for any other type.
    const Hull* hull() const {
        return static_cast<const Hull*>(type == ShapeType::Hull ? cooked.get() : nullptr);
    }
    const TriangleMesh* mesh() const {
        return static_cast<const TriangleMesh*>(type == ShapeType::Mesh ? cooked.get() : nullptr);
    }

    /// By content: a world that is restored from bytes cooks its meshes anew, and that must not count as an
    /// edit.
    friend bool operator==(const Geometry& a, const Geometry& b);
};

Geometry sphere_geometry(float radius);
/// Along Y.
Geometry capsule_geometry(float radius, float half_segment);
Geometry box_geometry(Vector3 half_size);
/// Along Y and centred on the origin. The cone points up.
Geometry cylinder_geometry(float radius, float half_height);
Geometry cone_geometry(float radius, float half_height);

/// Builds hulls and triangle trees, and shares them between the shapes that use the same mesh.
class MeshCooker {
public:
    MeshCooker();
    ~MeshCooker();

    /// The mesh must not be empty. A flat or degenerate one gives a thin hull.
    Geometry hull(const Mesh& mesh, Vector3 scale);
    /// Hollow and one-sided; for static and kinematic bodies only. A negative scale keeps the faces outward.
    Geometry triangles(const Mesh& mesh, Vector3 scale);
    /// A mesh that faces up and has each sample at (column, height, row) times `scale`. It must not be empty.
    Geometry terrain(const HeightField& field, Vector3 scale);

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

/// A shape as a solid of density 1, in its own frame. A triangle mesh has no volume.
struct Solid {
    float volume = 0;
    Vector3 centroid;
    /// About the centroid, divided by the volume so that huge and tiny shapes stay in range.
    core::Matrix3 unit_inertia;
};

Solid solid_of(const Geometry& geometry);
Bounds bounds_of(const Geometry& geometry, const core::Pose& pose);

}  // namespace sabot::adapter
