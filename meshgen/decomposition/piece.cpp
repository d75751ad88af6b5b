#include "decomposition/piece.h"

namespace sabot::meshgen {
namespace {

constexpr double piece_slack = 3e-4;

void end_polygon(Chunk& chunk) { chunk.ends.push_back(static_cast<std::uint32_t>(chunk.corners.size())); }

void add_polygon(Chunk& chunk, std::span<const Precise> polygon) {
    chunk.corners.insert(chunk.corners.end(), polygon.begin(), polygon.end());
    end_polygon(chunk);
}

/// Cuts a chunk in two.
class ChunkCutter {
public:
    ChunkCutter(const Solid& solid, const HalfSpace& plane)
        : solid_(solid), plane_(plane), thickness_(plane_thickness(solid)) {}

    std::array<Chunk, 2> cut(const Chunk& chunk, const PreciseBounds& bounds) && {
        chunk.for_each_polygon([&](std::span<const Precise> polygon) { share_out(polygon); });
        for (const int side : {0, 1}) {
            if (halves_[side].ends.empty()) continue;
            halves_[side].walls = chunk.walls;
            halves_[side].walls.push_back(side == 0 ? plane_ : plane_.opposite());
            for (std::size_t wall = 0; wall < chunk.walls.size(); ++wall)
                add_edge(halves_[side], wall, bounds);
        }
        return std::move(halves_);
    }

private:
    double height_of(Precise point) const {
        const double height = plane_.height(point);
        return std::abs(height) <= thickness_ ? 0 : height;
    }

    void share_out(std::span<const Precise> polygon) {
        bool is_behind = false;
        bool is_before = false;
        for (const Precise corner : polygon) {
            const double height = height_of(corner);
            is_behind |= height < 0;
            is_before |= height > 0;
        }
        if (is_behind && is_before) {
            split(polygon);
        } else if (is_behind || is_before) {
            add_polygon(halves_[is_before], polygon);
        } else if (polygon.size() > 2) {
            const Precise inner = (polygon[0] + polygon[1] + polygon[2]) * (1.0 / 3);
            add_polygon(halves_[solid_.contains(inner + plane_.normal * solid_.nudge())], polygon);
        }
    }

    void split(std::span<const Precise> polygon) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const double here = height_of(polygon[i]);
            if (here <= 0) halves_[0].corners.push_back(polygon[i]);
            if (here >= 0) halves_[1].corners.push_back(polygon[i]);
            if (polygon.size() == 2 && i == 1) break;
            const Precise next = polygon[(i + 1) % polygon.size()];
            if (const double there = height_of(next); here * there < 0) {
                const Precise crossing = polygon[i] + (next - polygon[i]) * (here / (here - there));
                for (Chunk& half : halves_) half.corners.push_back(crossing);
            }
        }
        for (Chunk& half : halves_) end_polygon(half);
    }

    /// Adds the stretches within the solid of the edge between the newest wall and an older one.
    void add_edge(Chunk& half, std::size_t wall, const PreciseBounds& bounds) const {
        const HalfSpace newest = half.walls.back();
        const HalfSpace older = half.walls[wall];
        const Precise across = cross(newest.normal, older.normal);
        if (dot(across, across) < 1e-12) return;
        const Precise along = unit(across);
        const Precise center = bounds.center();
        const Precise origin = center + cross(along, older.normal * newest.height(center) -
                                                         newest.normal * older.height(center)) *
                                            (1 / magnitude(across));

        double last = magnitude(bounds.high - center);
        double first = -last;
        for (std::size_t i = 0; i + 1 < half.walls.size(); ++i) {
            if (i == wall) continue;
            const double height = half.walls[i].height(origin);
            const double slope = dot(half.walls[i].normal, along);
            if (slope > 1e-9)
                last = std::min(last, -height / slope);
            else if (slope < -1e-9)
                first = std::max(first, -height / slope);
            else if (height > thickness_)
                return;
        }
        if (last - first <= thickness_) return;

        // The edge may run along the surface, so what counts is the line beside it, within the chunk.
        const Precise inward = unit(newest.normal + older.normal) * -solid_.nudge();
        const Precise from = origin + along * first;
        const Precise way = along * (last - first);
        for (const auto& [start, end] : solid_.stretches_within(from + inward, from + way + inward))
            add_polygon(half, std::array{from + way * start, from + way * end});
    }

    const Solid& solid_;
    HalfSpace plane_;
    double thickness_;
    std::array<Chunk, 2> halves_;
};

template <class Item>
std::vector<Item> both(std::vector<Item> a, const std::vector<Item>& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

}  // namespace

std::vector<Precise> Piece::corners() const {
    std::vector<Precise> all;
    for (const Chunk& chunk : chunks) all = both(std::move(all), chunk.corners);
    return all;
}

Piece whole_piece(const Solid& solid) {
    Piece piece;
    Chunk& chunk = piece.chunks.emplace_back();
    for (const Facet& facet : solid.surface().facets()) add_polygon(chunk, facet.corners);
    piece.hull = rough_hull(chunk.corners, piece_slack);
    return piece;
}

std::array<Piece, 2> cut(const Solid& solid, const Piece& piece, const HalfSpace& plane) {
    std::array<Piece, 2> halves;
    for (const Chunk& chunk : piece.chunks) {
        std::array<Chunk, 2> chunks = ChunkCutter(solid, plane).cut(chunk, piece.hull.bounds);
        for (const int side : {0, 1}) {
            if (!chunks[side].ends.empty()) halves[side].chunks.push_back(std::move(chunks[side]));
        }
    }
    for (const Probe& probe : piece.probes)
        halves[plane.height(probe.root(solid)) >= 0].probes.push_back(probe);
    for (Piece& half : halves) half.hull = rough_hull(half.corners(), piece_slack);
    return halves;
}

RoughHull joint_hull(const Piece& a, const Piece& b) {
    return rough_hull(both(a.hull.vertices, b.hull.vertices), piece_slack);
}

Piece joined(const Piece& a, const Piece& b) {
    return {both(a.chunks, b.chunks), both(a.probes, b.probes), joint_hull(a, b)};
}

}  // namespace sabot::meshgen
