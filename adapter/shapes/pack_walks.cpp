// Compiles the walks of a PackTree once per instruction set. Each gives the same triangles in the same order.

#include <algorithm>
#include <utility>

#include "shapes/pack_tree.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "shapes/pack_walks.cpp"
#include <hwy/foreach_target.h>

#include "broadphase/wide_walks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::HWY_NAMESPACE {
namespace {

/// A set of a pack's triangles has a bit for each first half, and then one for each second.
HWY_INLINE unsigned halves(Mask first, Mask second) {
    return bits_of(first) | bits_of(second) << block_width;
}

/// Offers a set of triangles, with their corners in the mesh's order, until one is accepted.
template <class Accepts>
HWY_INLINE bool offer(const TrianglePack& pack, unsigned triangles, const Accepts& accepts) {
    static constexpr std::uint8_t orders[2][3][3]{{{0, 1, 2}, {2, 0, 1}, {1, 2, 0}},
                                                  {{0, 2, 3}, {3, 0, 2}, {2, 3, 0}}};
    for (; triangles != 0; triangles &= triangles - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(triangles));
        const unsigned half = bit / block_width;
        const unsigned lane = bit % block_width;
        const TriangleMesh::Edge edge = pack.first_edges[half][lane];
        if (edge == TriangleMesh::no_edge) continue;
        const auto [a, b, c] = orders[half][edge % 3];
        if (accepts(edge / 3, {pack.corners[a][lane], pack.corners[b][lane], pack.corners[c][lane]}))
            return true;
    }
    return false;
}

HWY_INLINE Wide3 lowest(const Wide3& a, const Wide3& b) {
    return {hn::Min(a.x, b.x), hn::Min(a.y, b.y), hn::Min(a.z, b.z)};
}
HWY_INLINE Wide3 highest(const Wide3& a, const Wide3& b) {
    return {hn::Max(a.x, b.x), hn::Max(a.y, b.y), hn::Max(a.z, b.z)};
}
HWY_INLINE Wide3 absolute(const Wide3& v) { return {hn::Abs(v.x), hn::Abs(v.y), hn::Abs(v.z)}; }
HWY_INLINE Wide3 operator*(const core::Matrix3& m, const Wide3& v) {
    return wide(m.x) * v.x + wide(m.y) * v.y + wide(m.z) * v.z;
}

HWY_INLINE WideBounds around(const Wide3& a, const Wide3& b, const Wide3& c) {
    return {lowest(lowest(a, b), c), highest(highest(a, b), c)};
}

/// Tests boxes and triangles against a region, on its own axes.
class RegionTest {
public:
    /// A bit for each that may touch it, and whether some of those reach beyond its sure depth.
    struct Result {
        unsigned touching = 0;
        bool is_sure = false;
    };

    HWY_INLINE explicit RegionTest(const RoundedBox& region)
        : region_(region),
          spread_(core::absolute(region.to_own)),
          bounds_(core::bounds_around(region.center, region.extents)),
          sure_half_(region.half - core::splat(region.sure_depth)),
          squared_radius_(core::square(region.radius)) {}

    /// Also gives the squared distance to the middle of each child.
    HWY_INLINE Result of(const WideNode& node, Lanes& distances) const {
        unsigned sure = 0;
        const unsigned touching = in_all_slices([&](Slice at) HWY_ATTR {
            const WideBounds boxes = bounds_in(node, at);
            const Wide3 low = boxes.min - wide(region_.center);
            const Wide3 high = boxes.max - wide(region_.center);
            const Wide3 offset = absolute(region_.to_own * ((high + low) * wide(0.5F)));
            // The extra allows for rounding in a box that is far larger than the region.
            const Wide3 reach = spread_ * ((high - low) * wide(0.500002F));
            at.store(distances, dot(offset, offset));
            sure |= bits_of(is_within(offset + reach, sure_half_)) << at.first;
            return bits_of(hn::And(overlap(boxes, bounds_), is_within(offset - reach, region_.half)));
        });
        const unsigned in_use = (1U << node.count) - 1;
        return {touching & in_use, (sure & in_use) != 0};
    }

    HWY_INLINE Result of(const TrianglePack& pack) const {
        bool is_sure = false;
        const unsigned touching = in_all_slices([&](Slice at) HWY_ATTR {
            const auto corner = [&](int i) HWY_ATTR {
                return region_.to_own * (at(pack.corners[i]) - wide(region_.center));
            };
            const Wide3 a = corner(0);
            const Wide3 b = corner(1);
            const Wide3 c = corner(2);
            const Wide3 d = corner(3);
            is_sure |= any(hn::Or(hn::Or(is_deep(a), is_deep(b)), hn::Or(is_deep(c), is_deep(d))));
            return halves(may_touch(around(a, c, b)), may_touch(around(a, c, d)));
        });
        return {touching, is_sure};
    }

private:
    /// Given how far a point is from the centre along each axis.
    HWY_INLINE Mask is_within(const Wide3& offset, Vector3 half) const {
        const Wide3 gap = highest(offset - wide(half), wide(Vector3{}));
        return dot(gap, gap) <= wide(squared_radius_);
    }
    HWY_INLINE Mask is_deep(const Wide3& point) const { return is_within(absolute(point), sure_half_); }
    HWY_INLINE Mask may_touch(const WideBounds& box) const {
        // Rounding grows with a triangle that is far larger than the region.
        const Wide3 size = box.max - box.min;
        const Wide rounding = (size.x + size.y + size.z) * wide(1e-6F);
        return is_within(highest(box.min, wide(Vector3{}) - box.max) - Wide3{rounding, rounding, rounding},
                         region_.half);
    }

    const RoundedBox& region_;
    core::Matrix3 spread_;
    Bounds bounds_;
    Vector3 sure_half_;
    float squared_radius_;
};

void walk_in(const PackTree& tree, const Bounds& region, core::FunctionRef<void(std::uint32_t)> visit) {
    const auto visit_pack = [&](const WideNode& node, int slot) HWY_ATTR {
        const TrianglePack& pack = tree.packs[node.leaf_id(slot)];
        const unsigned met = in_all_slices([&](Slice at) HWY_ATTR {
            const auto& [a, b, c, d] = pack.corners;
            return halves(overlap(around(at(a), at(c), at(b)), region),
                          overlap(around(at(a), at(c), at(d)), region));
        });
        offer(pack, met, [&](std::uint32_t triangle, const TriangleMesh::Corners&) {
            visit(triangle);
            return false;
        });
    };
    walk(tree.nodes, [&](const WideNode& node) HWY_ATTR { return slots_meeting(node, region); }, visit_pack);
}

void walk_touching(const PackTree& tree, const RoundedBox& region, TriangleMesh::Visitor visit) {
    const RegionTest test(region);
    // Packs wait here while they come from memory.
    std::array<const TrianglePack*, 8> waiting;
    std::size_t count = 0;
    const auto visit_waiting = [&]() HWY_ATTR {
        for (const TrianglePack* pack : std::span(waiting).first(std::exchange(count, 0))) {
            offer(*pack, test.of(*pack).touching,
                  [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
                      visit(triangle, corners);
                      return false;
                  });
        }
    };
    const auto touching = [&](const WideNode& node) HWY_ATTR {
        Lanes unwanted;
        return test.of(node, unwanted).touching;
    };
    walk(tree.nodes, touching, [&](const WideNode& node, int slot) HWY_ATTR {
        prefetch(*(waiting[count++] = &tree.packs[node.leaf_id(slot)]));
        if (count == waiting.size()) visit_waiting();
    });
    visit_waiting();
}

bool walk_until(const PackTree& tree, const RoundedBox& region, TriangleMesh::Predicate accepts) {
    const RegionTest test(region);
    std::uint32_t stack[walk_stack_size];
    int top = 0;
    stack[top++] = 0;
    while (top > 0) {
        const std::uint32_t next = stack[--top];
        if (next & WideNode::leaf_bit) {
            const TrianglePack& pack = tree.packs[next & ~WideNode::leaf_bit];
            const auto [touching, is_sure] = test.of(pack);
            if (is_sure || offer(pack, touching, accepts)) return true;
            continue;
        }
        const WideNode& node = tree.nodes[next];
        Lanes distances;
        auto [hits, is_sure] = test.of(node, distances);
        if (is_sure) return true;
        if (hits == 0) continue;
        int nearest = std::countr_zero(hits);
        for (hits &= hits - 1; hits != 0; hits &= hits - 1) {
            const int slot = std::countr_zero(hits);
            const int farther = distances.values[slot] < distances.values[nearest] ? nearest : slot;
            nearest ^= slot ^ farther;
            stack[top++] = node.children[farther];
        }
        stack[top++] = node.children[nearest];
    }
    return false;
}

/// `select(pack, distance)` gives the set of triangles to visit.
template <class Select>
HWY_INLINE void walk_packs_along(const PackTree& tree, const Slabs& slabs, float distance,
                                 TriangleMesh::AlongVisitor visit, const Select& select) {
    const auto expect = [&](std::uint32_t id) HWY_ATTR {
        prefetch(tree.packs[id]);
        return id;
    };
    follow_cast<WalkOrder::DepthFirst>(tree.nodes, slabs, distance, expect, [&](std::uint32_t id) HWY_ATTR {
        offer(tree.packs[id], select(tree.packs[id], distance),
              [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
                  distance = visit(triangle, corners);
                  return false;
              });
        return distance;
    });
}

void walk_swept(const PackTree& tree, const BoxCast& cast, TriangleMesh::AlongVisitor visit) {
    const Slabs slabs(cast);
    walk_packs_along(
        tree, slabs, cast.distance, visit, [&](const TrianglePack& pack, float distance) HWY_ATTR {
            const auto crossed = [&](int apex) HWY_ATTR {
                Lanes unwanted;
                return boxes_crossed(
                    slabs, distance, unwanted, [&](std::size_t upper, int axis, Slice at) HWY_ATTR {
                        const WideBounds box =
                            around(at(pack.corners[0]), at(pack.corners[2]), at(pack.corners[apex]));
                        const Wide3& side = upper != 0 ? box.max : box.min;
                        return axis == 0 ? side.x : axis == 1 ? side.y : side.z;
                    });
            };
            return crossed(1) | crossed(3) << block_width;
        });
}

HWY_INLINE Mask have_one_sign(Wide a, Wide b, Wide c) {
    return hn::Or(hn::Min(hn::Min(a, b), c) >= zero(), hn::Max(hn::Max(a, b), c) <= zero());
}

HWY_INLINE unsigned pierced(const TrianglePack& pack, const SightLine& line, Slice at) {
    std::array<Wide, 4> up;
    std::array<Wide, 4> right;
    for (int i = 0; i < 4; ++i) {
        const Wide3 corner = at(pack.corners[i]) - wide(line.cast.origin);
        up[i] = dot(corner, wide(line.up));
        right[i] = dot(corner, wide(line.right));
    }
    const auto span = [&](int from, int to) HWY_ATTR { return up[from] * right[to] - up[to] * right[from]; };
    return halves(have_one_sign(span(0, 1), span(1, 2), span(2, 0)),
                  have_one_sign(span(0, 2), span(2, 3), span(3, 0)));
}

void walk_pierced(const PackTree& tree, const SightLine& line, TriangleMesh::AlongVisitor visit) {
    walk_packs_along(tree, Slabs(line.cast), line.cast.distance, visit,
                     [&](const TrianglePack& pack, float) HWY_ATTR {
                         return in_all_slices([&](Slice at) HWY_ATTR { return pierced(pack, line, at); });
                     });
}

}  // namespace
}  // namespace sabot::adapter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sabot::adapter {

HWY_EXPORT(walk_in);
HWY_EXPORT(walk_touching);
HWY_EXPORT(walk_swept);
HWY_EXPORT(walk_pierced);
HWY_EXPORT(walk_until);

void PackTree::for_triangles_in(const Bounds& region, core::FunctionRef<void(std::uint32_t)> visit) const {
    HWY_DYNAMIC_DISPATCH(walk_in)(*this, region, visit);
}

void PackTree::for_triangles_touching(const RoundedBox& region, TriangleMesh::Visitor visit) const {
    HWY_DYNAMIC_DISPATCH(walk_touching)(*this, region, visit);
}

void PackTree::for_triangles_along(const BoxCast& cast, TriangleMesh::AlongVisitor visit) const {
    HWY_DYNAMIC_DISPATCH(walk_swept)(*this, cast, visit);
}

void PackTree::for_triangles_pierced(const SightLine& line, TriangleMesh::AlongVisitor visit) const {
    HWY_DYNAMIC_DISPATCH(walk_pierced)(*this, line, visit);
}

bool PackTree::any_triangle_in(const RoundedBox& region, TriangleMesh::Predicate accepts) const {
    return HWY_DYNAMIC_DISPATCH(walk_until)(*this, region, accepts);
}

}  // namespace sabot::adapter
#endif
