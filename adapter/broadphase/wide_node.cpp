#include "broadphase/wide_node.h"

#include <hwy/highway.h>

#include <bit>

#include "broadphase/node_lanes.h"
#include "lanes/prefetch.h"

namespace sabot::adapter {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::FixedTag<float, 4> quad;
constexpr int walk_stack_size = (WideNode::max_depth + 2) * WideNode::width;

unsigned bits_of(hn::Mask<decltype(quad)> mask) {
    std::uint8_t bits[8];
    hn::StoreMaskBits(quad, mask, bits);
    return bits[0];
}

/// One axis of a cast, for four boxes at a time.
class WideSlab {
public:
    using Quad = hn::Vec<decltype(quad)>;

    WideSlab(const Slabs::Axis& slab, int axis)
        : front_(hn::Set(quad, slab.front)),
          back_(hn::Set(quad, slab.back)),
          entry_rate_(hn::Set(quad, slab.entry_rate)),
          exit_rate_(hn::Set(quad, slab.exit_rate)),
          axis_(axis),
          side_(slab.entry_side) {}

    Quad entry(const WideNode& node, int first) const {
        return hn::Mul(hn::Sub(hn::Load(quad, &node.sides[side_][axis_][first]), front_), entry_rate_);
    }
    Quad exit(const WideNode& node, int first) const {
        return hn::Mul(hn::Sub(hn::Load(quad, &node.sides[1 - side_][axis_][first]), back_), exit_rate_);
    }

private:
    Quad front_, back_, entry_rate_, exit_rate_;
    std::size_t axis_, side_;
};

/// A walk waits mostly for memory, so it asks for a whole node as soon as it knows that it may need it.
HWY_INLINE void prefetch_child(std::span<const WideNode> nodes, std::uint32_t child) {
    prefetch(nodes[child & WideNode::leaf_bit ? 0 : child]);
}

/// `select(node)` gives a bit for each child to follow, and `visit(node, slot)` gets the leaves among them.
template <class Select, class Visit>
void walk(std::span<const WideNode> nodes, const Select& select, const Visit& visit) {
    std::uint32_t stack[walk_stack_size];
    int top = 0;
    stack[top++] = 0;
    while (top > 0) {
        const WideNode& node = nodes[stack[--top]];
        for (unsigned hits = select(node) & ((1U << node.count) - 1); hits != 0; hits &= hits - 1) {
            const int slot = std::countr_zero(hits);
            if (node.is_leaf(slot)) {
                visit(node, slot);
            } else {
                stack[top++] = node.children[slot];
            }
        }
    }
}

}  // namespace

void walk_overlapping(std::span<const WideNode> nodes, const Bounds& region, LeafVisitor visit) {
    walk(
        nodes, [&](const WideNode& node) { return overlapping(node, region); },
        [&](const WideNode& node, int slot) { visit(node.leaf_id(slot)); });
}

void walk_overlapping(std::span<const WideNode> nodes, const WideNode& group, unsigned slots,
                      core::FunctionRef<void(unsigned, std::uint32_t)> visit) {
    Bounds region = core::empty_bounds;
    for (unsigned left = slots; left != 0; left &= left - 1)
        region = core::merged(region, group.bounds(std::countr_zero(left)));
    // The group's leaves may be far apart, with much between them.
    std::array<unsigned, WideNode::width> met{};
    const auto near_any = [&](const WideNode& node) {
        unsigned near = 0;
        for (unsigned left = overlapping(node, region); left != 0; left &= left - 1) {
            const int slot = std::countr_zero(left);
            met[slot] = overlapping(group, node.bounds(slot)) & slots;
            near |= (met[slot] != 0 ? 1U : 0U) << slot;
        }
        return near;
    };
    walk(nodes, near_any, [&](const WideNode& node, int slot) { visit(met[slot], node.leaf_id(slot)); });
}

void walk_accepted(std::span<const WideNode> nodes, BoundsFilter accepts, LeafVisitor visit) {
    const auto accepted = [&](const WideNode& node) {
        unsigned hits = 0;
        for (std::uint32_t slot = 0; slot < node.count; ++slot)
            hits |= unsigned{accepts(node.bounds(slot))} << slot;
        return hits;
    };
    walk(nodes, accepted, [&](const WideNode& node, int slot) { visit(node.leaf_id(slot)); });
}

float walk_along(std::span<const WideNode> nodes, const Slabs& slabs, float distance, CastVisitor visit) {
    if (nodes.front().count == 0) return distance;
    const WideSlab x(slabs.axes[0], 0);
    const WideSlab y(slabs.axes[1], 1);
    const WideSlab z(slabs.axes[2], 2);
    alignas(16) WideNode::Lanes entries;
    const auto crossed = [&](const WideNode& node, int first) {
        const auto entry = hn::Max(hn::Max(x.entry(node, first), y.entry(node, first)),
                                   hn::Max(z.entry(node, first), hn::Zero(quad)));
        const auto exit = hn::Min(hn::Min(x.exit(node, first), y.exit(node, first)),
                                  hn::Min(z.exit(node, first), hn::Set(quad, distance)));
        hn::Store(entry, quad, &entries[first]);
        return bits_of(hn::Le(entry, exit)) << first;
    };

    struct Pending {
        float entry;
        std::uint32_t child;
    };
    Pending stack[walk_stack_size];
    int top = 0;
    std::uint32_t next = 0;
    while (true) {
        if (next & WideNode::leaf_bit) {
            distance = visit(next & ~WideNode::leaf_bit);
        } else {
            const WideNode& node = nodes[next];
            unsigned hits = crossed(node, 0) | crossed(node, 4);
            if (hits != 0 && (hits & (hits - 1)) == 0) {
                next = node.children[std::countr_zero(hits)];
                prefetch_child(nodes, next);
                continue;
            }
            // An insertion sort leaves the nearest on top.
            for (const int bottom = top; hits != 0; hits &= hits - 1) {
                const int slot = std::countr_zero(hits);
                prefetch_child(nodes, node.children[slot]);
                int place = top++;
                for (; place > bottom && stack[place - 1].entry < entries[slot]; --place)
                    stack[place] = stack[place - 1];
                stack[place] = {entries[slot], node.children[slot]};
            }
        }
        do {
            if (top == 0) return distance;
        } while (stack[--top].entry > distance);
        next = stack[top].child;
    }
}

}  // namespace sabot::adapter
