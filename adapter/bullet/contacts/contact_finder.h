#pragma once

#include "bullet/contacts/narrow_phase.h"

namespace sabot::adapter::bullet {

/// Keeps the pairs and their contacts up to date, and wakes what comes to be touched.
class ContactFinder {
public:
    explicit ContactFinder(Simulation& simulation) : simulation_(simulation) {}

    void find_pairs();
    /// Counts the pairs and contacts into the profile.
    void update_contacts(StepProfile& profile);

private:
    /// What one thread needs.
    struct Tester {
        NarrowPhase narrow_phase;
        Collision collision;
        std::vector<Contact> old_contacts;

        /// Changes only the pair's own record.
        void test(const Simulation& simulation, Pair& pair);
        void take_patches(Pair& pair);
    };

    void test_due_pairs();

    Simulation& simulation_;
    WorkerLists<std::uint64_t> new_pairs_;
    std::vector<PairId> due_;
    std::deque<Tester> testers_;
};

}  // namespace sabot::adapter::bullet
