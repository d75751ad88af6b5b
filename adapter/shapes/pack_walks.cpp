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

/// Whether a region's axes are the mesh's, as a sphere's are, and mostly a character's.
HWY_INLINE bool is_aligned(const RoundedBox& region) {
    const auto& [x, y, z] = region.to_own;
    return std::abs(x.y) + std::abs(x.z) + (std::abs(y.x) + std::abs(y.z)) +
               (std::abs(z.x) + std::abs(z.y)) ==
           0;
}

/// Tests boxes and triangles against a region, on its own axes.
template <bool IsAligned>
class RegionTest {
public:
    /// Of a slice of a pack.
    using Corners = std::array<Wide3, 4>;

    HWY_INLINE explicit RegionTest(const RoundedBox& region)
        : region_(region),
          spread_(core::absolute(region.to_own)),
          bounds_(core::bounds_around(region.center, region.extents)),
          sure_half_(region.half - core::splat(region.sure_depth)),
          squared_radius_(core::square(region.radius)) {}

    /// A bit for each child that is in the region's bounds.
    HWY_INLINE unsigned near(const WideNode& node) const {
        return slots_meeting(node, bounds_) & in_use(node);
    }

    /// A bit for each child that may touch it. For those it gives the squared distance to their middle, and
    /// for the others infinity.
    HWY_INLINE unsigned touching(const WideNode& node, Lanes& distances) const {
        return in_use(node) & in_all_slices([&](Slice at) HWY_ATTR {
                   const WideBounds boxes = bounds_in(node, at);
                   const Wide3 low = boxes.min - wide(region_.center);
                   const Wide3 high = boxes.max - wide(region_.center);
                   const Wide3 offset = absolute(turned(region_.to_own, (high + low) * wide(0.5F)));
                   // The extra allows for rounding in a box that is far larger than the region.
                   const Wide3 reach = turned(spread_, (high - low) * wide(0.500002F));
                   const Mask touches =
                       hn::And(overlap(boxes, bounds_), is_within(offset - reach, region_.half));
                   at.store(distances, select(touches, dot(offset, offset), wide(core::infinity)));
                   return bits_of(touches);
               });
    }

    HWY_INLINE Corners corners_of(const TrianglePack& pack, Slice at) const {
        const auto corner = [&](int i) HWY_ATTR {
            return turned(region_.to_own, at(pack.corners[i]) - wide(region_.center));
        };
        return {corner(0), corner(1), corner(2), corner(3)};
    }
    /// The set of those that may touch it.
    HWY_INLINE unsigned touching(const Corners& corners) const {
        const auto& [a, b, c, d] = corners;
        return halves(may_touch(around(a, c, b)), may_touch(around(a, c, d)));
    }
    /// Whether any is beyond its sure depth.
    HWY_INLINE bool any_is_deep(const Corners& corners) const {
        const auto& [a, b, c, d] = corners;
        return any(hn::Or(hn::Or(is_deep(a), is_deep(b)), hn::Or(is_deep(c), is_deep(d))));
    }

    struct Verdict {
        /// Its plane is clear of the region.
        Mask is_apart;
        /// A point of it is beyond the sure depth.
        Mask is_deep;
    };
    /// Settles most triangles that are large beside the region. Any axis will do to part them, and any point
    /// of the triangle to prove a touch, so the choice of neither need be exact.
    HWY_INLINE Verdict judge(const Wide3& a, const Wide3& b, const Wide3& c) const {
        const Wide3 farthest = absolute(a) + absolute(b) + absolute(c);
        const Wide error = hn::Max(hn::Max(farthest.x, farthest.y), farthest.z) * wide(2e-6F);
        const Wide3 rounding{error, error, error};
        const Wide3 half = wide(region_.half);
        const Wide3 normal = cross(b - a, c - a);
        // The square of a tiny normal is flushed to zero.
        const Wide length = hn::Sqrt(dot(normal, normal)) + wide(1e-18F);
        const Wide reach =
            dot(absolute(normal), half + rounding) + wide(region_.radius) * length + wide(1e-24F);
        const Wide3 heights{dot(a, normal), dot(b, normal), dot(c, normal)};
        const Mask is_apart = hn::Or(hn::Min(hn::Min(heights.x, heights.y), heights.z) > reach,
                                     hn::Max(hn::Max(heights.x, heights.y), heights.z) < hn::Neg(reach));

        // About where the line between the region's two tips along the normal meets the triangle.
        const Wide3 corner{hn::CopySign(half.x, normal.x), hn::CopySign(half.y, normal.y),
                           hn::CopySign(half.z, normal.z)};
        const Wide3 tip = corner * length + normal * wide(region_.radius);
        const Wide3 across = cross(tip, a);
        const Wide3 weights =
            highest({dot(b, cross(c, tip)), hn::Neg(dot(c, across)), dot(b, across)}, wide(Vector3{}));
        const Wide total = weights.x + weights.y + weights.z;
        const Wide3 point = a + (b - a) * (weights.y / total) + (c - a) * (weights.z / total);
        const Mask is_sound = hn::And(total > wide(1e-30F), total < wide(1e30F));
        return {is_apart, hn::And(is_sound, is_within(absolute(point) + rounding, sure_half_))};
    }

private:
    HWY_INLINE static unsigned in_use(const WideNode& node) { return (1U << node.count) - 1; }
    HWY_INLINE static Wide3 turned(const core::Matrix3& m, const Wide3& v) {
        if constexpr (IsAligned) return scale(wide(Vector3{m.x.x, m.y.y, m.z.z}), v);
        return m * v;
    }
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

/// Whether there is at most one way on, so that a closer test of the children would save little.
HWY_INLINE bool is_plain_choice(unsigned slots) { return (slots & (slots - 1)) == 0; }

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

template <class Test>
HWY_NOINLINE HWY_FLATTEN void visit_touching(const PackTree& tree, const RoundedBox& region,
                                             TriangleMesh::Visitor visit) {
    const Test test(region);
    // Packs wait here while they come from memory.
    std::array<const TrianglePack*, 8> waiting;
    std::size_t count = 0;
    const auto visit_waiting = [&]() HWY_ATTR {
        for (const TrianglePack* pack : std::span(waiting).first(std::exchange(count, 0))) {
            const unsigned touching =
                in_all_slices([&](Slice at) HWY_ATTR { return test.touching(test.corners_of(*pack, at)); });
            offer(*pack, touching, [&](std::uint32_t triangle, const TriangleMesh::Corners& corners) {
                visit(triangle, corners);
                return false;
            });
        }
    };
    const auto touching = [&](const WideNode& node) HWY_ATTR {
        const unsigned near = test.near(node);
        if (is_plain_choice(near)) return near;
        Lanes unwanted;
        return test.touching(node, unwanted);
    };
    walk(tree.nodes, touching, [&](const WideNode& node, int slot) HWY_ATTR {
        prefetch(*(waiting[count++] = &tree.packs[node.leaf_id(slot)]));
        if (count == waiting.size()) visit_waiting();
    });
    visit_waiting();
}

void walk_touching(const PackTree& tree, const RoundedBox& region, TriangleMesh::Visitor visit) {
    is_aligned(region) ? visit_touching<RegionTest<true>>(tree, region, visit)
                       : visit_touching<RegionTest<false>>(tree, region, visit);
}

/// A walk waits mostly for packs to come from memory.
HWY_INLINE void ask_for(const PackTree& tree, std::uint32_t child) {
    if (child & WideNode::leaf_bit) prefetch(tree.packs[child & ~WideNode::leaf_bit]);
}

/// The slot, of several, that has the least distance.
HWY_INLINE int nearest_of(unsigned slots, const Lanes& distances) {
    Wide least = Slice{0}(distances);
    if constexpr (width < block_width) least = hn::Min(least, Slice{width}(distances));
    least = hn::MinOfLanes(Tag{}, least);
    const unsigned nearest =
        in_all_slices([&](Slice at) HWY_ATTR { return bits_of(at(distances) == least); });
    return std::countr_zero((nearest & slots) != 0 ? nearest & slots : slots);
}

template <class Test>
HWY_INLINE bool any_in_pack(const TrianglePack& pack, const Test& test, TriangleMesh::Predicate accepts) {
    unsigned touching = 0;
    for (int first = 0; first < block_width; first += width) {
        const typename Test::Corners corners = test.corners_of(pack, Slice{first});
        if (test.any_is_deep(corners)) return true;
        const unsigned near = test.touching(corners);
        if (near == 0) continue;
        const auto& [a, b, c, d] = corners;
        const auto first_half = test.judge(a, b, c);
        const auto second_half = test.judge(a, c, d);
        if (any(hn::Or(first_half.is_deep, second_half.is_deep))) return true;
        touching |= (near & ~halves(first_half.is_apart, second_half.is_apart)) << first;
    }
    return offer(pack, touching, accepts);
}

template <class Test>
HWY_NOINLINE HWY_FLATTEN bool find_any(const PackTree& tree, const RoundedBox& region,
                                       TriangleMesh::Predicate accepts) {
    const Test test(region);
    struct Fork {
        const WideNode* node;
        unsigned slots_left;
    };
    Fork forks[WideNode::max_depth + 2];
    int top = 0;
    std::uint32_t next = 0;
    while (true) {
        if (next & WideNode::leaf_bit) {
            if (any_in_pack(tree.packs[next & ~WideNode::leaf_bit], test, accepts)) return true;
        } else {
            const WideNode& node = tree.nodes[next];
            if (const unsigned near = test.near(node); near != 0 && is_plain_choice(near)) {
                next = node.children[std::countr_zero(near)];
                ask_for(tree, next);
                continue;
            }
            Lanes distances;
            if (const unsigned slots = test.touching(node, distances); slots != 0) {
                const int nearest = nearest_of(slots, distances);
                const unsigned others = slots & ~(1U << nearest);
                forks[top] = {&node, others};
                top += others != 0 ? 1 : 0;
                next = node.children[nearest];
                ask_for(tree, next);
                ask_for(tree, node.children[std::countr_zero(others != 0 ? others : slots)]);
                continue;
            }
        }
        if (top == 0) return false;
        Fork& fork = forks[top - 1];
        next = fork.node->children[std::countr_zero(fork.slots_left)];
        fork.slots_left &= fork.slots_left - 1;
        ask_for(tree, next);
        top -= fork.slots_left == 0 ? 1 : 0;
    }
}

bool walk_until(const PackTree& tree, const RoundedBox& region, TriangleMesh::Predicate accepts) {
    return is_aligned(region) ? find_any<RegionTest<true>>(tree, region, accepts)
                              : find_any<RegionTest<false>>(tree, region, accepts);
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
