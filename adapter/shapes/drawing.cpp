#include "adapter/drawing.h"

#include "meshgen/hulls.h"
#include "sabot/mesh_primitives.h"
#include "shapes/hull.h"

namespace sabot::adapter {
namespace {

using meshgen::Line;

/// A multiple of four, so that there are edges in the XY and ZY planes.
constexpr int drawn_segments = 32;

/// Moves the caps of a standard capsule, since a collider may be more slender than the generator allows.
Mesh capsule_surface(float radius, float half_segment) {
    const Mesh standard = meshgen::capsule({1, 4, drawn_segments, drawn_segments / 4});
    std::vector<Vector3> vertices;
    for (const Vector3 vertex : standard.vertices()) {
        const Vector3 cap{0, vertex.y > 0 ? 1.F : -1.F, 0};
        vertices.push_back((vertex - cap) * radius + cap * half_segment);
    }
    return {std::move(vertices),
            {standard.triangles().begin(), standard.triangles().end()},
            standard.attributes()};
}

}  // namespace

Mesh surface_of(const Geometry& geometry) {
    const auto stretched = [](const Mesh& unit, Vector3 by) {
        return meshgen::transformed(unit, {}, {}, by);
    };
    switch (geometry.type) {
        case ShapeType::Sphere:
            return stretched(meshgen::sphere({1, drawn_segments, drawn_segments / 2}),
                             core::splat(geometry.radius));
        case ShapeType::Capsule:
            return capsule_surface(geometry.radius, geometry.extents.y);
        case ShapeType::Box:
            return stretched(meshgen::box({{2, 2, 2}}), geometry.extents);
        case ShapeType::Cylinder:
            return stretched(meshgen::cylinder({1, 2, drawn_segments}), geometry.extents);
        case ShapeType::Cone:
            return stretched(meshgen::cone({1, 2, drawn_segments}), geometry.extents);
        default:
            return meshgen::recompute_normals(meshgen::wrapped(geometry.hull()->vertices()), 0);
    }
}

std::vector<Line> wireframe_of(const Geometry& geometry) {
    const Mesh surface = surface_of(geometry);
    constexpr float nearly_flat = 0.5F;
    if (geometry.type == ShapeType::Box || geometry.type == ShapeType::Hull)
        return meshgen::edges(surface, nearly_flat);

    // A round shape is shown by its outline in two planes, and by the circles where it is widest.
    std::vector<Line> lines = meshgen::edges(surface);
    std::erase_if(lines, [&](const Line& line) {
        const auto [a, b] = line;
        if (a.y != b.y) return !((a.x == 0 && b.x == 0) || (a.z == 0 && b.z == 0));
        const bool is_spoke = (a.x == 0 && a.z == 0) || (b.x == 0 && b.z == 0);
        return is_spoke || std::abs(a.y) != geometry.extents.y;
    });
    return lines;
}

}  // namespace sabot::adapter
