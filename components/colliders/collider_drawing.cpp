#include "adapter/drawing.h"
#include "colliders/records.h"
#include "colliders/shapes.h"
#include "sabot/collider.h"
#include "sabot/mesh_primitives.h"

namespace sabot {
namespace {

using namespace detail;

/// A collider's shape and where to draw it.
struct DrawnShape {
    adapter::Geometry geometry;
    core::Pose pose;
    /// Already scaled, if the geometry is a triangle mesh.
    Mesh triangles;
};

std::optional<DrawnShape> drawn_shape(const Collider& handle, bool world_space) {
    const Resolved self = Access::resolve(handle);
    const ColliderRecord& collider = self.collider();
    if (is_empty(collider.shape)) return std::nullopt;

    const adapter::ShapeDefinition shape = define_shape(self.state, self.index);
    const Frame frame = self.state.hierarchy.frame(collider.object);
    const core::Pose local = core::inverse(collider.body == none ? frame.pose : frame.in_body) * shape.pose;
    DrawnShape drawn{shape.geometry,
                     !world_space            ? local
                     : collider.body == none ? shape.pose
                                             : frame.pose * local,
                     {}};
    if (const auto* terrain = std::get_if<TerrainShape>(&collider.shape)) {
        const HeightField& field = terrain->height_field;
        const Vector3 cells{static_cast<float>(field.columns() - 1), 1, static_cast<float>(field.rows() - 1)};
        drawn.triangles =
            meshgen::transformed(meshgen::height_field(field, cells), {}, {}, terrain->heightmap_scale);
    } else if (shape.geometry.type == adapter::ShapeType::Mesh) {
        drawn.triangles =
            meshgen::transformed(std::get<MeshShape>(collider.shape).mesh, {}, {}, shape.geometry.extents);
    }
    return drawn;
}

}  // namespace

Mesh Collider::to_mesh(bool world_space) const {
    const std::optional<DrawnShape> drawn = drawn_shape(*this, world_space);
    if (!drawn) return {};
    Mesh mesh = drawn->geometry.type == adapter::ShapeType::Mesh ? drawn->triangles
                                                                 : adapter::surface_of(drawn->geometry);
    if (mesh.attributes().normals.empty()) mesh = meshgen::recompute_normals(mesh);
    return meshgen::transformed(mesh, drawn->pose.position, drawn->pose.rotation);
}

std::vector<std::array<Vector3, 2>> Collider::wireframe(bool world_space) const {
    const std::optional<DrawnShape> drawn = drawn_shape(*this, world_space);
    if (!drawn) return {};
    std::vector<meshgen::Line> lines = drawn->geometry.type == adapter::ShapeType::Mesh
                                           ? meshgen::edges(drawn->triangles)
                                           : adapter::wireframe_of(drawn->geometry);
    for (auto& [from, to] : lines) {
        from = drawn->pose * from;
        to = drawn->pose * to;
    }
    return lines;
}

}  // namespace sabot
