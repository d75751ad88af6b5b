// Bowyer and Watson's method: each new point replaces the cells whose spheres hold it.
//
// Meshes are full of points that share a sphere or a plane, for which it would make cells without volume. So
// each point has a small pseudo-random weight, which breaks those ties and moves nothing (Cheng and others,
// "Sliver Exudation", 2000).

#include "soft/delaunay.h"

#include <algorithm>
#include <numeric>

#include "containers/containers.h"
#include "core/geometry.h"
#include "core/hash.h"
#include "core/precise.h"

namespace sabot::adapter {
namespace {

using CellId = std::uint32_t;

/// As a share of a point's squared spacing.
constexpr double greatest_weight = 0.05;
/// The first cell is this many times as large as the points' bounds.
constexpr double outer_scale = 200;
/// Bounds the work for one point, whatever the mesh.
constexpr std::size_t largest_cavity = 2000;

std::uint32_t scrambled(NodeId node) {
    core::Hash hash;
    for (int round = 0; round < 3; ++round) hash.add(node);
    return static_cast<std::uint32_t>(hash.value());
}

class Triangulation {
public:
    Triangulation(std::span<const Vector3> points, std::span<const float> spacings);

    void insert(NodeId point);
    std::vector<Tetrahedron> inner_cells() const;

private:
    struct Cell {
        Tetrahedron corners;
        /// Across from each corner.
        std::array<CellId, 4> neighbours{none, none, none, none};
        bool alive = true;
    };
    /// The face of a cell that is across from one of its corners.
    struct Wall {
        CellId cell;
        std::size_t corner;
    };

    /// Six times that of the cell, were this corner at the point.
    double volume_with(Wall wall, NodeId point) const;
    bool conflicts(CellId id, NodeId point) const;
    CellId locate(NodeId point) const;
    bool dig_cavity(CellId first, NodeId point);
    void fill_cavity(NodeId point);

    std::size_t point_count_;
    /// The corners of the first cell follow those that were given.
    std::vector<Precise> points_;
    std::vector<double> weights_;
    std::vector<Cell> cells_;
    std::vector<CellId> free_cells_;
    CellId newest_ = 0;

    std::vector<CellId> cavity_;
    std::vector<Wall> walls_;
    /// The new faces, by the edge that each has on the cavity's wall.
    std::vector<std::pair<NodePair, Wall>> spokes_;
};

Triangulation::Triangulation(std::span<const Vector3> points, std::span<const float> spacings)
    : point_count_(points.size()) {
    Bounds bounds = core::empty_bounds;
    for (NodeId id = 0; id < points.size(); ++id) {
        bounds = core::merged(bounds, points[id]);
        points_.push_back(widened(points[id]));
        weights_.push_back(greatest_weight * spacings[id] * spacings[id] * scrambled(id) / 0x1p32);
    }
    const double size = outer_scale * core::largest(bounds.size());
    for (const Precise way : {Precise{1, 1.1, 1.2}, {-1.3, 1, -1.1}, {1.2, -1.3, -1}, {-1, -1.2, 1.3}}) {
        points_.push_back(widened(bounds.min) + way * size);
        weights_.push_back(0);
    }
    const auto first = static_cast<NodeId>(point_count_);
    cells_.push_back({{first, first + 1, first + 2, first + 3}});
}

double Triangulation::volume_with(Wall wall, NodeId point) const {
    Tetrahedron corners = cells_[wall.cell].corners;
    corners[wall.corner] = point;
    const auto arm = [&](std::size_t corner) { return points_[corners[corner]] - points_[corners[0]]; };
    return dot(arm(1), cross(arm(2), arm(3)));
}

bool Triangulation::conflicts(CellId id, NodeId point) const {
    std::array<Precise, 4> arms;
    std::array<double, 4> lifts{};
    for (std::size_t i = 0; i < 4; ++i) {
        const NodeId corner = cells_[id].corners[i];
        arms[i] = points_[corner] - points_[point];
        lifts[i] = dot(arms[i], arms[i]) - weights_[corner] + weights_[point];
    }
    const auto& [a, b, c, d] = arms;
    const Precise ab = cross(a, b);
    const Precise cd = cross(c, d);
    return lifts[0] * dot(b, cd) - lifts[1] * dot(a, cd) + lifts[2] * dot(ab, d) - lifts[3] * dot(ab, c) > 0;
}

/// Walks toward the point, until it reaches a cell that has to go. Nothing if there is none.
CellId Triangulation::locate(NodeId point) const {
    CellId at = newest_;
    for (std::size_t steps = 0; at != none && steps < largest_cavity; ++steps) {
        if (conflicts(at, point)) return at;
        CellId next = none;
        double least = 0;
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const double volume = volume_with({at, corner}, point);
            if (!(volume < least)) continue;
            least = volume;
            next = cells_[at].neighbours[corner];
        }
        at = next;
    }
    return none;
}

/// False if the cavity cannot be filled from the point, which only rounding causes.
bool Triangulation::dig_cavity(CellId first, NodeId point) {
    cavity_.assign(1, first);
    walls_.clear();
    cells_[first].alive = false;
    for (std::size_t i = 0; i < cavity_.size(); ++i) {
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const CellId beyond = cells_[cavity_[i]].neighbours[corner];
            if (beyond != none && !cells_[beyond].alive) continue;
            if (beyond != none && conflicts(beyond, point)) {
                cells_[beyond].alive = false;
                cavity_.push_back(beyond);
            } else {
                walls_.push_back({cavity_[i], corner});
            }
        }
        if (cavity_.size() > largest_cavity) return false;
    }
    return std::ranges::all_of(walls_, [&](Wall wall) { return volume_with(wall, point) > 0; });
}

void Triangulation::fill_cavity(NodeId point) {
    spokes_.clear();
    for (const Wall wall : walls_) {
        const CellId old = wall.cell;
        const std::size_t apex = wall.corner;
        Cell cell{cells_[old].corners};
        cell.corners[apex] = point;
        const CellId beyond = cell.neighbours[apex] = cells_[old].neighbours[apex];
        if (free_cells_.empty()) {
            newest_ = static_cast<CellId>(cells_.size());
            cells_.push_back(cell);
        } else {
            newest_ = free_cells_.back();
            free_cells_.pop_back();
            cells_[newest_] = cell;
        }
        if (beyond != none) std::ranges::replace(cells_[beyond].neighbours, old, newest_);
        for (std::size_t turn = 0; turn < 3; ++turn) {
            const auto on_wall = [&](std::size_t step) { return (apex + 1 + (turn + step) % 3) % 4; };
            const auto [low, high] = std::minmax(cell.corners[on_wall(1)], cell.corners[on_wall(2)]);
            spokes_.push_back({{low, high}, {newest_, on_wall(0)}});
        }
    }
    std::ranges::stable_sort(spokes_, {}, [](const auto& spoke) { return spoke.first; });
    for (std::size_t i = 0; i + 1 < spokes_.size(); i += 2) {
        const Wall one = spokes_[i].second;
        const Wall other = spokes_[i + 1].second;
        cells_[one.cell].neighbours[one.corner] = other.cell;
        cells_[other.cell].neighbours[other.corner] = one.cell;
    }
    free_cells_.insert(free_cells_.end(), cavity_.begin(), cavity_.end());
}

void Triangulation::insert(NodeId point) {
    const CellId first = locate(point);
    if (first == none) return;
    if (dig_cavity(first, point)) return fill_cavity(point);
    for (const CellId id : cavity_) cells_[id].alive = true;
}

std::vector<Tetrahedron> Triangulation::inner_cells() const {
    std::vector<Tetrahedron> inner;
    for (const Cell& cell : cells_) {
        if (cell.alive && std::ranges::max(cell.corners) < point_count_) inner.push_back(cell.corners);
    }
    return inner;
}

}  // namespace

std::vector<Tetrahedron> delaunay_tetrahedra(std::span<const Vector3> points,
                                             std::span<const float> spacings) {
    // In the order of a mesh, each point of a ring would replace the cells of all before it.
    std::vector<NodeId> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [](NodeId id) { return std::pair(scrambled(~id), id); });

    Triangulation triangulation(points, spacings);
    for (const NodeId id : order) triangulation.insert(id);
    return triangulation.inner_cells();
}

}  // namespace sabot::adapter
