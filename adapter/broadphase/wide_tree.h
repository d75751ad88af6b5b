#pragma once

#include <span>

#include "broadphase/broad_phase.h"
#include "broadphase/buffers.h"
#include "core/growing_vector.h"

namespace sabot::adapter {

/// A bounding volume tree that can be edited a leaf at a time, or, when much has moved, refitted or rebuilt
/// as a whole.
class WideTree {
public:
    using Leaf = TreeLeaf;

    WideTree() { plant({}, nullptr); }

    std::size_t size() const { return size_; }
    std::size_t memory_bytes() const { return bytes_of(nodes_, free_nodes_, places_, scratch_); }
    bool contains(ProxyId id) const { return id < places_.size() && places_[id] != nowhere; }
    /// Of a leaf that it contains.
    Bounds bounds_of(ProxyId id) const { return nodes_[places_[id] / width].bounds(places_[id] % width); }

    void insert(const Leaf& leaf);
    void remove(ProxyId id);
    /// Applies all the leaves, new or moved, in the cheapest way for their number.
    void update(std::span<const Leaf> leaves, ThreadPool* threads = nullptr);
    /// For an empty tree. It reorders the leaves where `update` would need a copy of them.
    void plant(std::span<Leaf> leaves, ThreadPool* threads);

    /// Those that are not in use have no children.
    std::span<const WideNode> nodes() const { return nodes_; }

private:
    using Node = WideNode;
    static constexpr std::uint32_t width = Node::width;
    static constexpr std::uint32_t leaf_bit = Node::leaf_bit;
    static constexpr std::uint32_t root = 0;

    /// A node's index times `width`, plus a slot in it.
    using Place = std::uint32_t;
    static constexpr Place nowhere = ~Place{0};

    std::uint32_t allocate_node();
    void put(Place place, std::uint32_t child, const Bounds& bounds);
    void append(std::uint32_t node, std::uint32_t child, const Bounds& bounds);
    void move(const Leaf& leaf);
    void rebalance_above(std::uint32_t node);
    std::size_t count_leaves(std::uint32_t node) const;

    /// Refits the subtree and returns the area of its nodes, by which its quality is judged.
    /// It leaves alone the nodes that are more than `levels` below.
    float refit(std::uint32_t node, int levels);
    float refit_all(ThreadPool* threads);
    void rebuild(std::span<const Leaf> additions, ThreadPool* threads);
    /// Moves the subtree's leaves to `scratch_` and frees the nodes below `node`.
    void dismantle(std::uint32_t node);
    /// The leaves must have been arranged.
    void build(std::uint32_t node, std::span<const Leaf> leaves);
    void add_child(std::uint32_t node, std::span<const Leaf> leaves);

    core::GrowingVector<Node> nodes_;
    core::GrowingVector<std::uint32_t> free_nodes_;
    core::GrowingVector<Place> places_;
    core::GrowingVector<Leaf> scratch_;
    std::size_t size_ = 0;
    std::size_t insertions_since_build_ = 0;
    float area_when_built_ = 0;
};

}  // namespace sabot::adapter
