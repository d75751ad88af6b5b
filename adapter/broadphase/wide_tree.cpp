#include "broadphase/wide_tree.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "broadphase/node_lanes.h"

namespace sabot::adapter {

using namespace core;

namespace {

using Leaves = std::span<TreeLeaf>;

constexpr std::size_t fewest_to_share = 2048;

template <class Visit>
void for_indices(ThreadPool* threads, std::size_t count, std::size_t grain, const Visit& visit) {
    const auto run = [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) visit(i);
    };
    threads != nullptr ? threads->for_ranges(count, grain, run) : run(0, count, 0);
}

/// As many as make a full subtree, which keeps the nodes full.
std::size_t leaves_per_child(std::size_t count) {
    std::size_t share = 1;
    while (share * WideNode::width < count) share *= WideNode::width;
    return share;
}

/// Returns how many there are. It swaps every leaf, since a branch would be taken at random.
template <class Test>
std::size_t move_to_front(Leaves leaves, const Test& is_wanted) {
    std::size_t count = 0;
    for (TreeLeaf& leaf : leaves) {
        const bool wanted = is_wanted(leaf);
        std::swap(leaf, leaves[count]);
        count += wanted ? 1 : 0;
    }
    return count;
}

/// What `std::nth_element` does, which takes over if the pivots keep being bad.
template <class Key>
void put_least_first(Leaves leaves, std::size_t count, const Key& key) {
    for (int rounds_left = 32; count != 0 && count != leaves.size(); --rounds_left) {
        if (rounds_left == 0)
            return void(std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(count),
                                                 {}, key));
        const float first = key(leaves.front());
        const float last = key(leaves.back());
        const float pivot =
            clamped(key(leaves[leaves.size() / 2]), lesser(first, last), greater(first, last));
        std::size_t below = move_to_front(leaves, [&](const TreeLeaf& leaf) { return key(leaf) < pivot; });
        if (below == 0) {
            below = move_to_front(leaves, [&](const TreeLeaf& leaf) { return key(leaf) == pivot; });
            if (below >= count) return;
        }
        leaves = count < below ? leaves.first(below) : leaves.subspan(below);
        count -= count < below ? 0 : below;
    }
}

/// A floor or a wall would swell every node above it, and so draw each walk down there. Moves such leaves
/// to the front and returns how many they are, unless they are no exceptions.
std::size_t put_giants_first(Leaves leaves) {
    Bounds all = empty_bounds;
    for (const TreeLeaf& leaf : leaves) all = merged(all, leaf.bounds);
    const auto is_giant = [least = half_area(all) / 32](const TreeLeaf& leaf) {
        return half_area(leaf.bounds) > least;
    };
    const auto count =
        static_cast<std::size_t>(std::partition(leaves.begin(), leaves.end(), is_giant) - leaves.begin());
    return count <= leaves.size() / WideNode::width ? count : 0;
}

/// Across their longest extent, and between two children.
std::array<Leaves, 2> halve(Leaves leaves) {
    if (leaves.size() <= WideNode::width) return {leaves, {}};
    Bounds centers = empty_bounds;
    // A hundred or two of them tell which that is.
    for (std::size_t i = 0; i < leaves.size(); i += leaves.size() / 128 | 1)
        centers = merged(centers, leaves[i].bounds.min + leaves[i].bounds.max);
    constexpr std::array axes{&Vector3::x, &Vector3::y, &Vector3::z};
    const auto axis = axes[largest_axis(centers.size())];
    const std::size_t share = leaves_per_child(leaves.size());
    const std::size_t half = (leaves.size() + share - 1) / share / 2 * share;
    put_least_first(leaves, half,
                    [axis](const TreeLeaf& leaf) { return leaf.bounds.min.*axis + leaf.bounds.max.*axis; });
    return {leaves.first(half), leaves.subspan(half)};
}

/// Puts the leaves of each future node next to each other.
void arrange(Leaves leaves) {
    if (leaves.size() <= WideNode::width) return;
    for (const Leaves half : halve(leaves)) arrange(half);
}

void arrange(Leaves leaves, ThreadPool* threads) {
    if (threads == nullptr || leaves.size() < fewest_to_share) return arrange(leaves);
    std::array<Leaves, 64> parts{leaves};
    for (std::size_t count = 1; count < parts.size(); count *= 2) {
        for_indices(threads, count, 1, [&](std::size_t i) {
            const auto [first, second] = halve(parts[i]);
            parts[i] = first;
            parts[count + i] = second;
        });
    }
    for_indices(threads, parts.size(), 1, [&](std::size_t i) { arrange(parts[i]); });
}

}  // namespace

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
    arrange(scratch_);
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
        put(nodes_[index].parent, index, around_all_slots(nodes_[index]));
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

void WideTree::update(std::span<const Leaf> leaves, ThreadPool* threads) {
    if (leaves.size() <= size_ / 32) {
        for (const Leaf& leaf : leaves) contains(leaf.id) ? move(leaf) : insert(leaf);
        if (insertions_since_build_ > 2 * size_) rebuild({}, threads);
        return;
    }

    std::atomic<std::size_t> additions = 0;
    for_indices(threads, leaves.size(), 2048, [&](std::size_t i) {
        if (!contains(leaves[i].id)) return void(additions.fetch_add(1, std::memory_order_relaxed));
        const Place place = places_[leaves[i].id];
        nodes_[place / width].set_bounds(place % width, leaves[i].bounds);
    });
    if (additions > size_ / 8 || refit_all(threads) > 1.3F * area_when_built_)
        return rebuild(leaves, threads);
    if (additions == 0) return;
    for (const Leaf& leaf : leaves) {
        if (!contains(leaf.id)) insert(leaf);
    }
}

float WideTree::refit(std::uint32_t node, int levels) {
    float total_area = 0;
    for (std::uint32_t slot = 0; slot < nodes_[node].count; ++slot) {
        const std::uint32_t child = nodes_[node].children[slot];
        if (child & leaf_bit) continue;
        if (levels > 0) total_area += refit(child, levels - 1);
        const Bounds bounds = around_all_slots(nodes_[child]);
        nodes_[node].set_bounds(slot, bounds);
        total_area += half_area(bounds);
    }
    return total_area;
}

/// Threads share the root's grandchildren.
float WideTree::refit_all(ThreadPool* threads) {
    std::array<float, std::size_t{width} * width> areas{};
    const auto has_node_at = [&](std::uint32_t node, std::size_t slot) {
        return slot < nodes_[node].count && !nodes_[node].is_leaf(slot);
    };
    for_indices(size_ < fewest_to_share ? nullptr : threads, areas.size(), 1, [&](std::size_t i) {
        if (!has_node_at(root, i / width)) return;
        const std::uint32_t child = nodes_[root].children[i / width];
        if (has_node_at(child, i % width))
            areas[i] = refit(nodes_[child].children[i % width], std::numeric_limits<int>::max());
    });
    return std::accumulate(areas.begin(), areas.end(), refit(root, 1));
}

void WideTree::rebuild(std::span<const Leaf> additions, ThreadPool* threads) {
    scratch_.clear();
    dismantle(root);
    for (const Leaf& leaf : additions) {
        if (!contains(leaf.id)) scratch_.push_back(leaf);
    }
    plant(scratch_, threads);
}

void WideTree::plant(std::span<Leaf> leaves, ThreadPool* threads) {
    std::size_t extent = places_.size();
    for (const Leaf& leaf : leaves) extent = std::max(extent, leaf.id + std::size_t{1});
    places_.resize(extent, nowhere);
    size_ = leaves.size();
    nodes_.clear();
    free_nodes_.clear();
    // Edits leave nodes half empty. Room for that now means no allocation later.
    if (nodes_.capacity() < size_ / 2) nodes_.reserve(size_);
    free_nodes_.reserve(nodes_.capacity());
    scratch_.reserve(size_);
    nodes_[allocate_node()].parent = nowhere;
    const Leaves giants = leaves.first(put_giants_first(leaves));
    const Leaves rest = leaves.subspan(giants.size());
    arrange(giants);
    arrange(rest, threads);
    const bool lacks_room = !giants.empty() && rest.size() > (width - 1) * leaves_per_child(rest.size());
    lacks_room ? add_child(root, rest) : build(root, rest);
    if (!giants.empty()) add_child(root, giants);
    insertions_since_build_ = 0;
    area_when_built_ = refit_all(threads);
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

void WideTree::build(std::uint32_t node, std::span<const Leaf> leaves) {
    const std::size_t share = leaves_per_child(leaves.size());
    for (std::size_t first = 0; first < leaves.size(); first += share)
        add_child(node, leaves.subspan(first, std::min(share, leaves.size() - first)));
}

void WideTree::add_child(std::uint32_t node, std::span<const Leaf> leaves) {
    if (leaves.size() == 1) return append(node, leaves[0].id | leaf_bit, leaves[0].bounds);
    const std::uint32_t child = allocate_node();
    build(child, leaves);
    append(node, child, around_all_slots(nodes_[child]));
}

}  // namespace sabot::adapter
