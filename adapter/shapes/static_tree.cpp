#include "shapes/static_tree.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "lanes/prefetch.h"
#include "lanes/quad.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// Leaves that will become one child.
struct Group {
    std::span<TreeLeaf> leaves;
    Bounds bounds = empty_bounds;

    Group() = default;
    explicit Group(std::span<TreeLeaf> members) : leaves(members) {
        for (const TreeLeaf& leaf : leaves) bounds = merged(bounds, leaf.bounds);
    }
};

struct Cut {
    int axis = 0;
    /// How many leaves go to the lower side.
    std::size_t count = 0;
};

/// The cheapest of a few cuts along each axis, among those that leave a quarter on either side.
Cut cheapest_cut(const Group& group, Cut best) {
    constexpr int bin_count = 16;
    struct Bin {
        Bounds bounds = empty_bounds;
        std::size_t count = 0;
    };
    const std::size_t total = group.leaves.size();
    float best_cost = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        const float density = bin_count / greater(group.bounds.size()[axis], 1e-30F);
        std::array<Bin, bin_count> bins;
        for (const TreeLeaf& leaf : group.leaves) {
            const float place = (leaf.bounds.center()[axis] - group.bounds.min[axis]) * density;
            Bin& bin = bins[static_cast<int>(clamped(place, 0, bin_count - 1))];
            bin = {merged(bin.bounds, leaf.bounds), bin.count + 1};
        }
        std::array<Bin, bin_count> above = bins;
        for (int i = bin_count - 2; i > 0; --i)
            above[i].bounds = merged(above[i].bounds, above[i + 1].bounds);
        Bin below;
        for (int i = 0; i + 1 < bin_count; ++i) {
            below = {merged(below.bounds, bins[i].bounds), below.count + bins[i].count};
            if (4 * std::min(below.count, total - below.count) < total) continue;
            const float cost = half_area(below.bounds) * static_cast<float>(below.count) +
                               half_area(above[i + 1].bounds) * static_cast<float>(total - below.count);
            if (cost >= best_cost) continue;
            best_cost = cost;
            best = {axis, below.count};
        }
    }
    return best;
}

/// Cuts at a multiple of a full node, or of a full node of those, which keeps the tree small and shallow.
std::array<Group, 2> split(const Group& group, bool evenly) {
    const std::size_t total = group.leaves.size();
    const Cut middle{largest_axis(group.bounds.size()), total / 2};
    const Cut cut = evenly ? middle : cheapest_cut(group, middle);
    constexpr std::size_t twig = std::size_t{WideNode::width} * WideNode::width;
    const std::size_t unit = total > twig ? twig : WideNode::width;
    const std::size_t count =
        std::clamp<std::size_t>((cut.count + unit / 2) / unit, 1, (total - 1) / unit) * unit;
    std::ranges::nth_element(
        group.leaves, group.leaves.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](const TreeLeaf& leaf) { return std::pair(leaf.bounds.center()[cut.axis], leaf.id); });
    return {Group(group.leaves.first(count)), Group(group.leaves.subspan(count))};
}

std::uint32_t add_subtree(std::vector<WideNode>& nodes, const Group& all, int depth) {
    const auto index = static_cast<std::uint32_t>(nodes.size());
    nodes.emplace_back().clear();
    const auto add_child = [&](std::uint32_t child, const Bounds& bounds) {
        WideNode& node = nodes[index];
        node.children[node.count] = child;
        node.set_bounds(node.count++, bounds);
    };
    if (all.leaves.size() <= WideNode::width) {
        std::ranges::sort(all.leaves, {}, &TreeLeaf::id);
        for (const TreeLeaf& leaf : all.leaves) add_child(leaf.id | WideNode::leaf_bit, leaf.bounds);
        return index;
    }

    // Even cuts from half the greatest depth on keep any mesh within it.
    const bool evenly = depth >= WideNode::max_depth / 2;
    // A group that fills a node, or a node of nodes, is best left whole.
    const std::size_t twig = std::size_t{WideNode::width} * WideNode::width;
    const std::size_t whole = all.leaves.size() > twig ? twig : WideNode::width;
    const auto urgency = [&](const Group& group) {
        if (group.leaves.size() <= whole) return -1.F;
        return evenly ? static_cast<float>(group.leaves.size()) : greater(half_area(group.bounds), 0);
    };
    std::array<Group, WideNode::width> groups{all};
    std::size_t count = 1;
    for (; count < groups.size(); ++count) {
        Group& widest = *std::ranges::max_element(std::span(groups).first(count), {}, urgency);
        if (urgency(widest) < 0) break;
        const auto [lower, upper] = split(widest, evenly);
        widest = lower;
        groups[count] = upper;
    }
    for (const Group& group : std::span(groups).first(count))
        add_child(add_subtree(nodes, group, depth + 1), group.bounds);
    return index;
}

}  // namespace

std::vector<WideNode> build_static_tree(std::vector<TreeLeaf> leaves) {
    std::vector<WideNode> nodes;
    nodes.reserve(leaves.size() / 6 + 1);
    add_subtree(nodes, Group(leaves), 0);
    return nodes;
}

bool any_leaf_in(std::span<const WideNode> nodes, const RoundedBox& region,
                 FunctionRef<bool(std::span<const std::uint32_t>)> accepts) {
    using namespace quads;
    const Matrix3 spread = core::absolute(region.to_own);
    const Bounds bounds = bounds_around(region.center, region.extents);
    alignas(16) WideNode::Lanes distances;
    unsigned enclosed = 0;
    const auto touched = [&](const WideNode& node, int first) {
        const auto side = [&](int upper) {
            const auto& [x, y, z] = node.sides[upper];
            return Quad3{hn::Load(tag, &x[first]), hn::Load(tag, &y[first]), hn::Load(tag, &z[first])} -
                   all(region.center);
        };
        const Quad3 middle = (side(1) + side(0)) * all(0.5F);
        // The extra allows for rounding in a box that is far larger than the region.
        const Quad3 half = (side(1) - side(0)) * all(0.500002F);
        const Quad3 offset = region.to_own * middle;
        const Quad3 beyond = absolute(offset) - all(region.half);
        const Quad3 reach = spread * half;
        const Quad3 gap = positive_part(beyond - reach);
        if (region.sure_depth < infinity) {
            const Quad3 farthest = positive_part(beyond + reach + all(splat(region.sure_depth)));
            enclosed |= bits_of(dot(farthest, farthest) <= all(square(region.radius))) << first;
        }
        hn::Store(dot(offset, offset), tag, &distances[first]);
        return bits_of(dot(gap, gap) <= all(square(region.radius))) << first;
    };

    std::uint32_t stack[(WideNode::max_depth + 2) * WideNode::width];
    int top = 0;
    stack[top++] = 0;
    while (top > 0) {
        const WideNode& node = nodes[stack[--top]];
        unsigned hits = node.slots_overlapping(bounds) & ((1U << node.count) - 1);
        if ((hits & (hits - 1)) != 0)
            hits &= ((hits & 15) != 0 ? touched(node, 0) : 0) | (hits > 15 ? touched(node, 4) : 0);
        if ((std::exchange(enclosed, 0) & hits) != 0) return true;
        if (hits == 0) continue;

        std::array<std::uint32_t, WideNode::width> children;
        std::size_t count = 0;
        int nearest = std::countr_zero(hits);
        for (hits &= hits - 1; hits != 0; hits &= hits - 1) {
            const int slot = std::countr_zero(hits);
            const int farther = distances[slot] < distances[nearest] ? nearest : slot;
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

}  // namespace sabot::adapter
