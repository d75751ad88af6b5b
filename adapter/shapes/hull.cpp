#include "shapes/hull.h"

#include <algorithm>
#include <numbers>

#include "core/portable_math.h"
#include "meshgen/hulls.h"
#include "meshgen/wrapping.h"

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

Polyhedron wrap(std::span<const Vector3> points) {
    const auto points_at = [&](const std::vector<std::uint32_t>& indices) {
        Points chosen;
        for (const std::uint32_t index : indices) chosen.push_back(points[index]);
        return chosen;
    };
    const meshgen::Wrapping wrapping = meshgen::wrap(points);
    Polyhedron result{points_at(wrapping.vertices), {}};
    for (const std::vector<std::uint32_t>& face : wrapping.faces) result.faces.push_back(points_at(face));
    return result;
}

/// The extreme vertices in evenly spread directions, few enough to fit the limit on faces.
Points outline(const Points& vertices) {
    constexpr std::size_t limit = (Hull::max_faces + 4) / 2;
    const meshgen::SnugBox box(vertices);
    Points chosen;
    const auto choose = [&](Vector3 direction) {
        Precise stretched;
        for (int axis = 0; axis < 3; ++axis)
            stretched += box.axes[axis] * (direction[axis] / std::max(box.size[axis], 1e-9));
        const Vector3 vertex =
            vertices[meshgen::best_point(vertices, [&](Precise p) { return dot(p, stretched); })];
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
Precise area_vector(const Points& face) {
    Precise sum;
    for (std::size_t i = 2; i < face.size(); ++i) sum += meshgen::twice_area(face[0], face[i - 1], face[i]);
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
            // In floats, that of a tilted rod would be mostly rounding.
            const auto part = static_cast<float>(
                dot(widened(face[0]) - widened(middle), meshgen::twice_area(face[0], face[i - 1], face[i])) /
                (6.0 * size * size * size));
            volume += part;
            moment += sum * (part / 4);
            covariance =
                covariance + (outer(a, a) + outer(b, b) + outer(c, c) + outer(sum, sum)) * (part / 20);
        }
    }
    if (!(volume > 0)) return {};
    const Vector3 centroid = moment / volume;
    const Matrix3 spread = covariance * (1 / volume) - outer(centroid, centroid);
    Matrix3 inertia = diagonal({}) - spread;
    inertia.x.x = spread.y.y + spread.z.z;
    inertia.y.y = spread.z.z + spread.x.x;
    inertia.z.z = spread.x.x + spread.y.y;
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
    const float rounding = 1e-6F * size + 2e-7F * largest(absolute(extent.center()));

    Polyhedron polyhedron = wrap(points);
    const Points tight = polyhedron.vertices;
    const std::array sides = meshgen::SnugBox(tight).sides();
    auto thickness = static_cast<float>(sides[2]);
    // A sheet gets a thousandth of its breadth, and a line as much of its length.
    const float breadth = sides[1] > rounding ? lesser(static_cast<float>(sides[1]), size) : size;
    for (float added = greater(1e-3F * breadth, 8 * rounding);; added *= 2) {
        if (polyhedron.faces.size() > max_faces || polyhedron.vertices.size() > 2 * max_faces) {
            polyhedron = wrap(outline(polyhedron.vertices));
        }
        solid_ = integrate(polyhedron, extent.center(), size);
        if ((thickness > rounding && solid_.volume > 0) || added > size) break;
        polyhedron = wrap(thickened(tight, added));
        thickness = added;
    }
    vertices_ = polyhedron.vertices;
    index_vertices();
    bounds_ = bounds_around_points(vertices_);
    for (const Vector3 vertex : vertices_) reach_ = greater(reach_, magnitude(vertex));
    flatness_ = lesser(lesser(2e-4F * size, greater(4e-3F * thickness, rounding)), 0.1F * thickness);

    // Rounding splits flat faces, and a body would rock on the pieces. Large faces absorb their neighbours.
    std::ranges::stable_sort(polyhedron.faces, std::greater{},
                             [](const Points& face) { return magnitude(area_vector(face)); });
    for (const Points& piece : polyhedron.faces) {
        const Vector3 normal = rounded(meshgen::unit(area_vector(piece)));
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
    index_faces();
}

}  // namespace sabot::adapter
