#include "broadphase/wide_tree.h"

#include <algorithm>
#include <utility>

namespace sabot::adapter {

using namespace core;

std::uint32_t WideTree::allocate_node() {
    if (free_nodes_.empty()) {
        free_nodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        nodes_.emplace_back();
    }
    const std::uint32_t node = free_nodes_.back();
    free_nodes_.pop_back();
    nodes_[node].clear();
    return node;
}

void WideTree::put(Place place, std::uint32_t child, const Bounds& bounds) {
    Node& node = nodes_[place / width];
    node.children[place % width] = child;
    node.set_bounds(place % width, bounds);
    (child & leaf_bit ? places_[child & ~leaf_bit] : nodes_[child].parent) = place;
}

void WideTree::append(std::uint32_t node, std::uint32_t child, const Bounds& bounds) {
    put(node * width + nodes_[node].count++, child, bounds);
}

void WideTree::insert(const Leaf& leaf) {
    if (leaf.id >= places_.size()) places_.resize(leaf.id + 1, nowhere);
    ++size_;
    ++insertions_since_build_;

    std::uint32_t index = root;
    int depth = 0;
    for (; nodes_[index].count > 0; ++depth) {
        Node& node = nodes_[index];
        std::uint32_t best = 0;
        float best_cost = infinity;
        for (std::uint32_t slot = 0; slot < node.count; ++slot) {
            // Mostly the growth; among children that need not grow, the smallest.
            const float cost =
                half_area(merged(node.bounds(slot), leaf.bounds)) - 0.9F * half_area(node.bounds(slot));
            best = cost < best_cost ? slot : best;
            best_cost = lesser(cost, best_cost);
        }
        const std::uint32_t child = node.children[best];
        const Bounds old_bounds = node.bounds(best);
        const Bounds new_bounds = merged(old_bounds, leaf.bounds);
        if (node.count < width && ((child & leaf_bit) || half_area(new_bounds) > 2 * half_area(old_bounds)))
            break;

        std::uint32_t next = child;
        if (child & leaf_bit) {
            next = allocate_node();
            append(next, child, old_bounds);
        }
        put(index * width + best, next, new_bounds);
        index = next;
    }
    append(index, leaf.id | leaf_bit, leaf.bounds);
    if (depth >= Node::max_depth) rebalance_above(index);
}

/// Rebuilds the lowest ancestor that is too tall for its leaves, as a scapegoat tree does.
void WideTree::rebalance_above(std::uint32_t node) {
    for (int height = 0; node != root && (height < 4 || count_leaves(node) >> height != 0); ++height) {
        node = nodes_[node].parent / width;
    }
    scratch_.clear();
    dismantle(node);
    build(node, scratch_);
}

std::size_t WideTree::count_leaves(std::uint32_t node) const {
    std::size_t count = 0;
    for (const std::uint32_t child : std::span(nodes_[node].children).first(nodes_[node].count)) {
        count += child & leaf_bit ? 1 : count_leaves(child);
    }
    return count;
}

void WideTree::remove(ProxyId id) {
    const Place place = std::exchange(places_[id], nowhere);
    --size_;
    std::uint32_t index = place / width;
    Node& node = nodes_[index];
    const std::uint32_t last = --node.count;
    if (place % width != last) put(place, node.children[last], node.bounds(last));
    node.set_bounds(last, empty_bounds);

    if (index != root && node.count == 1) {
        put(node.parent, node.children[0], node.bounds(0));
        node.count = 0;
        free_nodes_.push_back(index);
        index = node.parent / width;
    }
    for (; index != root; index = nodes_[index].parent / width) {
        put(nodes_[index].parent, index, nodes_[index].total_bounds());
    }
}

void WideTree::move(const Leaf& leaf) {
    const Place place = places_[leaf.id];
    const Place above = nodes_[place / width].parent;
    if (above == nowhere || core::contains(nodes_[above / width].bounds(above % width), leaf.bounds)) {
        nodes_[place / width].set_bounds(place % width, leaf.bounds);
    } else {
        remove(leaf.id);
        insert(leaf);
    }
}

void WideTree::update(std::span<const Leaf> leaves) {
    if (leaves.size() <= size_ / 32) {
        for (const Leaf& leaf : leaves) contains(leaf.id) ? move(leaf) : insert(leaf);
        if (insertions_since_build_ > 2 * size_) rebuild({});
        return;
    }

    std::size_t additions = 0;
    for (const Leaf& leaf : leaves) {
        if (contains(leaf.id)) {
            nodes_[places_[leaf.id] / width].set_bounds(places_[leaf.id] % width, leaf.bounds);
        } else {
            ++additions;
        }
    }
    if (additions > size_ / 8 || refit(root) > 1.3F * area_when_built_) return rebuild(leaves);
    for (const Leaf& leaf : leaves) {
        if (!contains(leaf.id)) insert(leaf);
    }
}

float WideTree::refit(std::uint32_t node) {
    float total_area = 0;
    for (std::uint32_t slot = 0; slot < nodes_[node].count; ++slot) {
        const std::uint32_t child = nodes_[node].children[slot];
        if (child & leaf_bit) continue;
        total_area += refit(child);
        const Bounds bounds = nodes_[child].total_bounds();
        nodes_[node].set_bounds(slot, bounds);
        total_area += half_area(bounds);
    }
    return total_area;
}

void WideTree::rebuild(std::span<const Leaf> additions) {
    scratch_.clear();
    if (!nodes_.empty()) dismantle(root);
    for (const Leaf& leaf : additions) {
        if (contains(leaf.id)) continue;
        if (leaf.id >= places_.size()) places_.resize(leaf.id + 1, nowhere);
        scratch_.push_back(leaf);
    }
    size_ = scratch_.size();
    nodes_.clear();
    free_nodes_.clear();
    // Edits leave nodes half empty. Room for that now means no allocation later.
    if (nodes_.capacity() < size_ / 2) nodes_.reserve(size_);
    free_nodes_.reserve(nodes_.capacity());
    nodes_[allocate_node()].parent = nowhere;
    build(root, scratch_);
    insertions_since_build_ = 0;
    area_when_built_ = refit(root);
}

void WideTree::dismantle(std::uint32_t node) {
    for (std::uint32_t slot = 0; slot < nodes_[node].count; ++slot) {
        const std::uint32_t child = nodes_[node].children[slot];
        if (child & leaf_bit) {
            scratch_.push_back({nodes_[node].bounds(slot), child & ~leaf_bit});
        } else {
            dismantle(child);
            free_nodes_.push_back(child);
        }
    }
    nodes_[node].clear();
}

void WideTree::build(std::uint32_t node, std::span<Leaf> leaves) {
    if (leaves.size() <= width) {
        for (const Leaf& leaf : leaves) append(node, leaf.id | leaf_bit, leaf.bounds);
        return;
    }
    std::size_t leaves_per_child = width;
    while (leaves_per_child * width < leaves.size()) leaves_per_child *= width;
    distribute(node, leaves, leaves_per_child);
}

/// Halves the leaves across their longest extent until each part makes one child. Cutting at multiples of a
/// full subtree keeps the nodes full.
void WideTree::distribute(std::uint32_t node, std::span<Leaf> leaves, std::size_t leaves_per_child) {
    if (leaves.size() == 1) return append(node, leaves[0].id | leaf_bit, leaves[0].bounds);
    if (leaves.size() <= leaves_per_child) {
        const std::uint32_t child = allocate_node();
        build(child, leaves);
        return append(node, child, nodes_[child].total_bounds());
    }

    Bounds centers = empty_bounds;
    for (const Leaf& leaf : leaves) centers = merged(centers, leaf.bounds.min + leaf.bounds.max);
    constexpr std::array axes{&Vector3::x, &Vector3::y, &Vector3::z};
    const auto axis = axes[largest_axis(centers.size())];
    const std::size_t children = (leaves.size() + leaves_per_child - 1) / leaves_per_child;
    const std::size_t half = children / 2 * leaves_per_child;
    std::ranges::nth_element(
        leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {},
        [axis](const Leaf& leaf) { return leaf.bounds.min.*axis + leaf.bounds.max.*axis; });
    distribute(node, leaves.first(half), leaves_per_child);
    distribute(node, leaves.subspan(half), leaves_per_child);
}

}  // namespace sabot::adapter
