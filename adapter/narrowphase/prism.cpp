#include "narrowphase/prism.h"

#include <bit>

#include "lanes/quad.h"

// The overlap of two convex polygons has as corners the ends of one's edges, cut by the other, and the
// other's corners that lie inside. Unlike cutting by one wall after another, that takes no branches: four
// edges go side by side.

namespace sabot::adapter {
namespace quads {
namespace {

/// The last corner of a Polygon is never the last of its storage, so a fourth float can be read after each.
HWY_INLINE Quad3 four_corners(const Polygon& polygon, int first) {
    const auto corner = [&](int i) {
        return hn::LoadU(tag, &polygon[first + i < polygon.size() ? first + i : 0].x);
    };
    return transposed(corner(0), corner(1), corner(2), corner(3));
}

HWY_INLINE Quad height_over(const Plane& plane, const Quad3& points) {
    return dot(points, all(plane.normal)) - all(plane.offset);
}

HWY_INLINE void add_near(const Prism& prism, const Quad3& cores, unsigned lanes, float radius, float margin,
                         PointList& points) {
    const Quad separation = height_over(prism.floor, cores) - all(radius);
    lanes &= bits_of(separation <= all(margin));
    if (lanes == 0) return;
    const Quad3 middle = cores - all(prism.up) * (all(radius) + separation * all(0.5F));
    alignas(16) std::array<float, 16> rows;
    hn::StoreInterleaved4(middle.x, middle.y, middle.z, separation, tag, rows.data());
    for (; lanes != 0; lanes &= lanes - 1) {
        const float* row = &rows[4 * static_cast<std::size_t>(std::countr_zero(lanes))];
        points.add({{row[0], row[1], row[2]}, row[3]});
    }
}

/// Returns a bit for each of the prism's corners in `candidates` that is outside one of these edges.
HWY_INLINE unsigned corners_outside(const Prism& prism, unsigned candidates, const Quad3& from,
                                    const Quad3& outward, unsigned in_use) {
    unsigned outside = 0;
    for (; candidates != 0; candidates &= candidates - 1) {
        const int i = std::countr_zero(candidates);
        outside |= unsigned{(bits_of(dot(all(prism.corners[i]) - from, outward) >= all(0)) & in_use) != 0}
                   << i;
    }
    return outside;
}

}  // namespace
}  // namespace quads

void Prism::clip(const Feature& feature, float margin, PointList& points) const {
    using namespace quads;
    const Polygon& polygon = feature.corners;
    const bool is_closed = polygon.size() > 2;
    const int edge_count = is_closed ? polygon.size() : 1;

    // A face that is seen edge on has nothing inside.
    const float facing = is_closed ? dot(feature.normal, up) : 0;
    const Vector3 slope = feature.normal * (1 / facing);
    const auto gap_over = [&](Vector3 corner) { return dot(polygon[0] - corner, slope); };
    unsigned inside = 0;
    if (std::abs(facing) > 1e-3F) {
        for (std::size_t i = 0; i < corners.size(); ++i)
            inside |= unsigned{gap_over(corners[i]) <= margin} << i;
    }

    for (int first = 0; first < edge_count; first += 4) {
        const unsigned in_use = (1U << std::min(edge_count - first, 4)) - 1;
        const Quad3 from = four_corners(polygon, first);
        const Quad3 to = four_corners(polygon, first + 1);
        const Quad3 edge = to - from;
        Quad enter = all(0);
        Quad exit = all(1);
        QuadMask misses = enter > exit;
        for (const Plane& wall : walls) {
            const Quad start = height_over(wall, from);
            const Quad end = height_over(wall, to);
            const Quad crossing = start / (start - end);
            misses = hn::Or(misses, hn::And(start > all(0), end > all(0)));
            enter = hn::Max(hn::IfThenElseZero(start > all(0), crossing), enter);
            exit = hn::Min(hn::IfThenElse(end > all(0), crossing, exit), exit);
        }
        if (const unsigned hits = bits_of(hn::AndNot(misses, enter <= exit)) & in_use; hits != 0) {
            // An edge that stays in ends where the next one starts.
            const unsigned has_own_end = polygon.size() == 2 ? 1 : bits_of(exit < all(1));
            add_near(*this, from + edge * enter, hits, feature.radius, margin, points);
            add_near(*this, from + edge * exit, hits & has_own_end, feature.radius, margin, points);
        }
        if (inside != 0)
            inside &= ~corners_outside(*this, inside, from, cross(edge, all(up * facing)), in_use);
    }

    for (; inside != 0; inside &= inside - 1) {
        const Vector3 corner = corners[std::countr_zero(inside)];
        const float gap = gap_over(corner);
        points.add({corner + up * (gap / 2), gap});
    }
}

}  // namespace sabot::adapter
