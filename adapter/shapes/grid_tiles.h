#pragma once

#include <algorithm>

#include "lanes/quad.h"
#include "shapes/sight_line.h"

// A ray crosses a grid of unit cells a tile at a time. Each tile has its corner where the ray then is, and
// all its triangles are tested side by side, so most rays need one or two and hardly a branch.

namespace sabot::adapter {

/// Three cells by three, from the one with the least X and Z.
struct Tile {
    static constexpr int side = 3;

    int x, z;

    bool has(int cell_x, int cell_z) const {
        return cell_x >= x && cell_x < x + side && cell_z >= z && cell_z < z + side;
    }
};

/// A row of samples for each Z.
using TileHeights = std::array<quads::Quad, Tile::side + 1>;

/// A ray that is any thicker, in cells, might not get on from one tile to the next.
constexpr float thickest_tiled_ray = 0.25F;

/// `visit(tile, bottom, top, distance)` is told the heights between which the ray is over the tile, and
/// returns the distance that still matters. Tiles overlap. The grid must hold one, and starts at zero in X
/// and Z.
template <class Visit>
HWY_INLINE void cross_tiles(const BoxCast& ray, Vector3 thickness, const Bounds& grid, const Visit& visit) {
    using namespace quads;
    const auto in_lanes = [](Vector3 v) { return hn::Dup128VecFromValues(tag, v.x, v.y, v.z, v.z); };
    const Quad reach = in_lanes(thickness);
    const Quad direction = in_lanes(ray.direction);
    const Quad size = in_lanes(grid.max) - in_lanes(grid.min);
    // Each axis is measured from the side by which the ray enters.
    const QuadMask falls = direction < all(0);
    const Quad origin = hn::IfThenElse(falls, in_lanes(grid.max) - in_lanes(ray.origin),
                                       in_lanes(ray.origin) - in_lanes(grid.min));
    const Quad speed = hn::Abs(direction);
    const Quad pace = all(1) / hn::Max(speed, all(1e-30F));
    const Quad front = origin + reach;
    const Quad back = origin - reach;
    float entry = core::greater(hn::ReduceMax(tag, hn::Neg(front) * pace), 0);
    float end = core::lesser(hn::ReduceMin(tag, (size - back) * pace), ray.distance);
    if (!(entry <= end)) return;

    const hn::RebindToSigned<decltype(tag)> whole;
    const Quad last = (size - all(Tile::side)) * in_lanes({1, 0, 1});
    while (true) {
        const Quad corner =
            hn::ConvertTo(tag, hn::ConvertInRangeTo(whole, clamped(back + speed * all(entry), all(0), last)));
        const float exit = hn::ReduceMin(
            tag,
            hn::IfThenElse(corner < last, (corner + all(Tile::side) - front) * pace, all(core::infinity)));
        const auto place = hn::ConvertInRangeTo(whole, hn::IfThenElse(falls, last - corner, corner));
        const float from = ray.origin.y + ray.direction.y * entry;
        const float to = ray.origin.y + ray.direction.y * core::lesser(exit, end);
        end = visit(Tile{hn::GetLane(place), hn::GetLane(hn::Broadcast<2>(place))},
                    core::lesser(from, to) - thickness.y, core::greater(from, to) + thickness.y, end);
        if (!(exit < end)) return;
        entry = exit;
    }
}

HWY_INLINE bool reaches_between(const TileHeights& rows, float bottom, float top) {
    using namespace quads;
    const Quad lowest = hn::Min(hn::Min(rows[0], rows[1]), hn::Min(rows[2], rows[3]));
    const Quad highest = hn::Max(hn::Max(rows[0], rows[1]), hn::Max(rows[2], rows[3]));
    return std::min(bits_of(lowest <= all(top)), bits_of(highest >= all(bottom))) != 0;
}

/// A byte for each row of cells, with a bit for each first triangle that the line pierces, and from the fifth
/// bit on, for each second.
HWY_INLINE unsigned halves_pierced(const SightLine& line, Tile tile, const TileHeights& rows) {
    using namespace quads;
    struct Projected {
        Quad up, right;
    };
    const Quad x = hn::Iota(tag, 0) + all(static_cast<float>(tile.x)) - all(line.cast.origin.x);
    const Quad z = hn::Iota(tag, 0) + all(static_cast<float>(tile.z)) - all(line.cast.origin.z);
    const Projected across{x * all(line.up.x), x * all(line.right.x)};
    Projected along{z * all(line.up.z), z * all(line.right.z)};
    const auto next = [](const Projected& row) {
        return Projected{hn::Shuffle0321(row.up), hn::Shuffle0321(row.right)};
    };
    const auto project_next_row = [&](Quad heights) {
        const Quad y = heights - all(line.cast.origin.y);
        const Projected row{across.up + y * all(line.up.y) + hn::Broadcast<0>(along.up),
                            across.right + y * all(line.right.y) + hn::Broadcast<0>(along.right)};
        along = next(along);
        return row;
    };
    const auto span = [](const Projected& a, const Projected& b) { return a.up * b.right - b.up * a.right; };
    const auto have_one_sign = [](const Quad3& weights) {
        return bits_of(hn::Or(smallest(weights) >= all(0), largest(weights) <= all(0)));
    };

    unsigned halves = 0;
    Projected near = project_next_row(rows[0]);
    for (int row = 0; row < Tile::side; ++row) {
        const Projected far = project_next_row(rows[row + 1]);
        const Quad side = span(near, far);
        const Quad diagonal = span(next(far), near);
        halves |= (have_one_sign({side, span(far, next(far)), diagonal}) |
                   have_one_sign({hn::Shuffle0321(side), span(near, next(near)), diagonal}) << 4)
                  << 8 * row;
        near = far;
    }
    return halves & 0x777777;
}

}  // namespace sabot::adapter
