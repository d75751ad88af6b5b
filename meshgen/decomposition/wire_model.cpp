#include "decomposition/wire_model.h"

#include <unordered_map>

namespace sabot::meshgen {
namespace {

constexpr double wire_slack = 2e-3;

/// That of a grid in which the piece's surface meets about `detail` cells, unless it has fewer polygons.
double grid_spacing(const Solid& solid, const Piece& piece, int detail) {
    double area = 0;
    int polygons = 0;
    for (const Chunk& chunk : piece.chunks) {
        chunk.for_each_polygon([&](std::span<const Precise> polygon) {
            ++polygons;
            for (std::size_t i = 2; i < polygon.size(); ++i)
                area += magnitude(cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0])) / 2;
        });
    }
    return std::max(polygons > 2 * detail ? std::sqrt(area / detail) : 0, plane_thickness(solid));
}

}  // namespace

WireModel::WireModel(const Solid& solid, const Piece& piece, int detail)
    : thickness_(plane_thickness(solid)) {
    const double spacing = grid_spacing(solid, piece, detail);
    std::unordered_map<std::uint64_t, std::uint32_t> point_in_cell;
    const auto index_of = [&](Precise point) {
        const Precise place = (point - piece.hull.bounds.low) * (1 / spacing);
        std::uint64_t cell = 0;
        for (int axis = 0; axis < 3; ++axis)
            cell = cell << 21 | static_cast<std::uint64_t>(std::max(place[axis], 0.0));
        const auto [entry, is_new] =
            point_in_cell.try_emplace(cell, static_cast<std::uint32_t>(points_.size()));
        if (is_new) points_.push_back(point);
        return entry->second;
    };
    // The hull's own vertices come first, to stand for their cells.
    for (const Precise vertex : piece.hull.vertices) index_of(vertex);
    for (const Chunk& chunk : piece.chunks) {
        chunk.for_each_polygon([&](std::span<const Precise> polygon) {
            std::uint32_t previous = index_of(polygon.back());
            for (const Precise corner : polygon) {
                const std::uint32_t next = index_of(corner);
                if (next != previous) wires_.push_back({std::min(previous, next), std::max(previous, next)});
                previous = next;
            }
        });
    }
    std::ranges::sort(wires_);
    wires_.erase(std::unique(wires_.begin(), wires_.end()), wires_.end());
    volume_ = rough_hull_volume(points_, wire_slack);
}

double WireModel::volume_saved(const HalfSpace& plane) {
    heights_.clear();
    for (std::vector<Precise>& side : sides_) side.clear();
    for (const Precise point : points_) {
        const double height = plane.height(point);
        heights_.push_back(std::abs(height) <= thickness_ ? 0 : height);
        if (heights_.back() != 0) sides_[height > 0].push_back(point);
    }
    for (const auto& [a, b] : wires_) {
        const double from = heights_[a];
        const double to = heights_[b];
        if (from * to > 0 || from == to) continue;
        const Precise crossing = points_[a] + (points_[b] - points_[a]) * (from / (from - to));
        if (from < 0 || to < 0) sides_[0].push_back(crossing);
        if (from > 0 || to > 0) sides_[1].push_back(crossing);
    }
    return volume_ - rough_hull_volume(sides_[0], wire_slack) - rough_hull_volume(sides_[1], wire_slack);
}

}  // namespace sabot::meshgen
