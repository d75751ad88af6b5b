#pragma once

#include "broadphase/wide_node.h"
#include "lanes/quad.h"

// What is done to all of a node's slots at once.

namespace sabot::adapter {

/// A bit for each slot. Unused ones meet only a region without end.
HWY_INLINE unsigned overlapping(const WideNode& node, const Bounds& region) {
    using namespace quads;
    const auto half = [&](int first) {
        const auto along = [&](int axis) {
            return quads::hn::And(quads::hn::Load(tag, &node.sides[0][axis][first]) <= all(region.max[axis]),
                                  quads::hn::Load(tag, &node.sides[1][axis][first]) >= all(region.min[axis]));
        };
        return bits_of(quads::hn::And(quads::hn::And(along(0), along(1)), along(2))) << first;
    };
    return half(0) | half(4);
}

/// Unused slots hold empty bounds, so it needs no branch.
HWY_INLINE Bounds around_all_slots(const WideNode& node) {
    using namespace quads;
    const auto ends = [&](int side, const auto& outer) {
        const auto along = [&](int axis) {
            const float* lanes = node.sides[side][axis].data();
            Quad end = outer(quads::hn::Load(tag, lanes), quads::hn::Load(tag, lanes + 4));
            end = outer(end, quads::hn::Shuffle1032(end));
            return quads::hn::GetLane(outer(end, quads::hn::Shuffle2301(end)));
        };
        return Vector3{along(0), along(1), along(2)};
    };
    return {ends(0, [](Quad a, Quad b) { return quads::hn::Min(a, b); }),
            ends(1, [](Quad a, Quad b) { return quads::hn::Max(a, b); })};
}

}  // namespace sabot::adapter
