// Compiles the walks of wide_node.h once per instruction set.

#include "broadphase/wide_node.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "broadphase/wide_walks.cpp"
#include <hwy/foreach_target.h>

#include "broadphase/wide_walks-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::HWY_NAMESPACE {
namespace {

void walk_region(std::span<const WideNode> nodes, const Bounds& region, LeafVisitor visit) {
    walk(
        nodes, [&](const WideNode& node) HWY_ATTR { return slots_meeting(node, region); },
        [&](const WideNode& node, int slot) { visit(node.leaf_id(slot)); });
}

void walk_group(std::span<const WideNode> nodes, const WideNode& group, unsigned slots, GroupVisitor visit) {
    Bounds region = core::empty_bounds;
    for (unsigned left = slots; left != 0; left &= left - 1)
        region = core::merged(region, group.bounds(std::countr_zero(left)));
    // The group's leaves may be far apart, with much between them.
    std::array<unsigned, WideNode::width> met{};
    const auto near_any = [&](const WideNode& node) HWY_ATTR {
        unsigned near = 0;
        for (unsigned left = slots_meeting(node, region); left != 0; left &= left - 1) {
            const int slot = std::countr_zero(left);
            met[slot] = slots_meeting(group, node.bounds(slot)) & slots;
            near |= (met[slot] != 0 ? 1U : 0U) << slot;
        }
        return near;
    };
    walk(nodes, near_any, [&](const WideNode& node, int slot) { visit(met[slot], node.leaf_id(slot)); });
}

void walk_filtered(std::span<const WideNode> nodes, BoundsFilter accepts, LeafVisitor visit) {
    const auto accepted = [&](const WideNode& node) {
        unsigned hits = 0;
        for (std::uint32_t slot = 0; slot < node.count; ++slot)
            hits |= unsigned{accepts(node.bounds(slot))} << slot;
        return hits;
    };
    walk(nodes, accepted, [&](const WideNode& node, int slot) { visit(node.leaf_id(slot)); });
}

float walk_cast(std::span<const WideNode> nodes, const Slabs& slabs, float distance, WalkOrder order,
                CastVisitor visit) {
    const auto ignore = [](std::uint32_t) {};
    return order == WalkOrder::DepthFirst
               ? follow_cast<WalkOrder::DepthFirst>(nodes, slabs, distance, ignore, visit)
               : follow_cast<WalkOrder::NearestFirst>(nodes, slabs, distance, ignore, visit);
}

}  // namespace
}  // namespace sabot::adapter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sabot::adapter {

HWY_EXPORT(walk_region);
HWY_EXPORT(walk_group);
HWY_EXPORT(walk_cast);

void walk_overlapping(std::span<const WideNode> nodes, const Bounds& region, LeafVisitor visit) {
    if (nodes.front().count > 0) HWY_DYNAMIC_DISPATCH(walk_region)(nodes, region, visit);
}

void walk_overlapping(std::span<const WideNode> nodes, const WideNode& group, unsigned slots,
                      GroupVisitor visit) {
    HWY_DYNAMIC_DISPATCH(walk_group)(nodes, group, slots, visit);
}

void walk_accepted(std::span<const WideNode> nodes, BoundsFilter accepts, LeafVisitor visit) {
    HWY_STATIC_DISPATCH(walk_filtered)(nodes, accepts, visit);
}

float walk_along(std::span<const WideNode> nodes, const Slabs& slabs, float distance, WalkOrder order,
                 CastVisitor visit) {
    if (nodes.front().count == 0) return distance;
    return HWY_DYNAMIC_DISPATCH(walk_cast)(nodes, slabs, distance, order, visit);
}

}  // namespace sabot::adapter
#endif
