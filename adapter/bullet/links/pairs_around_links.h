#pragma once

#include "bullet/state/simulation.h"

namespace sabot::adapter::bullet {

/// Chooses which of an island's pairs are solved with its links.
///
/// What a link grips, or presses on the floor, is best solved with it. So while there is room, the contacts
/// of the bodies that touch links count as the links' own, and so on outward.
class PairsAroundLinks {
public:
    void divide(const Simulation& simulation, std::span<const PairId> pairs);

    /// All those of a link are among these.
    std::span<const PairId> inner() const { return inner_; }
    std::span<const PairId> outer() const { return outer_; }

private:
    std::vector<PairId> inner_;
    std::vector<PairId> outer_;
    /// The dynamic bodies of the inner pairs, sorted.
    std::vector<BodyId> reached_;
};

}  // namespace sabot::adapter::bullet
