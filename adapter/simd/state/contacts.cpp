#include "simd/state/audit.h"

namespace sabot::adapter::simd {

void StateAudit::audit_pairs() const {
    constexpr const char* part = "pairs";
    Places awake(state_.awake_pairs.size(), part);
    Places overlaps(state_.trigger_overlaps.size(), part);
    for (const PairId id : pairs_) {
        const Pair& pair = state_.pairs[id];
        require(shapes_.has(pair.shapes[0]) && shapes_.has(pair.shapes[1]), part);
        const auto [a, b] = state_.bodies_of(pair);
        const auto is_mesh = [&](ShapeId shape) {
            return state_.placed_shapes[shape].type == ShapeType::Mesh;
        };
        require(a != b && !std::ranges::all_of(pair.shapes, is_mesh), part);
        require(pair.trigger ? pair.first_manifold == none : state_.is_dynamic(a) && !pair.stale, part);
        if (awake.note(pair.awake_index, state_.is_awake(a) || state_.is_awake(b) || pair.stale)) {
            const AwakePair& entry = state_.awake_pairs[pair.awake_index];
            require(entry.pair == id && entry.shapes == pair.shapes, part);
        }
        if (overlaps.note(pair.overlap_index, pair.trigger && pair.entered))
            require(state_.trigger_overlaps[pair.overlap_index] == id, part);
    }
    awake.require_all_taken();
    overlaps.require_all_taken();

    std::size_t listed = 0;
    for (const ShapeId shape : shapes_) {
        listed += audit_list(state_.shapes[shape].first_pair, part, [&](PairId id) {
            return pairs_.has(id) ? links_at(state_.pairs[id].shapes, state_.pairs[id].in_shape, shape)
                                  : nullptr;
        });
    }
    require(listed == 2 * pairs_.size(), part);
}

void StateAudit::audit_pair_keys() {
    constexpr const char* part = "pairs";
    std::vector<std::uint64_t> keys;
    for (const PairId id : pairs_)
        keys.push_back(pair_key(state_.pairs[id].shapes[0], state_.pairs[id].shapes[1]));
    std::ranges::sort(keys);
    core::inspect(state_.pair_keys, [&](const TrackedArray<std::uint64_t>& slots, std::size_t count) {
        const auto used = slots.size() - static_cast<std::size_t>(std::ranges::count(slots, 0U));
        require(std::has_single_bit(slots.size()) && count == keys.size() && used == count &&
                    2 * count <= slots.size(),
                part);
    });
    require(std::ranges::adjacent_find(keys) == keys.end(), part);
    for (const std::uint64_t key : keys) require(state_.pair_keys.contains(key), part);
}

void StateAudit::audit_contacts() {
    constexpr const char* part = "contacts";
    core::Claims manifolds(live_ids(state_.manifolds, part), part);
    manifolds.claim(0);
    Places awake(state_.awake_contacts.size(), part);
    for (const PairId pair : pairs_) {
        if (state_.pairs[pair].first_manifold == none) continue;
        const std::array<BodyId, 2> bodies = state_.bodies_of(state_.pairs[pair]);
        bond(bodies, part);
        int count = 0;
        for (ManifoldId id = state_.pairs[pair].first_manifold; id != none; id = state_.manifolds[id].next) {
            manifolds.claim(id);
            const Manifold& manifold = state_.manifolds[id];
            require(++count <= Collision::max_patches && manifold.point_count >= 1 &&
                        manifold.point_count <= Patch::max_points,
                    part);
            if (!awake.note(manifold.awake_index, state_.is_awake(bodies[0]))) continue;
            AwakeContact& contact = state_.awake_contacts[manifold.awake_index];
            contact.bouncy = manifold.bounciness > 0;
            contact.creeps = manifold.creeps;
            require(contact.manifold == id && contact.bodies == bodies &&
                        contact.point_count == manifold.point_count && take_colour(contact),
                    part);
        }
    }
    manifolds.require_all_claimed();
    awake.require_all_taken();
}

bool StateAudit::take_colour(const AwakeContact& contact) {
    const bool fixed = !state_.is_dynamic(contact.bodies[1]);
    if (contact.colour >= colour::count)
        return contact.colour == (fixed ? colour::fixed_overflow : colour::overflow);
    const std::uint64_t bit = std::uint64_t{1} << contact.colour;
    for (const BodyId body : std::span(contact.bodies).first(fixed ? 1 : 2)) {
        if ((colours_[body] & bit) != 0) return false;
        colours_[body] |= bit;
    }
    return fixed == (contact.colour >= colour::first_fixed);
}

}  // namespace sabot::adapter::simd
