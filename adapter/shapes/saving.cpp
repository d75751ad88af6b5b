// Meshes, height fields and hulls as bytes. Each is stored once, however many colliders and shapes use it.

#include "shapes/saving.h"

#include "adapter/saved_state.h"
#include "core/audit.h"
#include "shapes/hull.h"
#include "shapes/triangle_mesh.h"

namespace sabot {
namespace {

template <class T>
std::vector<T> copy_of(std::span<const T> items) {
    return {items.begin(), items.end()};
}

}  // namespace

void transfer(core::Archive& archive, Mesh& mesh) {
    archive.shared(mesh, mesh.vertices().data(), [&] {
        auto vertices = copy_of(mesh.vertices());
        auto triangles = copy_of(mesh.triangles());
        VertexAttributes attributes = mesh.attributes();
        archive(vertices, triangles, attributes);
        if (archive.reading()) mesh = Mesh(std::move(vertices), std::move(triangles), std::move(attributes));
    });
}

void transfer(core::Archive& archive, HeightField& field) {
    archive.shared(field, field.heights().data(), [&] {
        int columns = field.columns();
        int rows = field.rows();
        auto heights = copy_of(field.heights());
        auto holes = copy_of(field.holes());
        archive(columns, rows, heights, holes);
        if (archive.reading()) field = HeightField(columns, rows, std::move(heights), std::move(holes));
    });
}

}  // namespace sabot

namespace sabot::adapter {
namespace {

using core::is_sound;
using core::require;

void audit_hull(Hull& hull) {
    constexpr const char* part = "hulls";
    core::inspect(hull, [&](const auto& vertices, const auto& faces, const auto& corners, const Solid& solid,
                            const auto&... measures) {
        require(hull.has_sound_counts() && is_sound(faces) && is_sound(solid) &&
                    is_sound(vertices, core::farthest_stored_position) &&
                    is_sound(corners, core::farthest_stored_position) && (is_sound(measures) && ...),
                part);
        for (const Hull::Face& face : faces) {
            require(face.corner_count >= 1 && face.corner_count <= Hull::max_face_corners &&
                        std::uint64_t{face.first_corner} + face.corner_count <= corners.size(),
                    part);
        }
    });
}

void audit_mesh(const Mesh& mesh) {
    require(is_sound(mesh.bounds(), core::farthest_stored_position), "meshes");
}

/// A hull is stored as it was cooked, so that it does not change if cooking does.
void transfer_cooked(core::Archive& archive, std::shared_ptr<const Hull>& hull) {
    archive.shared(hull, hull.get(), [&] {
        Hull copy = hull ? *hull : Hull();
        archive.item(copy);
        if (!archive.reading()) return;
        audit_hull(copy);
        hull = std::make_shared<Hull>(std::move(copy));
    });
}

void transfer_cooked(core::Archive& archive, std::shared_ptr<const TriangleMesh>& mesh) {
    archive.shared(mesh, mesh.get(), [&] {
        TriangleMesh::Source source = mesh ? mesh->source() : Mesh();
        archive.item(source);
        if (!archive.reading()) return;
        const Mesh* triangles = std::get_if<Mesh>(&source);
        if (triangles ? triangles->triangles().empty() : std::get<HeightField>(source).empty())
            core::Archive::refuse();
        archive.allow_for(triangles ? triangles->triangles().size_bytes()
                                    : std::get<HeightField>(source).heights().size_bytes());
        if (triangles) audit_mesh(*triangles);
        mesh = triangles ? make_tree_mesh(*triangles) : make_grid_mesh(std::get<HeightField>(source));
    });
}

template <class Cooked>
void transfer_as(core::Archive& archive, std::shared_ptr<const void>& cooked) {
    auto typed = std::static_pointer_cast<const Cooked>(cooked);
    transfer_cooked(archive, typed);
    if (archive.reading()) cooked = std::move(typed);
}

}  // namespace

void transfer(core::Archive& archive, Geometry& geometry) {
    archive(geometry.type, geometry.radius, geometry.extents);
    if (geometry.type == ShapeType::Hull) transfer_as<Hull>(archive, geometry.cooked);
    if (geometry.type == ShapeType::Mesh) transfer_as<TriangleMesh>(archive, geometry.cooked);
}

/// The rest follows from the shape's definition.
void transfer(core::Archive& archive, PlacedShape& shape) { archive(shape.position, shape.rotation); }

}  // namespace sabot::adapter
