#include "shapes/static_tree.h"

#include <algorithm>
#include <utility>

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

/// Cuts at a multiple of a full leaf, or of a full node of those, which keeps the tree small and shallow.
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

std::uint32_t add_subtree(std::vector<WideNode>& nodes, const Group& all, int depth, LeafMaker make_leaf) {
    if (depth > 0 && all.leaves.size() <= WideNode::width) {
        std::ranges::sort(all.leaves, {}, &TreeLeaf::id);
        return make_leaf(all.leaves) | WideNode::leaf_bit;
    }
    const auto index = static_cast<std::uint32_t>(nodes.size());
    nodes.emplace_back().clear();

    // Even cuts from half the greatest depth on keep any mesh within it.
    const bool evenly = depth >= WideNode::max_depth / 2;
    // A group that fills a leaf, or a node of leaves, is best left whole.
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
    for (const Group& group : std::span(groups).first(count)) {
        const std::uint32_t child = add_subtree(nodes, group, depth + 1, make_leaf);
        WideNode& node = nodes[index];
        node.children[node.count] = child;
        node.set_bounds(node.count++, group.bounds);
    }
    return index;
}

}  // namespace

std::vector<WideNode> build_static_tree(std::span<TreeLeaf> items, LeafMaker make_leaf) {
    std::vector<WideNode> nodes;
    nodes.reserve(items.size() / 48 + 1);
    add_subtree(nodes, Group(items), 0, make_leaf);
    return nodes;
}

}  // namespace sabot::adapter
