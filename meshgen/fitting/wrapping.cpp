#include "meshgen/wrapping.h"

#include <LinearMath/btConvexHullComputer.h>

#include <algorithm>

#include "core/geometry.h"
#include "meshgen/hulls.h"

namespace sabot::meshgen {
namespace {

Precise size_on_axes(const SnugBox& box, std::span<const Vector3> points) {
    Precise low;
    Precise high;
    for (const Vector3 point : points) {
        const Precise p = box.to_local(point);
        low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
    }
    return high - low;
}

}  // namespace

SnugBox::SnugBox(std::span<const Vector3> points) : origin(widened(points[0])) {
    size = size_on_axes(*this, points);

    const auto farthest = [&](const auto& offset_of) {
        const auto score = [&](Precise p) { return dot(offset_of(p), offset_of(p)); };
        return offset_of(widened(points[best_point(points, score)]));
    };
    const Precise end = origin + farthest([&](Precise p) { return p - origin; });
    const Precise along = unit(farthest([&](Precise p) { return p - end; }));
    if (along == Precise{}) return;
    Precise normal = farthest([&](Precise p) { return cross(along, p - end); });
    if (magnitude(normal) < 1e-12 * magnitude(size)) normal = widened(core::perpendicular(rounded(along)));
    const Precise across = unit(cross(normal, along));

    SnugBox turned = *this;
    turned.axes = {along, across, cross(along, across)};
    turned.size = size_on_axes(turned, points);
    turned.is_turned = true;
    // On the world's axes, faces that are square to them stay exactly flat.
    const std::array mine = sides();
    const std::array theirs = turned.sides();
    if (4 * theirs[1] < mine[1] || 4 * theirs[2] < mine[2]) *this = turned;
}

std::array<double, 3> SnugBox::sides() const {
    std::array sorted{size.x, size.y, size.z};
    std::ranges::sort(sorted, std::greater{});
    return sorted;
}

// Bullet rounds the points to a grid of 10,000 cells along each side of their bounds, which is too coarse for
// a tilted plate or rod. Which points form which faces is the same in any frame.
Wrapping wrap(std::span<const Vector3> points) {
    const SnugBox box(points);
    std::vector<Vector3> local(points.begin(), points.end());
    for (Vector3& point : local) {
        if (box.is_turned) point = rounded(box.to_local(point));
        // Bullet divides by each side, and a vanishing one would overflow.
        for (int axis = 0; axis < 3; ++axis) point[axis] = std::abs(point[axis]) < 1e-20F ? 0 : point[axis];
    }
    btConvexHullComputer computer;
    computer.compute(&local[0].x, sizeof(Vector3), static_cast<int>(local.size()), 0, 0);

    Wrapping result;
    for (int i = 0; i < computer.vertices.size(); ++i)
        result.vertices.push_back(static_cast<std::uint32_t>(computer.original_vertex_index[i]));
    for (int i = 0; i < computer.faces.size(); ++i) {
        std::vector<std::uint32_t>& face = result.faces.emplace_back();
        const auto* const first = &computer.edges[computer.faces[i]];
        const auto* edge = first;
        do {
            face.push_back(result.vertices[edge->getSourceVertex()]);
            edge = edge->getNextEdgeOfFace();
        } while (edge != first);
    }
    return result;
}

}  // namespace sabot::meshgen
