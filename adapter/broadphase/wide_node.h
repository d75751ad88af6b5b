#pragma once

#include <array>
#include <span>

#include "broadphase/box_cast.h"

// The node of our bounding volume trees, and the walks over a tree of them whose root comes first. Walks keep
// their stack to themselves, so any number may run at once.

namespace sabot::adapter {

/// Eight children, whose boxes are tested side by side.
struct alignas(64) WideNode {
    static constexpr std::uint32_t width = 8;
    static constexpr std::uint32_t leaf_bit = 1U << 31;
    static constexpr int max_depth = 30;

    using Lanes = std::array<float, width>;
    /// The lower sides and then the upper, by axis. Unused slots hold empty bounds.
    std::array<std::array<Lanes, 3>, 2> sides;
    /// A node's index, or a leaf's id with `leaf_bit`.
    std::array<std::uint32_t, width> children;
    std::uint32_t count;
    /// For trees that are edited: the parent's index times `width`, plus the slot in it.
    std::uint32_t parent;

    void clear() {
        for (std::uint32_t slot = 0; slot < width; ++slot) set_bounds(slot, core::empty_bounds);
        children.fill(0);
        count = 0;
    }
    bool is_leaf(std::uint32_t slot) const { return (children[slot] & leaf_bit) != 0; }
    std::uint32_t leaf_id(std::uint32_t slot) const { return children[slot] & ~leaf_bit; }
    Bounds bounds(std::uint32_t slot) const {
        const auto& [min, max] = sides;
        return {{min[0][slot], min[1][slot], min[2][slot]}, {max[0][slot], max[1][slot], max[2][slot]}};
    }
    void set_bounds(std::uint32_t slot, const Bounds& bounds) {
        for (int axis = 0; axis < 3; ++axis) {
            sides[0][axis][slot] = bounds.min[axis];
            sides[1][axis][slot] = bounds.max[axis];
        }
    }
};

struct TreeLeaf {
    Bounds bounds;
    std::uint32_t id = 0;
};

/// Half the surface, which is in proportion to the chance that a ray hits the box.
inline float half_area(const Bounds& bounds) {
    const Vector3 size = bounds.size();
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

using LeafVisitor = core::FunctionRef<void(std::uint32_t id)>;
using GroupVisitor = core::FunctionRef<void(unsigned slots_met, std::uint32_t found)>;
/// Must accept every box around one that it accepts.
using BoundsFilter = core::FunctionRef<bool(const Bounds&)>;

enum class WalkOrder : std::uint8_t {
    /// Finishes the nearest child of a node before the next.
    DepthFirst,
    /// Puts off a leaf while any other may be nearer, which pays if leaves are dear.
    NearestFirst,
};

void walk_overlapping(std::span<const WideNode> nodes, const Bounds& region, LeafVisitor visit);
/// One walk for several of a node's leaves, given as a bit for each slot. Neighbours meet mostly the same
/// nodes.
void walk_overlapping(std::span<const WideNode> nodes, const WideNode& group, unsigned slots,
                      GroupVisitor visit);
void walk_accepted(std::span<const WideNode> nodes, BoundsFilter accepts, LeafVisitor visit);
/// Returns what is left of `distance`.
float walk_along(std::span<const WideNode> nodes, const Slabs& slabs, float distance, WalkOrder order,
                 CastVisitor visit);

}  // namespace sabot::adapter
