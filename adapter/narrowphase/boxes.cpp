// Box against box: find the best of the fifteen separating axes, then clip faces or cross edges.

#include <bit>

#include "lanes/quad.h"
#include "narrowphase/facing.h"
#include "narrowphase/routines.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// A box in the frame of another.
struct RelativeBox {
    Vector3 center;
    Matrix3 axes;
    Vector3 half;
};

struct EdgeAxis {
    float separation = -infinity;
    int edge_a = 0;
    int edge_b = 0;
};

constexpr Vector3 toward(Vector3 direction, Vector3 half) {
    return {direction.x < 0 ? -half.x : half.x, direction.y < 0 ? -half.y : half.y,
            direction.z < 0 ? -half.z : half.z};
}

/// Of the nine axes that cross an edge of the box around the origin and one of `b`. The three edges of `b` go
/// side by side.
EdgeAxis best_edges(Vector3 half, const RelativeBox& b) {
    using namespace quads;
    const auto lanes_from = [](int first, Vector3 v) {
        return hn::Dup128VecFromValues(tag, v[first], v[(first + 1) % 3], v[(first + 2) % 3], 0);
    };
    const Matrix3 rows = core::transposed(b.axes);
    const Quad next_half = lanes_from(1, b.half);
    const Quad last_half = lanes_from(2, b.half);
    std::array<Quad, 3> gaps;
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const Quad along_u = lanes_from(0, rows[u]);
        const Quad along_v = lanes_from(0, rows[v]);
        const Quad distance = hn::Abs(along_u * all(b.center[v]) - along_v * all(b.center[u]));
        const Quad own = all(half[u]) * hn::Abs(along_v) + all(half[v]) * hn::Abs(along_u);
        const Quad other =
            hn::Abs(lanes_from(2, rows[axis])) * next_half + hn::Abs(lanes_from(1, rows[axis])) * last_half;
        const Quad squared = along_u * along_u + along_v * along_v;
        // Parallel edges give no axis that the faces have not.
        gaps[axis] = hn::IfThenElse(squared > all(1e-4F), (distance - own - other) / hn::Sqrt(squared),
                                    all(-infinity));
    }
    const Quad widest = hn::MaxOfLanes(tag, hn::Max(hn::Max(gaps[0], gaps[1]), gaps[2]));
    const std::array ties{bits_of(gaps[0] == widest), bits_of(gaps[1] == widest), bits_of(gaps[2] == widest)};
    // One that is not a number equals none.
    const int edge_b = std::countr_zero(ties[0] | ties[1] | ties[2] | 4U);
    const int edge_a = (ties[0] >> edge_b & 1) != 0 ? 0 : (ties[1] >> edge_b & 1) != 0 ? 1 : 2;
    // Processors choose differently between zeros of opposite sign, and the sum has none.
    return {hn::GetLane(widest) + 0, edge_a, edge_b};
}

/// The patch between a face of the box around the origin and the side of `other` that is turned toward it.
void clip_to_face(Vector3 half, int axis, const RelativeBox& other, float margin, Patch& patch) {
    // Work in a frame whose Z is the face's normal.
    const float side = other.center[axis] < 0 ? -1.F : 1.F;
    const Matrix3 frame{unit_axis((axis + 1) % 3), unit_axis((axis + 2) % 3), unit_axis(axis) * side};
    const Vector3 limit = absolute(unrotate(frame, half));
    const Matrix3 axes = unrotate(frame, other.axes);
    const int facing = largest_axis(absolute(Vector3{axes.x.z, axes.y.z, axes.z.z}));
    const Vector3 center = unrotate(frame, other.center) -
                           axes[facing] * (axes[facing].z < 0 ? -other.half[facing] : other.half[facing]);
    const Vector3 u = axes[(facing + 1) % 3] * other.half[(facing + 1) % 3];
    const Vector3 v = axes[(facing + 2) % 3] * other.half[(facing + 2) % 3];

    Polygon polygon;
    for (const Vector3 corner : {u + v, v - u, -u - v, u - v}) polygon.add(center + corner);
    // Equal boxes in a stack overhang each other by a hair. Ignoring that keeps their four corners.
    const Vector3 reach = absolute(center) + absolute(u) + absolute(v);
    const float hair = 2e-3F * lesser(lesser(limit.x, limit.y), largest(other.half));
    Clipper clipper(polygon);
    if (reach.x > limit.x + hair) {
        clipper.cut([&](Vector3 p) { return p.x - limit.x; });
        clipper.cut([&](Vector3 p) { return -p.x - limit.x; });
    }
    if (reach.y > limit.y + hair) {
        clipper.cut([&](Vector3 p) { return p.y - limit.y; });
        clipper.cut([&](Vector3 p) { return -p.y - limit.y; });
    }

    PointList points;
    for (const Vector3 corner : clipper.polygon()) {
        const float separation = corner.z - limit.z;
        points.add_if(separation <= margin, {{corner.x, corner.y, corner.z - separation / 2}, separation});
    }
    reduce(points, {0, 0, 1}, patch);
    transform(patch, frame, {});
}

void cross_edges(Vector3 half, const RelativeBox& b, const EdgeAxis& axis, Patch& patch) {
    Vector3 normal = normalized(cross(unit_axis(axis.edge_a), b.axes[axis.edge_b]));
    if (dot(normal, b.center) < 0) normal = -normal;
    // Where a whole face leads, its edge on the side of the other box is the one that meets it.
    const Vector3 tie = splat(1e-3F);
    Vector3 middle_a = toward(normal + toward(b.center, tie), half);
    Vector3 middle_b = toward(unrotate(b.axes, -normal) + toward(unrotate(b.axes, -b.center), tie), b.half);
    middle_a[axis.edge_a] = 0;
    middle_b[axis.edge_b] = 0;
    const auto [on_a, on_b] =
        closest_points({middle_a, unit_axis(axis.edge_a), half[axis.edge_a]},
                       {b.center + b.axes * middle_b, b.axes[axis.edge_b], b.half[axis.edge_b]});
    patch.normal = normal;
    patch.points[0] = {(on_a + on_b) / 2, axis.separation};
    patch.count = 1;
}

}  // namespace

float collide_boxes(const PlacedShape& a, const PlacedShape& b, float margin, Patch& patch) {
    const Vector3 offset = b.position - a.position;
    const Matrix3 axes_a = to_matrix(a.rotation);
    const Matrix3 axes_b = to_matrix(b.rotation);
    const RelativeBox b_in_a{unrotate(axes_a, offset), unrotate(axes_a, axes_b), b.extents};
    const Matrix3 spans = absolute(b_in_a.axes);

    const Vector3 gaps_a = absolute(b_in_a.center) - a.extents - spans * b.extents;
    const Vector3 a_center = unrotate(axes_b, -offset);
    const Vector3 gaps_b = absolute(a_center) - b.extents - unrotate(spans, a.extents);
    const float face_separation = greater(largest(gaps_a), largest(gaps_b));
    if (face_separation > margin) return face_separation;

    const EdgeAxis edges = best_edges(a.extents, b_in_a);
    const float separation = greater(face_separation, edges.separation);
    if (separation > margin) return separation;

    // Near-ties go to faces, and to the larger box's: its normal is the steadier, and far more precise.
    const float size_a = largest(a.extents);
    const float size_b = largest(b.extents);
    const float tolerance = 1e-3F * lesser(size_a, size_b) + 1e-6F * greater(size_a, size_b);
    if (edges.separation <= face_separation + 2 * tolerance) {
        if (largest(gaps_a) + (size_a > size_b ? tolerance : -tolerance) > largest(gaps_b)) {
            clip_to_face(a.extents, largest_axis(gaps_a), b_in_a, margin, patch);
            transform(patch, axes_a, {});
        } else {
            clip_to_face(b.extents, largest_axis(gaps_b), {a_center, transposed(b_in_a.axes), a.extents},
                         margin, patch);
            transform(patch, axes_b, offset);
            patch.normal = -patch.normal;
        }
        const bool edges_fit_as_well = edges.separation >= face_separation - tolerance;
        if (patch.count > 0 || !edges_fit_as_well) return separation;
    }
    cross_edges(a.extents, b_in_a, edges, patch);
    transform(patch, axes_a, {});

    // Boards that lie askew on one point would see-saw through each other at the next.
    const float inner = lesser(smallest(a.extents), smallest(b.extents));
    if (inner < margin || separation < -inner / 2) {
        PointList points;
        find_points(Convex(a, {}, a.rotation), Convex(b, offset, b.rotation), {patch.normal, patch.points[0]},
                    margin, points);
        reduce(points, patch.normal, patch);
    }
    return separation;
}

}  // namespace sabot::adapter
