#include "shapes/hull.h"

#include <LinearMath/btConvexHullComputer.h>

#include <hwy/highway.h>

#include <algorithm>
#include <numbers>

#include "core/hash.h"
#include "core/portable_math.h"

namespace sabot::adapter {
namespace {

using namespace core;
using Points = std::vector<Vector3>;

struct Polyhedron {
    Points vertices;
    std::vector<Points> faces;
};

Bounds bounds_around_points(std::span<const Vector3> points) {
    Bounds bounds = empty_bounds;
    for (const Vector3 point : points) bounds = merged(bounds, point);
    return bounds;
}

Vector3 farthest_along(std::span<const Vector3> points, Vector3 direction) {
    std::size_t best = 0;
    float best_height = -infinity;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float height = dot(points[i], direction);
        best = height > best_height ? i : best;
        best_height = greater(height, best_height);
    }
    return points[best];
}

Polyhedron wrap(std::span<const Vector3> points) {
    // Bullet divides by the points' extent along each axis, and a vanishing one would overflow.
    Points flushed(points.begin(), points.end());
    for (Vector3& point : flushed) {
        for (int axis = 0; axis < 3; ++axis) point[axis] = std::abs(point[axis]) < 1e-20F ? 0 : point[axis];
    }
    btConvexHullComputer computer;
    computer.compute(&flushed[0].x, sizeof(Vector3), static_cast<int>(points.size()), 0, 0);

    // Bullet's own output is rounded to a grid, so go back to the points that it chose.
    Polyhedron result;
    for (int i = 0; i < computer.vertices.size(); ++i) {
        result.vertices.push_back(points[computer.original_vertex_index[i]]);
    }
    for (int i = 0; i < computer.faces.size(); ++i) {
        Points& face = result.faces.emplace_back();
        const auto* const first = &computer.edges[computer.faces[i]];
        const auto* edge = first;
        do {
            face.push_back(result.vertices[edge->getSourceVertex()]);
            edge = edge->getNextEdgeOfFace();
        } while (edge != first);
    }
    return result;
}

/// The extreme vertices in evenly spread directions, few enough to fit the limit on faces.
Points outline(const Points& vertices) {
    constexpr std::size_t limit = (Hull::max_faces + 4) / 2;
    const Vector3 size = greater(bounds_around_points(vertices).size(), splat(1e-9F));
    Points chosen;
    const auto choose = [&](Vector3 direction) {
        const Vector3 vertex = farthest_along(vertices, divide(direction, size));
        if (std::ranges::find(chosen, vertex) == chosen.end()) chosen.push_back(vertex);
    };
    for (int axis = 0; axis < 3; ++axis) {
        choose(unit_axis(axis));
        choose(-unit_axis(axis));
    }
    // Two irrational strides cover the sphere evenly wherever the sequence stops.
    for (int i = 0; i < 1024 && chosen.size() < limit; ++i) {
        const auto y = static_cast<float>(2 * std::fmod(0.5 + i * 0.7548776662466927, 1.0) - 1);
        const auto [sin, cos] = portable::sin_cos(2 * std::numbers::pi * 0.5698402909980532 * i);
        const float ring = std::sqrt(1 - y * y);
        choose({ring * cos, y, ring * sin});
    }
    return chosen;
}

Points thickened(const Points& points, float thickness) {
    Points result;
    for (const Vector3 point : points) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vector3 side{corner & 1 ? 1.F : -1.F, corner & 2 ? 1.F : -1.F, corner & 4 ? 1.F : -1.F};
            result.push_back(point + side * (thickness / 2));
        }
    }
    return result;
}

/// Twice the area, along the normal.
Vector3 area_vector(const Points& face) {
    Vector3 sum;
    for (std::size_t i = 2; i < face.size(); ++i) sum += cross(face[i - 1] - face[0], face[i] - face[0]);
    return sum;
}

/// Sums tetrahedra between the faces and the middle, in units of `size` so that no power overflows.
Solid integrate(const Polyhedron& polyhedron, Vector3 middle, float size) {
    float volume = 0;
    Vector3 moment;
    Matrix3 covariance = diagonal({});
    for (const Points& face : polyhedron.faces) {
        for (std::size_t i = 2; i < face.size(); ++i) {
            const Vector3 a = (face[0] - middle) / size;
            const Vector3 b = (face[i - 1] - middle) / size;
            const Vector3 c = (face[i] - middle) / size;
            const Vector3 sum = a + b + c;
            const float part = dot(a, cross(b, c)) / 6;
            volume += part;
            moment += sum * (part / 4);
            covariance =
                covariance + (outer(a, a) + outer(b, b) + outer(c, c) + outer(sum, sum)) * (part / 20);
        }
    }
    if (!(volume > 1e-7F)) return {};
    const Vector3 centroid = moment / volume;
    const Matrix3 spread = covariance * (1 / volume) - outer(centroid, centroid);
    const Matrix3 inertia = diagonal(splat(spread.x.x + spread.y.y + spread.z.z)) - spread;
    return {volume * size * size * size, middle + centroid * size, inertia * (size * size)};
}

/// The convex outline of points that lie in one plane (Andrew's monotone chain).
Points convex_polygon(Points points, Vector3 normal) {
    const Vector3 u = perpendicular(normal);
    const Vector3 v = cross(normal, u);
    std::ranges::stable_sort(points, {}, [&](Vector3 p) { return std::pair(dot(p, u), dot(p, v)); });
    Points polygon;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = polygon.size();
        for (const Vector3 p : points) {
            while (polygon.size() >= start + 2 &&
                   dot(cross(polygon.back() - polygon.end()[-2], p - polygon.back()), normal) <= 0) {
                polygon.pop_back();
            }
            polygon.push_back(p);
        }
        polygon.pop_back();
        std::ranges::reverse(points);
    }
    return polygon;
}

/// Drops the corners that add least area.
void simplify(Points& polygon, std::size_t limit) {
    while (polygon.size() > limit) {
        const std::size_t count = polygon.size();
        const auto area_at = [&](std::size_t i) {
            return magnitude(
                cross(polygon[(i + 1) % count] - polygon[i], polygon[(i + count - 1) % count] - polygon[i]));
        };
        std::size_t least = 0;
        for (std::size_t i = 1; i < count; ++i) least = area_at(i) < area_at(least) ? i : least;
        polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(least));
    }
}

}  // namespace

Hull::Hull(std::span<const Vector3> points) {
    const Bounds extent = bounds_around_points(points);
    const float size = std::max({largest(extent.size()), 1e-3F * largest(absolute(extent.center())), 1e-4F});

    Polyhedron polyhedron = wrap(points);
    const Points tight = polyhedron.vertices;
    for (float thickness = size * 1e-3F;; thickness *= 2) {
        if (polyhedron.faces.size() > max_faces || polyhedron.vertices.size() > 2 * max_faces) {
            polyhedron = wrap(outline(polyhedron.vertices));
        }
        solid_ = integrate(polyhedron, extent.center(), size);
        if (solid_.volume > 0 || thickness > size) break;
        polyhedron = wrap(thickened(tight, thickness));
    }
    vertices_ = polyhedron.vertices;
    index_vertices();
    bounds_ = bounds_around_points(vertices_);
    for (const Vector3 vertex : vertices_) reach_ = greater(reach_, magnitude(vertex));
    flatness_ = lesser(size * 2e-4F, smallest(bounds_.size()) * 0.1F);

    // Rounding splits flat faces, and a body would rock on the pieces. Large faces absorb their neighbours.
    std::ranges::stable_sort(polyhedron.faces, std::greater{},
                             [](const Points& face) { return magnitude(area_vector(face)); });
    for (const Points& piece : polyhedron.faces) {
        const Vector3 normal = normalized(area_vector(piece) / (size * size));
        const auto absorbs = [&](const Face& face) {
            return dot(face.normal, normal) > 0 && std::ranges::all_of(piece, [&](Vector3 p) {
                       return dot(p, face.normal) >= face.offset - flatness_;
                   });
        };
        if (normal == Vector3{} || std::ranges::any_of(faces_, absorbs)) continue;

        const float offset = dot(support(normal), normal);
        Points polygon = piece;
        std::ranges::copy_if(vertices_, std::back_inserter(polygon),
                             [&](Vector3 p) { return dot(p, normal) >= offset - flatness_; });
        polygon = convex_polygon(std::move(polygon), normal);
        simplify(polygon, max_face_corners);
        faces_.push_back({normal, offset, static_cast<std::uint32_t>(corners_.size()),
                          static_cast<std::uint32_t>(polygon.size())});
        corners_.insert(corners_.end(), polygon.begin(), polygon.end());
    }
}

void Hull::index_vertices() {
    Hash hash;
    for (const Vector3 vertex : vertices_) hash.add(vertex);
    fingerprint_ = hash.value();
    lanes_.resize((vertices_.size() + 3) / 4);
    for (std::size_t i = 0; i < 4 * lanes_.size(); ++i) {
        for (int axis = 0; axis < 3; ++axis)
            lanes_[i / 4].coordinates[axis][i % 4] = vertices_[i < vertices_.size() ? i : 0][axis];
    }
}

Vector3 Hull::support(Vector3 direction) const {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::FixedTag<float, 4> tag;
    auto best_heights = hn::Set(tag, -infinity);
    auto best_indices = hn::Zero(tag);
    auto indices = hn::Iota(tag, 0);
    for (const FourVertices& four : lanes_) {
        const auto along = [&](int axis) {
            return hn::Load(tag, four.coordinates[axis].data()) * hn::Set(tag, direction[axis]);
        };
        const auto heights = along(0) + along(1) + along(2);
        const auto higher = heights > best_heights;
        best_heights = hn::IfThenElse(higher, heights, best_heights);
        best_indices = hn::IfThenElse(higher, indices, best_indices);
        indices = indices + hn::Set(tag, 4);
    }
    const auto highest = best_heights == hn::MaxOfLanes(tag, best_heights);
    return vertices_[static_cast<int>(hn::ReduceMin(tag, hn::IfThenElse(highest, best_indices, indices)))];
}

Precise Hull::support(Precise direction) const {
    Precise farthest;
    double best = -infinity;
    for (const Vector3 vertex : vertices_) {
        const double height = dot(widened(vertex), direction);
        if (height <= best) continue;
        best = height;
        farthest = widened(vertex);
    }
    return farthest;
}

const Hull::Face& Hull::facing(Vector3 direction) const {
    const Vector3 tip = support(direction);
    const Face* best = faces_.data();
    float best_score = -infinity;
    for (const Face& face : faces_) {
        const bool meets_tip = dot(face.normal, tip) >= face.offset - 2 * flatness_;
        const float score = dot(face.normal, direction) + (meets_tip ? 2.F : 0.F);
        best = score > best_score ? &face : best;
        best_score = greater(score, best_score);
    }
    return *best;
}

}  // namespace sabot::adapter
