#pragma once

#include "simd/graph/simulation.h"

namespace sabot::adapter {

/// What a shape's travel in a step takes from the slack of its pairs. Under a body that rolls, an old contact
/// point would trail and so push it on, so such a shape uses up all that a touching pair can have. One that
/// will not come to rest may be rocking.
inline float travel_to_charge(const PlacedShape& shape, const BodyNode& node, float travel,
                              float delta_time) {
    /// In m/s: well under the speed at which bodies sleep.
    constexpr float least_rolling_speed = 2e-3F;
    /// With more, a body is wedged.
    constexpr std::uint32_t most_bonds = 4;

    // Against what cannot move, points follow the body's centre, which is right for a ball or a capsule.
    const bool touches_dynamic = node.colours << (colour::count - colour::first_fixed) != 0;
    const bool is_round = shape.type == ShapeType::Cylinder || shape.type == ShapeType::Cone ||
                          (shape.radius > 0 && touches_dynamic);
    const bool rolls = (is_round || node.is_lingering()) && node.bond_count - 1 < most_bonds &&
                       travel > least_rolling_speed * delta_time;
    return rolls ? core::greater(travel, shape.contact_offset) : travel;
}

/// Keeps the pairs and manifolds true to where the shapes are.
///
/// Workers only read the graph and update manifolds in place. Whatever would change the graph they note down,
/// to be applied afterwards in the order of ids, so that results do not depend on who found what.
class ContactFinder {
public:
    /// Creates the pairs that the broad phase finds.
    void find_pairs(Scene& scene);
    /// Tests the awake pairs that have used up their slack, and any that wake as a result. With `reuse`,
    /// touching pairs get slack too, and the solver has to keep their separations up to date.
    void update_manifolds(Scene& scene, bool reuse);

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
    void apply_changes(State& state);

    WorkerLists<std::uint64_t> new_pairs_;
    WorkerLists<PairId> distant_pairs_;
    WorkerLists<PairId> flipped_triggers_;
    WorkerLists<Change> changes_;
    std::vector<std::pair<std::uint64_t, const Change*>> order_;
    std::atomic<bool> point_counts_changed_{false};
};

}  // namespace sabot::adapter
