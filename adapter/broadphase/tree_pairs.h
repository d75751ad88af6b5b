#pragma once

#include <bit>

#include "broadphase/node_lanes.h"

namespace sabot::adapter {

/// Finds the leaves of one tree that overlap, by going down two of its branches at once. `Visit` gets the ids
/// of each such pair.
template <class Visit>
class TreePairs {
public:
    TreePairs(std::span<const WideNode> nodes, const Visit& visit) : nodes_(nodes), visit_(visit) {}

    /// Those whose ways from the root part at this node. So all the nodes together give each pair once.
    void find_parting_at(const WideNode& node) const {
        for (std::uint32_t slot = 0; slot + 1 < node.count; ++slot)
            meet_slots(node.children[slot], node.bounds(slot), node, ~1U << slot);
    }

private:
    void meet_slots(std::uint32_t child, const Bounds& bounds, const WideNode& node, unsigned slots) const {
        for (slots &= overlapping(node, bounds) & ((1U << node.count) - 1); slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            const std::uint32_t other = node.children[slot];
            if ((child & other & WideNode::leaf_bit) != 0) {
                visit_(child & ~WideNode::leaf_bit, other & ~WideNode::leaf_bit);
            } else if ((child & WideNode::leaf_bit) != 0) {
                meet_slots(child, bounds, nodes_[other], ~0U);
            } else if ((other & WideNode::leaf_bit) != 0) {
                meet_slots(other, node.bounds(slot), nodes_[child], ~0U);
            } else {
                meet_nodes(nodes_[child], nodes_[other], node.bounds(slot));
            }
        }
    }

    void meet_nodes(const WideNode& a, const WideNode& b, const Bounds& around_b) const {
        for (unsigned near = overlapping(a, around_b) & ((1U << a.count) - 1); near != 0; near &= near - 1) {
            const int slot = std::countr_zero(near);
            meet_slots(a.children[slot], a.bounds(slot), b, ~0U);
        }
    }

    std::span<const WideNode> nodes_;
    const Visit& visit_;
};

}  // namespace sabot::adapter
