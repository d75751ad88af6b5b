// Whether two shapes touch. Floats settle the clear cases, and doubles the rest.

#include <algorithm>
#include <bit>

#include "narrowphase/simplex.h"
#include "queries/placed_mesh.h"
#include "queries/shape_queries.h"
#include "queries/triangle_sieve.h"

namespace sabot::adapter {
namespace {

/// GJK that stops at the first proof either way. `guess` points from the first shape toward the second.
bool skins_meet(const SupportShape& a, const SupportShape& b, Precise guess) {
    constexpr int max_iterations = 64;
    const double skins = a.radius() + b.radius();
    Simplex simplex;
    int count = 0;
    Precise way = guess;
    for (int i = 0; i < max_iterations; ++i) {
        const Precise corner = b.support(-way) - a.support(way);
        const double width = dot(corner, way);
        if (width > 0 && width * width > skins * skins * dot(way, way)) return false;
        const auto is_known = [&](const Precise& known) { return known == corner; };
        if (std::any_of(simplex.begin(), simplex.begin() + count, is_known)) break;
        simplex[count++] = corner;
        const Nearest nearest = nearest_on(simplex, count);
        count = keep_corners(nearest.corners, simplex);
        way = nearest.point;
        if (dot(way, way) <= skins * skins + 1e-18) break;
    }
    return true;
}

/// From a box with a skin to a point, on the box's axes.
Vector3 way_out(const PlacedShape& box, Vector3 point) {
    const Vector3 local = inverse(box.rotation) * (point - box.position);
    return local - core::clamped(local, -box.extents, box.extents);
}

/// Whether a face of the second lies between two boxes with skins, by more than rounding.
bool face_parts(const PlacedShape& a, const PlacedShape& b) {
    using namespace core;
    const Vector3 offset = inverse(b.rotation) * (a.position - b.position);
    const Vector3 reach =
        absolute(to_matrix(inverse(b.rotation) * a.rotation)) * a.extents + splat(a.radius + b.radius);
    return largest(absolute(offset) - reach - b.extents) > 4e-6F * largest(absolute(offset) + reach);
}

bool convex_shapes_overlap(const PlacedShape& a, const PlacedShape& b) {
    if (a.type > ShapeType::Box)
        return skins_meet(SupportShape(a), SupportShape(b), widened(b.position - a.position));

    if (b.type == ShapeType::Box && face_parts(a, b)) return false;

    // The balls in and around the second shape. For a sphere they leave only rounding in doubt.
    const Vector3 way = way_out(a, b.position);
    const float gap = magnitude(way) - a.radius;
    const float outer = bounding_radius(b);
    const float rounding =
        4e-6F * (core::largest(core::absolute(b.position - a.position)) + outer + a.radius);
    if (gap > outer + rounding) return false;
    const float off_center = b.type == ShapeType::Hull ? magnitude(b.hull->solid().centroid) : 0;
    if (b.type != ShapeType::Cone && gap + off_center < inner_radius(b) - rounding) return true;
    const Vector3 guess = way == Vector3{} ? b.position - a.position : a.rotation * way;
    return skins_meet(SupportShape(a), SupportShape(b), widened(guess));
}

bool overlaps_mesh(const PlacedShape& convex, const PlacedShape& mesh) {
    const TriangleSieve sieve(convex, mesh, {});
    TriangleSieve::Triangles waiting;
    const auto any_touches = [&] {
        const auto [certain, possible] = sieve.sift_at_rest(waiting);
        if (certain != 0) return true;
        waiting.count = 0;
        for (unsigned left = possible; left != 0; left &= left - 1) {
            const SupportShape shape(convex);
            const SupportShape triangle(PlacedMesh(mesh).placed(
                TriangleSieve::Triangles::unpadded(waiting.corners[std::countr_zero(left)])));
            if (skins_meet(shape, triangle, triangle.center() - shape.center())) return true;
        }
        return false;
    };
    const auto offer = [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
        return waiting.add(triangle, corners) && any_touches();
    };
    return mesh.mesh->any_triangle_in(sieve.region(), offer) || (waiting.count > 0 && any_touches());
}

}  // namespace

bool overlaps(const PlacedShape& a, const PlacedShape& b) {
    if (b.type == ShapeType::Mesh) return overlaps_mesh(a, b);
    const bool swaps = b.type <= ShapeType::Box && (a.type == ShapeType::Sphere || a.type > ShapeType::Box);
    return swaps ? convex_shapes_overlap(b, a) : convex_shapes_overlap(a, b);
}

}  // namespace sabot::adapter
