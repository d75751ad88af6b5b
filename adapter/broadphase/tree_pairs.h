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
        /// Each slot with those after it.
        constexpr std::uint64_t later_slots = 0x0080C0E0F0F8FCFE;
        meet_nodes(node, node, later_slots);
    }

private:
    /// `pairs` has a byte for each slot of `a`, with a bit for each of `b`. All are tested before any is
    /// followed, so that there is one loop whose end the processor cannot foresee, and not one for each slot.
    void meet_nodes(const WideNode& a, const WideNode& b, std::uint64_t pairs) const {
        std::uint64_t met = 0;
        for (std::uint32_t slot = 0; slot < WideNode::width; ++slot)
            met |= std::uint64_t{overlapping(b, a.bounds(slot))} << WideNode::width * slot;
        for (pairs &= met; pairs != 0; pairs &= pairs - 1) {
            const std::uint32_t slot_a = std::countr_zero(pairs) / WideNode::width;
            const std::uint32_t slot_b = std::countr_zero(pairs) % WideNode::width;
            // Unused slots meet a box without end.
            if (slot_a >= a.count || slot_b >= b.count) continue;
            if (a.is_leaf(slot_a)) {
                meet_leaf(a, slot_a, b.children[slot_b]);
            } else if (b.is_leaf(slot_b)) {
                meet_leaf(b, slot_b, a.children[slot_a]);
            } else {
                meet_nodes(nodes_[a.children[slot_a]], nodes_[b.children[slot_b]], ~std::uint64_t{0});
            }
        }
    }

    HWY_INLINE void meet_leaf(const WideNode& parent, std::uint32_t slot, std::uint32_t other) const {
        if ((other & WideNode::leaf_bit) != 0)
            return visit_(parent.leaf_id(slot), other & ~WideNode::leaf_bit);
        meet_branch(parent, slot, nodes_[other]);
    }

    void meet_branch(const WideNode& parent, std::uint32_t slot, const WideNode& node) const {
        for (unsigned met = overlapping(node, parent.bounds(slot)) & ((1U << node.count) - 1); met != 0;
             met &= met - 1)
            meet_leaf(parent, slot, node.children[std::countr_zero(met)]);
    }

    std::span<const WideNode> nodes_;
    const Visit& visit_;
};

}  // namespace sabot::adapter
