#include <bit>

#include "broadphase/node_lanes.h"
#include "lanes/prefetch.h"
#include "lanes/quad.h"
#include "shapes/static_tree.h"

namespace sabot::adapter {
namespace {

constexpr int stack_size = (WideNode::max_depth + 2) * WideNode::width;

/// Tests a node's children against a region.
class RegionTest {
public:
    explicit RegionTest(const RoundedBox& region)
        : region_(region),
          spread_(core::absolute(region.to_own)),
          bounds_(core::bounds_around(region.center, region.extents)) {}

    /// A bit for each child that may touch it.
    HWY_INLINE unsigned touched(const WideNode& node) {
        enclosed = 0;
        const unsigned hits = overlapping(node, bounds_) & ((1U << node.count) - 1);
        if ((hits & (hits - 1)) == 0) return hits;
        return hits &
               (((hits & 15) != 0 ? four_touched(node, 0) : 0) | (hits > 15 ? four_touched(node, 4) : 0));
    }

    /// If the last node had several such: a bit for each that is beyond the sure depth, and their squared
    /// distances.
    unsigned enclosed = 0;
    alignas(16) WideNode::Lanes distances;

private:
    HWY_INLINE unsigned four_touched(const WideNode& node, int first) {
        using namespace quads;
        const auto side = [&](int upper) {
            const auto& [x, y, z] = node.sides[upper];
            return Quad3{hn::Load(tag, &x[first]), hn::Load(tag, &y[first]), hn::Load(tag, &z[first])} -
                   all(region_.center);
        };
        const Quad3 middle = (side(1) + side(0)) * all(0.5F);
        // The extra allows for rounding in a box that is far larger than the region.
        const Quad3 half = (side(1) - side(0)) * all(0.500002F);
        const Quad3 offset = region_.to_own * middle;
        const Quad3 beyond = absolute(offset) - all(region_.half);
        const Quad3 reach = spread_ * half;
        const Quad3 gap = positive_part(beyond - reach);
        const Quad squared_radius = all(core::square(region_.radius));
        if (region_.sure_depth < core::infinity) {
            const Quad3 farthest = positive_part(beyond + reach + all(core::splat(region_.sure_depth)));
            enclosed |= bits_of(dot(farthest, farthest) <= squared_radius) << first;
        }
        hn::Store(dot(offset, offset), tag, &distances[first]);
        return bits_of(dot(gap, gap) <= squared_radius) << first;
    }

    const RoundedBox& region_;
    core::Matrix3 spread_;
    Bounds bounds_;
};

}  // namespace

bool any_leaf_in(std::span<const WideNode> nodes, const RoundedBox& region,
                 core::FunctionRef<bool(std::span<const std::uint32_t>)> accepts) {
    RegionTest test(region);
    std::uint32_t stack[stack_size];
    int top = 0;
    stack[top++] = 0;
    while (top > 0) {
        const WideNode& node = nodes[stack[--top]];
        unsigned hits = test.touched(node);
        if ((test.enclosed & hits) != 0) return true;
        if (hits == 0) continue;

        std::array<std::uint32_t, WideNode::width> children;
        std::size_t count = 0;
        int nearest = std::countr_zero(hits);
        for (hits &= hits - 1; hits != 0; hits &= hits - 1) {
            const int slot = std::countr_zero(hits);
            const int farther = test.distances[slot] < test.distances[nearest] ? nearest : slot;
            nearest ^= slot ^ farther;
            children[++count] = node.children[farther];
        }
        children[0] = node.children[nearest];
        const std::span found(children.data(), count + 1);
        // In this tree a node's children are all leaves, or none is.
        if (node.is_leaf(0)) {
            for (std::uint32_t& child : found) child &= ~WideNode::leaf_bit;
            if (accepts(found)) return true;
            continue;
        }
        top += static_cast<int>(found.size());
        for (int i = 0; i < std::ssize(found); ++i) {
            prefetch(nodes[found[i]]);
            stack[top - 1 - i] = found[i];
        }
    }
    return false;
}

void for_leaves_in(std::span<const WideNode> nodes, const RoundedBox& region, LeafVisitor visit) {
    RegionTest test(region);
    std::uint32_t stack[stack_size];
    int top = 0;
    stack[top++] = 0;
    while (top > 0) {
        const WideNode& node = nodes[stack[--top]];
        for (unsigned hits = test.touched(node); hits != 0; hits &= hits - 1) {
            const int slot = std::countr_zero(hits);
            if (node.is_leaf(slot)) {
                visit(node.leaf_id(slot));
            } else {
                prefetch(nodes[node.children[slot]]);
                stack[top++] = node.children[slot];
            }
        }
    }
}

}  // namespace sabot::adapter
