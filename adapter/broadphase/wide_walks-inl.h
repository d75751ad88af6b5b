// The parts of walks over wide nodes. Highway includes this once per instruction set, hence the toggling
// guard. Every set visits the same leaves in the same order.

#if defined(SABOT_BROADPHASE_WIDE_WALKS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_BROADPHASE_WIDE_WALKS_INL_H
#undef SABOT_BROADPHASE_WIDE_WALKS_INL_H
#else
#define SABOT_BROADPHASE_WIDE_WALKS_INL_H
#endif

#include <bit>

#include "broadphase/wide_node.h"
#include "lanes/prefetch.h"
#include "lanes/wide-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::HWY_NAMESPACE {

constexpr int walk_stack_size = (WideNode::max_depth + 2) * WideNode::width;

/// Joins the bits that `test` gives for each slice of a block.
template <class Test>
HWY_INLINE unsigned in_all_slices(const Test& test) {
    unsigned bits = test(Slice{0});
    if constexpr (width < block_width) bits |= test(Slice{width}) << width;
    return bits;
}

struct WideBounds {
    Wide3 min, max;
};

HWY_INLINE Wide side_of(const WideNode& node, std::size_t side, int axis, Slice at) {
    return hn::Load(Tag{}, &node.sides[side][axis][at.first]);
}

HWY_INLINE WideBounds bounds_in(const WideNode& node, Slice at) {
    return {{side_of(node, 0, 0, at), side_of(node, 0, 1, at), side_of(node, 0, 2, at)},
            {side_of(node, 1, 0, at), side_of(node, 1, 1, at), side_of(node, 1, 2, at)}};
}

HWY_INLINE Mask are_ordered(const Wide3& low, const Wide3& high) {
    return hn::And(hn::And(low.x <= high.x, low.y <= high.y), low.z <= high.z);
}

HWY_INLINE Mask overlap(const WideBounds& boxes, const Bounds& region) {
    return hn::And(are_ordered(boxes.min, wide(region.max)), are_ordered(wide(region.min), boxes.max));
}

/// A bit for each slot. Unused ones meet only a region without end.
HWY_INLINE unsigned slots_meeting(const WideNode& node, const Bounds& region) {
    return in_all_slices([&](Slice at) HWY_ATTR { return bits_of(overlap(bounds_in(node, at), region)); });
}

/// `select(node)` gives a bit for each child to follow, and `visit(node, slot)` gets the leaves among them.
template <class Select, class Visit>
HWY_INLINE void walk(std::span<const WideNode> nodes, const Select& select, const Visit& visit) {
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

/// A bit for each of eight boxes that a cast enters within `distance`, and where. `side(upper, axis, slice)`
/// gives their sides.
template <class Side>
HWY_INLINE unsigned boxes_crossed(const Slabs& slabs, float distance, Lanes& entries, const Side& side) {
    return in_all_slices([&](Slice at) HWY_ATTR {
        const auto entry = [&](int axis) HWY_ATTR {
            return (side(slabs.entry_side(axis), axis, at) - wide(slabs.front[axis])) *
                   wide(slabs.entry_rate[axis]);
        };
        const auto exit = [&](int axis) HWY_ATTR {
            return (side(1 - slabs.entry_side(axis), axis, at) - wide(slabs.back[axis])) *
                   wide(slabs.exit_rate[axis]);
        };
        const Wide last_entry = hn::Max(hn::Max(entry(0), entry(1)), hn::Max(entry(2), zero()));
        const Wide first_exit = hn::Min(hn::Min(exit(0), exit(1)), hn::Min(exit(2), wide(distance)));
        at.store(entries, last_entry);
        return bits_of(last_entry <= first_exit);
    });
}

/// `visit(id)` returns the distance that still matters, and so does this. A walk waits mostly for memory, so
/// `expect(id)` hears of a leaf as soon as it may be needed.
template <WalkOrder Order, class Expect, class Visit>
HWY_INLINE float follow_cast(std::span<const WideNode> nodes, const Slabs& cast, float distance,
                             const Expect& expect, const Visit& visit) {
    struct Pending {
        float entry;
        std::uint32_t child;
    };
    // Past this many, the children of a node are sorted only among themselves, which bounds the stack.
    constexpr int most_sorted = Order == WalkOrder::NearestFirst ? 32 : 0;
    Pending stack[most_sorted + walk_stack_size];
    int top = 0;
    const auto ask_for = [&](std::uint32_t child) HWY_ATTR {
        if (child & WideNode::leaf_bit) {
            expect(child & ~WideNode::leaf_bit);
        } else {
            prefetch(nodes[child]);
        }
        return child;
    };

    const Slabs slabs = cast;
    Lanes entries;
    std::uint32_t next = 0;
    while (true) {
        if (next & WideNode::leaf_bit) {
            distance = visit(next & ~WideNode::leaf_bit);
        } else {
            const WideNode& node = nodes[next];
            unsigned hits = boxes_crossed(slabs, distance, entries,
                                          [&](std::size_t side, int axis, Slice at)
                                              HWY_ATTR { return side_of(node, side, axis, at); });
            // A cast whose numbers have overflowed crosses the unused slots too, and those lead to the root.
            hits &= (1U << node.count) - 1;
            if (hits != 0 && (hits & (hits - 1)) == 0 && (Order == WalkOrder::DepthFirst || top == 0)) {
                next = ask_for(node.children[std::countr_zero(hits)]);
                continue;
            }
            // An insertion sort leaves the nearest on top.
            for (const int bottom = top < most_sorted ? 0 : top; hits != 0; hits &= hits - 1) {
                const int slot = std::countr_zero(hits);
                int place = top++;
                for (; place > bottom && stack[place - 1].entry < entries.values[slot]; --place)
                    stack[place] = stack[place - 1];
                stack[place] = {entries.values[slot], ask_for(node.children[slot])};
            }
        }
        do {
            if (top == 0) return distance;
        } while (stack[--top].entry > distance);
        next = stack[top].child;
    }
}

}  // namespace sabot::adapter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
