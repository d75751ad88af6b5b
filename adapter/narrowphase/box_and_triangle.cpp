#include "narrowphase/box_and_triangle.h"

#include <bit>

#include "lanes/quad.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// In the box's frame.
struct EdgeCrossing {
    float separation = -infinity;
    int box_axis = 0;
    int edge = 0;
};

/// The three edges go side by side. An edge counts only on the side that the rest of the triangle is behind.
EdgeCrossing best_crossing(Vector3 half, const std::array<Vector3, 3>& corners) {
    using namespace quads;
    const auto lanes_from = [&](int first) {
        const auto row = [&](int axis) {
            const float start = corners[first][axis];
            return hn::Dup128VecFromValues(tag, start, corners[(first + 1) % 3][axis],
                                           corners[(first + 2) % 3][axis], start);
        };
        return std::array{row(0), row(1), row(2)};
    };
    const std::array from = lanes_from(0);
    const std::array to = lanes_from(1);
    const std::array wing = lanes_from(2);
    const std::array edge{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    const Quad least = all(1e-6F) * (edge[0] * edge[0] + edge[1] * edge[1] + edge[2] * edge[2]);

    EdgeCrossing best;
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const auto along = [&](const auto& point) { return point[u] * edge[v] - point[v] * edge[u]; };
        const Quad height = hn::IfThenElse(along(wing) < along(from), hn::Neg(along(from)), along(from));
        const Quad reach = all(half[u]) * hn::Abs(edge[v]) + all(half[v]) * hn::Abs(edge[u]);
        const Quad squared = edge[u] * edge[u] + edge[v] * edge[v];
        const Quad gaps =
            hn::IfThenElse(squared > least, (height - reach) / hn::Sqrt(squared), all(-infinity));
        const Quad widest = hn::MaxOfLanes(tag, gaps);
        if (hn::GetLane(widest) > best.separation)
            best = {hn::GetLane(widest), axis, std::countr_zero(bits_of(gaps == widest)) % 3};
    }
    return best;
}

PartingAxis across_edges(Vector3 half, const std::array<Vector3, 3>& corners, const EdgeCrossing& crossing) {
    const Vector3 from = corners[crossing.edge];
    const Vector3 edge = corners[(crossing.edge + 1) % 3] - from;
    const Vector3 axis = unit_axis(crossing.box_axis);
    Vector3 normal = normalized(cross(edge, axis));
    if (dot(corners[(crossing.edge + 2) % 3] - from, normal) < 0) normal = -normal;

    const Vector3 tip{std::copysign(half.x, normal.x), std::copysign(half.y, normal.y),
                      std::copysign(half.z, normal.z)};
    const Vector3 across = cross(axis, normal);
    const float share = dot(tip - from, across) / dot(edge, across);
    const Vector3 on_edge = from + edge * share;
    return {{normal, {on_edge - normal * (crossing.separation / 2), crossing.separation}},
            share >= 0 && share <= 1 && std::abs(dot(on_edge, axis)) <= dot(half, axis)};
}

PartingAxis under_face(Vector3 half, const std::array<Vector3, 3>& corners, Vector3 normal,
                       float separation) {
    const Vector3 top = corners[largest_axis(
        -Vector3{dot(corners[0], normal), dot(corners[1], normal), dot(corners[2], normal)})];
    return {{normal, {top - normal * (separation / 2), separation}},
            largest(absolute(top - normal * dot(top, normal)) - half) <= 0};
}

}  // namespace

PartingAxis part_box_from_triangle(const Convex& box, const Facet& facet) {
    const Vector3 half = box.extents();
    const auto local = [&](int i) { return unrotate(box.axes(), facet.corners[i] - box.position()); };
    const std::array corners{local(0), local(1), local(2)};

    const Vector3 above = lesser(lesser(corners[0], corners[1]), corners[2]) - half;
    const Vector3 below = -greater(greater(corners[0], corners[1]), corners[2]) - half;
    const Vector3 face_gaps = greater(above, below);
    const int axis = largest_axis(face_gaps);
    const EdgeCrossing crossing = best_crossing(half, corners);
    PartingAxis best =
        crossing.separation > face_gaps[axis]
            ? across_edges(half, corners, crossing)
            : under_face(half, corners, unit_axis(axis) * (above[axis] < below[axis] ? -1.F : 1.F),
                         face_gaps[axis]);
    ContactPoint& witness = best.approach.witness;
    best.approach.normal = box.axes() * best.approach.normal;
    witness.position = box.position() + box.axes() * witness.position;

    const Vector3 lowest = box.support(-facet.normal);
    const float gap = dot(lowest - facet.corners[0], facet.normal);
    best.runner_up = crossing.separation > face_gaps[axis] ? greater(face_gaps[axis], gap) : gap;
    if (gap > witness.separation)
        return {{-facet.normal, {lowest - facet.normal * (gap / 2), gap}},
                largest(facet.outside(lowest)) <= 0};
    return best;
}

}  // namespace sabot::adapter
