#include "meshgen/hulls.h"

#include <algorithm>
#include <map>

#include "core/geometry.h"
#include "meshgen/checks.h"
#include "meshgen/wrapping.h"
#include "sabot/error.h"
#include "sabot/mesh_fitting.h"

namespace sabot::meshgen {
namespace {

/// Points that reach from `a` to `b` are flat if they are no thicker than this.
double flat_within(Vector3 a, Vector3 b) {
    const double length = magnitude(widened(b) - widened(a));
    return std::clamp(4e-7 * magnitude(widened(a)), 2e-5 * length, 2e-4 * length);
}

/// Triangles that index `points`.
std::vector<Triangle> wrap_points(std::span<const Vector3> points) {
    std::vector<Triangle> triangles;
    for (const std::vector<std::uint32_t>& face : wrap(points).faces) {
        for (std::size_t i = 2; i < face.size(); ++i) triangles.push_back({face[0], face[i - 1], face[i]});
    }
    return triangles;
}

Mesh mesh_of_used(std::span<const Vector3> points, std::vector<Triangle> triangles) {
    std::map<std::uint32_t, std::uint32_t> indices;
    std::vector<Vector3> vertices;
    for (Triangle& triangle : triangles) {
        for (std::uint32_t& index : triangle) {
            const auto [entry, is_new] = indices.try_emplace(index, vertices.size());
            if (is_new) vertices.push_back(points[index]);
            index = entry->second;
        }
    }
    return {std::move(vertices), std::move(triangles)};
}

/// The point that lies farthest in front of a face.
struct Peak {
    Vector3 point;
    double height = 0;
};

/// Adds to `chosen` the point that lies farthest outside their hull, until the hull has `limit` vertices.
Mesh grow_hull(std::span<const Vector3> points, std::vector<Vector3> chosen, std::size_t limit) {
    const double noise = magnitude(widened(chosen[1]) - widened(chosen[0])) * 1e-6;
    // Most faces outlive a round, and each search reads every point.
    std::map<Triangle, Peak> peaks;
    const auto peak_of = [&](Triangle face) -> const Peak& {
        std::rotate(face.begin(), std::ranges::min_element(face), face.end());
        const auto [entry, is_new] = peaks.try_emplace(face);
        if (is_new) {
            const Precise normal = unit(twice_area(chosen[face[0]], chosen[face[1]], chosen[face[2]]));
            const Vector3 point = points[best_point(points, [&](Precise p) { return dot(p, normal); })];
            entry->second = {point, dot(widened(point) - widened(chosen[face[0]]), normal)};
        }
        return entry->second;
    };
    while (true) {
        const std::vector<Triangle> faces = wrap_points(chosen);
        Peak highest{{}, noise};
        for (const Triangle& face : faces) {
            const Peak& peak = peak_of(face);
            if (peak.height > highest.height && std::ranges::count(chosen, peak.point) == 0) highest = peak;
        }
        const std::size_t vertex_count = faces.size() / 2 + 2;
        if (vertex_count >= limit || highest.height == noise) return mesh_of_used(chosen, faces);
        chosen.push_back(highest.point);
    }
}

}  // namespace

std::vector<Vector3> spanning_corners(std::span<const Vector3> points) {
    const Precise start = widened(points[0]);
    std::vector<Vector3> corners{
        points[best_point(points, [&](Precise p) { return dot(p - start, p - start); })]};
    std::vector<Precise> directions;
    // What is left of a point after taking away the directions found so far.
    const auto remainder = [&](Precise p) {
        Precise rest = p - widened(corners[0]);
        for (const Precise direction : directions) rest = rest - direction * dot(rest, direction);
        return rest;
    };
    while (corners.size() < 4) {
        const Vector3 next =
            points[best_point(points, [&](Precise p) { return dot(remainder(p), remainder(p)); })];
        const Precise rest = remainder(widened(next));
        if (magnitude(rest) <= (directions.empty() ? 0 : flat_within(corners[0], corners[1]))) break;
        corners.push_back(next);
        directions.push_back(unit(rest));
    }
    return corners;
}

std::span<const Vector3> points_of(const std::string& function, const Mesh& mesh) {
    if (mesh.empty()) throw InvalidValueError(function + ": the mesh is empty");
    const auto [low, high] = mesh.bounds();
    check_range(function + ": each coordinate", core::smallest(low), -1e9, 1e9);
    check_range(function + ": each coordinate", core::largest(high), -1e9, 1e9);
    return mesh.vertices();
}

void require_volume(const std::string& function, const Mesh& mesh) {
    const std::size_t corners = spanning_corners(points_of(function, mesh)).size();
    if (corners < 4) {
        constexpr const char* places[] = {"at one point", "on one line", "in one plane"};
        throw InvalidValueError(function + ": the mesh is flat, with every vertex " + places[corners - 1]);
    }
    check_size(function + ": the mesh's size", core::lesser(core::largest(mesh.bounds().size()), 1));
}

Mesh wrapped(std::span<const Vector3> points) { return mesh_of_used(points, wrap_points(points)); }

Mesh hull_of(std::span<const Vector3> points, int max_vertices) {
    std::vector<Vector3> corners = spanning_corners(points);
    if (corners.size() < 4) return {};
    const auto limit = static_cast<std::size_t>(max_vertices);
    if (limit == 0 || points.size() <= limit) return wrapped(points);
    return grow_hull(points, std::move(corners), limit);
}

Mesh convex_hull(const Mesh& mesh, int max_vertices) {
    if (max_vertices != 0) check_range("convex_hull: max_vertices, unless it is 0,", max_vertices, 4, 1024);
    require_volume("convex_hull", mesh);
    return hull_of(mesh.vertices(), max_vertices);
}

}  // namespace sabot::meshgen
