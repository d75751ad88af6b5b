#pragma once

#include "simd/graph/simulation.h"

namespace sabot::adapter::simd {

/// Keeps the pairs and manifolds true to where the shapes are.
///
/// Workers only read the graph and update manifolds in place. Whatever would change the graph they note down,
/// to be applied afterwards in the order of ids, so that results do not depend on who found what.
class ContactFinder {
public:
    /// Creates the pairs that the broad phase finds.
    void find_pairs(Simulation& simulation);
    /// Tests the awake pairs that have used up their slack, and any that wake as a result. With `reuse`,
    /// touching pairs get slack too, and the solver has to keep their separations up to date. That must
    /// happen only once after a move.
    void update_manifolds(Simulation& simulation, bool reuse);
    /// The bodies that those tests found sunk in a static shape, in the order of their ids.
    std::span<const BodyId> sunk_bodies();

private:
    /// A pair whose number of manifolds changes.
    struct Change {
        PairId pair = none;
        /// Which of its manifolds this is. A pair that is left with none still has one entry.
        int index = 0;
        Manifold manifold;
    };

    void test_batch(State& state, std::span<AwakePair> pairs, bool reuse, int worker);
    void test_pair(State& state, AwakePair& awake, bool reuse, Collision& collision, int worker);
    void test_trigger(State& state, AwakePair& awake, int worker);
    bool drop_if_distant(const State& state, const AwakePair& awake, int worker);
    void apply_changes(State& state, int workers);

    WorkerLists<std::uint64_t> new_pairs_;
    WorkerLists<PairId> distant_pairs_;
    WorkerLists<PairId> flipped_triggers_;
    WorkerLists<BodyId> sunk_bodies_;
    WorkerLists<Change> changes_;
    std::vector<std::pair<std::uint64_t, const Change*>> order_;
    std::atomic<bool> point_counts_changed_{false};
};

}  // namespace sabot::adapter::simd
