#pragma once

#include <vector>

#include "broadphase/wide_node.h"
#include "shapes/rounded_box.h"

namespace sabot::adapter {

/// A tree that will never be edited, cut by the surface area heuristic. Its shape, and so the order of a
/// walk, follows from the leaves alone and is the same with every standard library.
std::vector<WideNode> build_static_tree(std::vector<TreeLeaf> leaves);

/// Offers the leaves that may touch `region`, those of one node at a time and roughly from the middle
/// outward, until some are accepted or one lies beyond its `sure_depth`.
bool any_leaf_in(std::span<const WideNode> nodes, const RoundedBox& region,
                 core::FunctionRef<bool(std::span<const std::uint32_t>)> accepts);
/// Visits at least the leaves that touch `region`, in a fixed order.
void for_leaves_in(std::span<const WideNode> nodes, const RoundedBox& region, LeafVisitor visit);

}  // namespace sabot::adapter
