#include <algorithm>
#include <bit>

#include "core/geometry.h"
#include "core/hash.h"
#include "lanes/quad.h"
#include "shapes/grid_strips.h"
#include "shapes/grid_tiles.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter {
namespace {

Bounds bounds_of_field(const HeightField& field) {
    const auto [lowest, highest] = std::ranges::minmax(field.heights());
    return {{0, lowest, 0},
            {static_cast<float>(field.columns() - 1), highest, static_cast<float>(field.rows() - 1)}};
}

std::uint64_t fingerprint_of(const HeightField& field) {
    core::Hash hash;
    hash.add(static_cast<std::uint32_t>(field.columns()));
    for (const float height : field.heights()) hash.add(height);
    for (const std::uint32_t hole : field.holes()) hash.add(hole);
    return hash.value();
}

/// A height field's triangles, worked out on demand: it costs no more memory than its heights.
///
/// A cell's first triangle has the corners (0, 0), (0, 1), (1, 1) in X and Z; its second (0, 0), (1, 1), (1,
/// 0).
class GridMesh final : public TriangleMesh {
public:
    explicit GridMesh(HeightField field)
        : TriangleMesh(bounds_of_field(field), fingerprint_of(field)),
          field_(std::move(field)),
          heights_(field_.heights()),
          holes_(field_.holes()),
          width_(field_.columns() - 1),
          depth_(field_.rows() - 1) {}

    Source source() const override { return field_; }

    std::array<Vector3, 3> corners(std::uint32_t triangle) const override {
        return triangle % 2 == 0 ? first_half(cell_of(triangle)) : second_half(cell_of(triangle));
    }

    Edge twin(Edge edge) const override {
        struct Across {
            int x, z, edge;
        };
        static constexpr Across across[6]{{-1, 0, 4}, {0, 1, 5}, {0, 0, 3}, {0, 0, 2}, {1, 0, 0}, {0, -1, 1}};
        const Across& step = across[edge % 6];
        const Cell cell = cell_of(edge / 3);
        const Cell other{cell.x + step.x, cell.z + step.z};
        return exists(other) ? 6 * index_of(other) + step.edge : no_edge;
    }

    bool is_smooth(std::uint32_t triangle, Vector3 factors) const override {
        const auto [x, z] = cell_of(triangle);
        if (triangle % 2 == 0) {
            return exists({x - 1, z}) && exists({x, z + 1}) &&
                   is_smooth_between(first_half({x, z}),
                                     {sample(x - 1, z), sample(x + 1, z + 2), sample(x + 1, z)}, factors);
        }
        return exists({x + 1, z}) && exists({x, z - 1}) &&
               is_smooth_between(second_half({x, z}),
                                 {sample(x, z + 1), sample(x + 2, z + 1), sample(x, z - 1)}, factors);
    }

    void for_triangles_in(const Bounds& region, core::FunctionRef<void(std::uint32_t)> visit) const override {
        if (!core::overlap(region, bounds())) return;
        const Cell first = cell_at(region.min);
        const Cell last = cell_at(region.max);
        for (int z = first.z; z <= last.z; ++z) {
            for (int x = first.x; x <= last.x; ++x) {
                if (!reaches({x, z}, region.min.y, region.max.y)) continue;
                visit(2 * index_of({x, z}));
                visit(2 * index_of({x, z}) + 1);
            }
        }
    }

    void for_triangles_along(const BoxCast& cast, AlongVisitor visit) const override {
        runs_along_x(cast) ? visit_swept<0, 2>(cast, visit) : visit_swept<2, 0>(cast, visit);
    }

    void for_triangles_pierced(const SightLine& line, AlongVisitor visit) const override {
        const Vector3 reach = reach_of(line.cast);
        if (std::min(width_, depth_) < Tile::side || core::greater(reach.x, reach.z) > thickest_tiled_ray)
            return for_triangles_along(line.cast, visit);

        Tile tested{-Tile::side, -Tile::side};
        cross_tiles(line.cast, reach, bounds(), [&](Tile tile, float bottom, float top, float end) {
            const TileHeights rows = heights_of(tile);
            if (!reaches_between(rows, bottom, top)) return end;
            for (unsigned halves = halves_pierced(line, tile, rows); halves != 0; halves &= halves - 1) {
                const int bit = std::countr_zero(halves);
                const int half = bit >> 2 & 1;
                const int x = tile.x + (bit & 3);
                const int z = tile.z + (bit >> 3);
                if (tested.has(x, z) || is_hole({x, z})) continue;
                const Corners corners{sample(x, z), sample(x + half, z + 1), sample(x + 1, z + 1 - half)};
                end = core::lesser(end, visit(2 * index_of({x, z}) + half, corners));
            }
            tested = tile;
            return end;
        });
    }

    void for_triangles_touching(const RoundedBox& region, Visitor visit) const override {
        offer_triangles(region, [&](std::uint32_t triangle, const Corners& corners) {
            visit(triangle, corners);
            return false;
        });
    }

    bool any_triangle_in(const RoundedBox& region, Predicate accepts) const override {
        return offer_triangles(region, accepts);
    }

private:
    struct Cell {
        int x, z;
    };
    /// A part of a cast, and half the size of its box.
    struct Stretch {
        Vector3 from, to, reach;
    };

    template <class Accepts>
    bool offer_triangles(const RoundedBox& region, const Accepts& accepts) const {
        const Bounds around = core::bounds_around(region.center, region.extents);
        if (!core::overlap(around, bounds())) return false;
        const Cell first = cell_at(around.min);
        const Cell last = cell_at(around.max);
        const auto offer = [&](Cell cell) {
            return reaches(cell, around.min.y, around.max.y) &&
                   (accepts(2 * index_of(cell), first_half(cell)) ||
                    accepts(2 * index_of(cell) + 1, second_half(cell)));
        };
        for (int z = first.z; z <= last.z; ++z) {
            for (int x = first.x; x <= last.x; x += 4) {
                unsigned cells = (1U << std::min(last.x + 1 - x, 4)) - 1;
                if (cells > 3 && x + 4 <= width_) cells &= four_touching(region, {x, z});
                for (; cells != 0; cells &= cells - 1) {
                    if (offer({x + std::countr_zero(cells), z})) return true;
                }
            }
        }
        return false;
    }

    /// A bit for each of four cells in a row whose samples are not all clear of the region on one side.
    HWY_INLINE unsigned four_touching(const RoundedBox& region, Cell first) const {
        using namespace quads;
        const float* near = &heights_[first.z * (width_ + 1) + first.x];
        const auto heights = [&](int offset) { return hn::LoadU(tag, near + offset) - all(region.center.y); };
        const Quad samples[]{heights(0), heights(1), heights(width_ + 1), heights(width_ + 2)};
        const Quad x = hn::Iota(tag, static_cast<float>(first.x)) - all(region.center.x);
        const float z = static_cast<float>(first.z) - region.center.z;
        const core::Matrix3& to_own = region.to_own;
        Quad squared_gap = all(0);
        for (int axis = 0; axis < 3; ++axis) {
            const auto along = [&](int corner) {
                const float step = (corner & 1 ? to_own.x[axis] : 0) + (corner & 2 ? to_own.z[axis] : 0);
                return samples[corner] * all(to_own.y[axis]) + all(step);
            };
            const Quad base = x * all(to_own.x[axis]) + all(z * to_own.z[axis]);
            const Quad low = base + hn::Min(hn::Min(along(0), along(1)), hn::Min(along(2), along(3)));
            const Quad high = base + hn::Max(hn::Max(along(0), along(1)), hn::Max(along(2), along(3)));
            const Quad gap = hn::Max(hn::Max(low, hn::Neg(high)) - all(region.half[axis]), all(0));
            squared_gap = squared_gap + gap * gap;
        }
        return bits_of(squared_gap <= all(core::square(region.radius)));
    }

    template <int Major>
    static Cell cell_in(const Strip& strip, int place) {
        return Major == 0 ? Cell{strip.index, place} : Cell{place, strip.index};
    }

    template <int Major, int Minor>
    void visit_swept(const BoxCast& cast, AlongVisitor visit) const {
        cross_strips<Major, Minor>(cast, bounds(), [&](const Strip& strip, float end) {
            const Stretch stretch{cast.origin + cast.direction * strip.entry,
                                  cast.origin + cast.direction * strip.exit, reach_of(cast)};
            for (int place = strip.first; place <= strip.last; ++place) {
                const Cell cell = cell_in<Major>(strip, place);
                const unsigned halves = halves_met(cell, stretch);
                if (halves == 0 || !exists(cell)) continue;
                if ((halves & 1) != 0) end = core::lesser(end, visit(2 * index_of(cell), first_half(cell)));
                if ((halves & 2) != 0)
                    end = core::lesser(end, visit(2 * index_of(cell) + 1, second_half(cell)));
            }
            return end;
        });
    }

    TileHeights heights_of(Tile tile) const {
        const auto row = [&](int z) {
            return quads::hn::LoadU(quads::tag, &heights_[z * (width_ + 1) + tile.x]);
        };
        return {row(tile.z), row(tile.z + 1), row(tile.z + 2), row(tile.z + 3)};
    }

    /// A bit for each of the cell's triangles whose plane the box meets, unless it stays above or below the
    /// cell.
    HWY_INLINE unsigned halves_met(Cell cell, const Stretch& stretch) const {
        using namespace quads;
        const float* near = &heights_[cell.z * (width_ + 1) + cell.x];
        const float* far = near + width_ + 1;
        const auto lanes = [](float a, float b, float c, float d) {
            return hn::Dup128VecFromValues(tag, a, b, c, d);
        };
        // The lanes are the two triangles' planes, and level ones through the lowest and the highest sample.
        const Quad slope_x = lanes(far[1] - far[0], near[1] - near[0], 0, 0);
        const Quad slope_z = lanes(far[0] - near[0], far[1] - near[1], 0, 0);
        const float lowest = core::lesser(core::lesser(near[0], near[1]), core::lesser(far[0], far[1]));
        const float highest = core::greater(core::greater(near[0], near[1]), core::greater(far[0], far[1]));
        const auto height_of = [&](Vector3 point) {
            return all(point.y) - lanes(near[0], near[0], lowest, highest) -
                   slope_x * all(point.x - static_cast<float>(cell.x)) -
                   slope_z * all(point.z - static_cast<float>(cell.z));
        };
        const Quad reach = all(stretch.reach.y) + hn::Abs(slope_x) * all(stretch.reach.x) +
                           hn::Abs(slope_z) * all(stretch.reach.z);
        const Quad from = height_of(stretch.from);
        const Quad to = height_of(stretch.to);
        const unsigned above = bits_of(hn::Min(from, to) > reach);
        const unsigned below = bits_of(hn::Max(from, to) < hn::Neg(reach));
        return ((above & 8) | (below & 4)) != 0 ? 0 : ~(above | below) & 3;
    }

    Corners first_half(Cell cell) const {
        return {sample(cell.x, cell.z), sample(cell.x, cell.z + 1), sample(cell.x + 1, cell.z + 1)};
    }
    Corners second_half(Cell cell) const {
        return {sample(cell.x, cell.z), sample(cell.x + 1, cell.z + 1), sample(cell.x + 1, cell.z)};
    }

    std::uint32_t index_of(Cell cell) const { return cell.z * width_ + cell.x; }
    Cell cell_of(std::uint32_t triangle) const {
        const auto index = static_cast<int>(triangle / 2);
        return {index % width_, index / width_};
    }
    /// The nearest, for a point beyond the rim.
    Cell cell_at(Vector3 point) const {
        const Vector3 inside = core::clamped(point, {}, bounds().max - core::splat(1));
        return {static_cast<int>(inside.x), static_cast<int>(inside.z)};
    }
    bool exists(Cell cell) const {
        return cell.x >= 0 && cell.z >= 0 && cell.x < width_ && cell.z < depth_ && !is_hole(cell);
    }
    bool is_hole(Cell cell) const { return !holes_.empty() && holes_[index_of(cell)] != 0; }
    /// Whether the cell exists and has a part between two heights.
    bool reaches(Cell cell, float bottom, float top) const {
        using namespace core;
        const float* near = &heights_[cell.z * (width_ + 1) + cell.x];
        const float* far = near + width_ + 1;
        const float lowest = lesser(lesser(near[0], near[1]), lesser(far[0], far[1]));
        const float highest = greater(greater(near[0], near[1]), greater(far[0], far[1]));
        return greater(lowest, bottom) <= lesser(highest, top) && exists(cell);
    }
    float height(int x, int z) const { return heights_[z * (width_ + 1) + x]; }
    Vector3 sample(int x, int z) const {
        return {static_cast<float>(x), height(x, z), static_cast<float>(z)};
    }

    HeightField field_;
    std::span<const float> heights_;
    std::span<const std::uint8_t> holes_;
    /// In cells.
    int width_;
    int depth_;
};

}  // namespace

std::shared_ptr<const TriangleMesh> make_grid_mesh(HeightField field) {
    return std::make_shared<GridMesh>(std::move(field));
}

}  // namespace sabot::adapter
