#pragma once

#include <vector>

#include "simd/state/state.h"

namespace sabot::adapter::simd {

/// Dynamic bodies that are tied together by contacts and joints, with those contacts and joints.
struct Group {
    /// A pile of more bodies is a crowd. Solving a pile directly costs more than in proportion to its size.
    static constexpr std::size_t largest_pile = 128;

    std::vector<ArticulationId> articulations;
    /// Those that are not links, nearest to the first link or body first.
    std::vector<BodyId> bodies;
    std::vector<AwakeContact> contacts;
    std::vector<JointId> joints;
    Effort effort = Effort::Plain;
    /// How many of `bodies` a direct solve takes at once. Only beside an articulation can that be fewer than
    /// all.
    std::size_t core_size = 0;

    /// A long rope or a bridge is none.
    bool is_crowd() const { return bodies.size() > largest_pile && contacts.size() > largest_pile; }
};

}  // namespace sabot::adapter::simd
