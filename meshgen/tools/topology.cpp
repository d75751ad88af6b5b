#include "tools/topology.h"

#include <bit>
#include <numbers>
#include <utility>

#include "core/portable_math.h"
#include "meshgen/checks.h"
#include "sabot/mesh_tools.h"

namespace sabot::meshgen {
namespace {

/// Chains the points that it is given by a hash of their cell. Unlike cells may share a chain.
class PointGrid {
public:
    using Cell = std::array<double, 3>;

    explicit PointGrid(std::size_t points) : heads_(std::bit_ceil(2 * points), no_index), next_(points) {}

    void add(Cell cell, std::uint32_t point) { next_[point] = std::exchange(heads_[slot(cell)], point); }
    std::uint32_t first(Cell cell) const { return heads_[slot(cell)]; }
    std::uint32_t next(std::uint32_t point) const { return next_[point]; }

private:
    std::size_t slot(Cell cell) const {
        std::uint64_t hash = 0;
        for (const double coordinate : cell) {
            hash ^= std::bit_cast<std::uint64_t>(coordinate + 0.0);
            hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15;
        }
        return (hash >> 32) & (heads_.size() - 1);
    }

    std::vector<std::uint32_t> heads_;
    std::vector<std::uint32_t> next_;
};

}  // namespace

std::vector<std::uint32_t> first_nearby(std::span<const Vector3> points, float tolerance) {
    // Cells are twice as wide as the tolerance, so the corners of a point's reach name every cell in it.
    const auto cell_at = [&](Precise p) {
        const auto index = [&](double x) { return tolerance > 0 ? std::floor(x / (2.0 * tolerance)) : x; };
        return PointGrid::Cell{index(p.x), index(p.y), index(p.z)};
    };
    PointGrid grid(points.size());
    std::vector<std::uint32_t> firsts(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        const Precise point = widened(points[i]);
        firsts[i] = i;
        for (int corner = 0; corner < (tolerance > 0 ? 8 : 1); ++corner) {
            const Precise reach =
                Precise{corner & 1 ? 1. : -1., corner & 2 ? 1. : -1., corner & 4 ? 1. : -1.} * tolerance;
            for (std::uint32_t j = grid.first(cell_at(point + reach)); j != no_index; j = grid.next(j)) {
                if (j < firsts[i] && magnitude(widened(points[j]) - point) <= tolerance) firsts[i] = j;
            }
        }
        if (firsts[i] == i) grid.add(cell_at(point), i);
    }
    return firsts;
}

std::vector<HalfEdge> half_edges(const Mesh& mesh) {
    const std::vector<std::uint32_t> firsts = first_nearby(mesh.vertices());
    std::vector<HalfEdge> all;
    all.reserve(3 * mesh.triangles().size());
    std::uint32_t corner = 0;
    for (const auto& [a, b, c] : mesh.triangles()) {
        const Triangle at{firsts[a], firsts[b], firsts[c]};
        for (std::uint32_t i = 0; i < 3 && !is_collapsed(at); ++i) {
            const std::uint32_t j = (i + 1) % 3;
            const auto [low, high] = at[i] < at[j] ? std::pair(i, j) : std::pair(j, i);
            all.push_back({std::uint64_t{at[low]} << 32 | at[high], corner + low, corner + high});
        }
        corner += 3;
    }
    std::ranges::sort(all, {}, [](const HalfEdge& half) { return std::pair(half.ends, half.low_corner); });
    return all;
}

std::vector<Precise> face_normals(const Mesh& mesh) {
    const auto vertices = mesh.vertices();
    std::vector<Precise> normals;
    normals.reserve(mesh.triangles().size());
    for (const Triangle& triangle : mesh.triangles()) normals.push_back(unit(twice_area(vertices, triangle)));
    return normals;
}

float angle_between(Precise a, Precise b) {
    return portable::atan2(magnitude(cross(a, b)), dot(a, b)) * (180 / std::numbers::pi_v<float>);
}

Watertightness watertightness(const Mesh& mesh) {
    Watertightness report;
    const std::vector<Precise> normals = face_normals(mesh);
    DisjointSets shells(normals.size());
    std::vector<bool> has_edges(normals.size());
    for_each_edge(mesh, [&](std::span<const HalfEdge> sides) {
        report.open_edges += sides.size() == 1;
        report.flipped_edges += sides.size() == 2 && sides[0].rises() == sides[1].rises();
        report.non_manifold_edges += sides.size() > 2;
        for (const HalfEdge& side : sides) {
            shells.join(side.triangle(), sides[0].triangle());
            has_edges[side.triangle()] = true;
        }
    });
    for (std::uint32_t i = 0; i < normals.size(); ++i) {
        report.degenerate_triangles += magnitude(normals[i]) == 0;
        report.shells += has_edges[i] && shells.root(i) == i;
    }
    report.watertight =
        report.shells > 0 && report.open_edges + report.flipped_edges + report.non_manifold_edges == 0;
    report.inside_out = report.watertight && volume(mesh) < 0;
    return report;
}

std::vector<Line> edges(const Mesh& mesh, float min_angle) {
    check_range("edges: min_angle", min_angle, 0, 180);
    const std::vector<Precise> normals = face_normals(mesh);
    std::vector<Line> lines;
    for_each_edge(mesh, [&](std::span<const HalfEdge> sides) {
        const auto normal = [&](int side) { return normals[sides[side].triangle()]; };
        if (sides.size() == 2 && angle_between(normal(0), normal(1)) < min_angle) return;
        lines.push_back({mesh.vertices()[sides[0].ends >> 32], mesh.vertices()[sides[0].ends & no_index]});
    });
    return lines;
}

}  // namespace sabot::meshgen
