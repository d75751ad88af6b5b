#pragma once

#include "state/world_state.h"

namespace sabot::detail {

/// The bodies that a pose moves: some carriers, and whatever is jointed to them, such as a hand's fingers.
class CarriedBodies {
public:
    /// `base` stays behind, even if it is jointed to one of them.
    CarriedBodies(WorldState& state, std::vector<Index> carriers, Index base);

    const std::vector<Index>& carriers() const { return carriers_; }
    /// Parents first.
    std::vector<Transform> transforms() const;
    /// Teleports and stops them, given a pose for each carrier. An articulation must move its own links.
    void move(const std::vector<core::Pose>& poses) const;

private:
    struct Item {
        Index body;
        std::size_t carrier;
        core::Pose on_carrier;
    };

    WorldState& state_;
    std::vector<Index> carriers_;
    std::vector<Item> items_;
};

}  // namespace sabot::detail
