#pragma once

#include <vector>

#include "broadphase/wide_node.h"

namespace sabot::adapter {

/// Is given up to eight neighbouring items, and returns the id of the leaf that is to stand for them.
using LeafMaker = core::FunctionRef<std::uint32_t(std::span<const TreeLeaf>)>;

/// A tree that will never be edited, cut by the surface area heuristic. Its shape, and so the order of a
/// walk, follows from the items alone and is the same with every standard library. It reorders them.
std::vector<WideNode> build_static_tree(std::span<TreeLeaf> items, LeafMaker make_leaf);

}  // namespace sabot::adapter
