#pragma once

#include "bullet/contacts/narrow_phase.h"

namespace sabot::adapter::bullet {

/// Keeps the pairs and their contacts up to date, and wakes what comes to be touched.
class ContactFinder {
public:
    explicit ContactFinder(Simulation& simulation)
        : simulation_(simulation), narrow_phase_(simulation.dispatcher) {}

    void find_pairs();
    /// Counts the pairs and contacts into the profile.
    void update_contacts(StepProfile& profile);

private:
    void test(PairId id);
    void take_patches(Pair& pair);

    Simulation& simulation_;
    NarrowPhase narrow_phase_;
    WorkerLists<std::uint64_t> new_pairs_;
    Collision collision_;
    std::vector<Contact> old_contacts_;
};

}  // namespace sabot::adapter::bullet
