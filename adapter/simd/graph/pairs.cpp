#include "simd/graph/pairs.h"

#include <algorithm>

#include "dynamics/surfaces.h"
#include "lanes/prefetch.h"
#include "narrowphase/in_contact.h"
#include "simd/graph/islands.h"
#include "simd/graph/pair_events.h"

namespace sabot::adapter::simd {
namespace {

/// How many pairs ahead a loop prefetches. It asks in two rounds, since the first says where the second is.
constexpr std::size_t pairs_ahead = 4;

auto links_in_shape(State& state, ShapeId shape) {
    return [&state, shape](PairId id) -> Links& {
        Pair& pair = state.pairs[id];
        return pair.in_shape[pair.shapes[0] == shape ? 0 : 1];
    };
}

int take_colour(State& state, std::array<BodyId, 2> bodies) {
    BodyNode& a = state.nodes[bodies[0]];
    BodyNode& b = state.nodes[bodies[1]];
    if (!state.is_dynamic(bodies[1])) {
        const int taken = colour::first_fixed + std::countr_one(a.colours >> colour::first_fixed);
        if (taken == colour::count) return colour::fixed_overflow;
        a.colours |= std::uint64_t{1} << taken;
        return taken;
    }
    const int taken = std::countr_one(a.colours | b.colours);
    if (taken >= colour::first_fixed) return colour::overflow;
    a.colours |= std::uint64_t{1} << taken;
    b.colours |= std::uint64_t{1} << taken;
    return taken;
}

void add_contact(State& state, ManifoldId id, std::array<BodyId, 2> bodies) {
    Manifold& manifold = state.manifolds[id];
    manifold.awake_index = static_cast<std::uint32_t>(state.awake_contacts.size());
    state.awake_contacts.push_back({id, bodies, static_cast<std::uint8_t>(take_colour(state, bodies)),
                                    static_cast<std::uint8_t>(manifold.point_count), manifold.bounciness > 0,
                                    manifold.creeps});
    state.graph_changed = true;
}

void remove_contact(State& state, ManifoldId id) {
    const std::uint32_t index = state.manifolds[id].awake_index;
    const AwakeContact contact = state.awake_contacts[index];
    if (contact.colour < colour::count) {
        for (const BodyId body : contact.bodies)
            state.nodes[body].colours &= ~(std::uint64_t{1} << contact.colour);
    }
    swap_remove(state.awake_contacts, index, [&](const AwakeContact& moved, std::uint32_t to) {
        state.manifolds[moved.manifold].awake_index = to;
    });
    state.manifolds[id].awake_index = none;
    state.graph_changed = true;
}

void remove_awake_pair(State& state, PairId id) {
    swap_remove(state.awake_pairs, state.pairs[id].awake_index,
                [&](const AwakePair& moved, std::uint32_t to) { state.pairs[moved.pair].awake_index = to; });
    state.pairs[id].awake_index = none;
}

void begin_touch(State& state, std::array<BodyId, 2> bodies) {
    for (const BodyId body : bodies) {
        ++state.nodes[body].bond_count;
        if (state.is_dynamic(body) && !state.is_awake(body)) wake(state, body);
    }
    if (state.is_dynamic(bodies[1])) merge_islands(state, bodies[0], bodies[1]);
}

void end_touch(State& state, std::array<BodyId, 2> bodies) {
    for (const BodyId body : bodies) --state.nodes[body].bond_count;
    if (state.is_dynamic(bodies[1])) state.islands[state.nodes[bodies[0]].island].may_have_parted = true;
}

}  // namespace

bool involves_trigger(const State& state, ShapeId a, ShapeId b) {
    return state.shapes[a].definition.trigger || state.shapes[b].definition.trigger;
}

PairId find_pair(const State& state, ShapeId a, ShapeId b) {
    PairId found = none;
    for_pairs_of_shape(state, a, [&](PairId id) {
        if (pair_key(state.pairs[id].shapes[0], state.pairs[id].shapes[1]) == pair_key(a, b)) found = id;
    });
    return found;
}

PairId create_pair(State& state, ShapeId a, ShapeId b) {
    if (!state.is_dynamic(state.placed_shapes[a].body)) std::swap(a, b);
    const PairId id = state.pairs.allocate();
    state.pairs[id].shapes = {a, b};
    state.pairs[id].trigger = involves_trigger(state, a, b);
    state.pair_keys.insert(pair_key(a, b));
    for (const ShapeId shape : {a, b})
        push_front(state.shapes[shape].first_pair, id, links_in_shape(state, shape));
    update_wakefulness(state, id);
    if (state.pairs[id].trigger) invalidate_pair(state, id);
    return id;
}

void destroy_pair(State& state, PairId id, Phase farewell) {
    set_manifolds(state, id, {});
    record_end_of_pair(state, id, farewell);
    const Pair& pair = state.pairs[id];
    if (pair.awake_index != none) remove_awake_pair(state, id);
    for (const ShapeId shape : pair.shapes)
        unlink(state.shapes[shape].first_pair, id, links_in_shape(state, shape));
    state.pair_keys.erase(pair_key(pair.shapes[0], pair.shapes[1]));
    state.pairs.release(id);
}

void create_pairs(State& state, std::span<const std::uint64_t> keys) {
    const auto shapes_of = [&](std::size_t i) {
        return std::array{static_cast<ShapeId>(keys[i] >> 32), static_cast<ShapeId>(keys[i])};
    };
    const State& known = state;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        for (const ShapeId shape : shapes_of(std::min(i + 2 * pairs_ahead, keys.size() - 1))) {
            prefetch(known.shapes[shape]);
            prefetch(known.placed_shapes[shape]);
        }
        for (const ShapeId shape : shapes_of(std::min(i + pairs_ahead, keys.size() - 1))) {
            prefetch(known.nodes[known.placed_shapes[shape].body]);
            if (const PairId first = known.shapes[shape].first_pair; first != none)
                prefetch(known.pairs[first]);
        }
        create_pair(state, shapes_of(i)[0], shapes_of(i)[1]);
    }
}

void destroy_pairs(State& state, std::span<const PairId> ids) {
    const State& known = state;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (i + 2 * pairs_ahead < ids.size()) prefetch(known.pairs[ids[i + 2 * pairs_ahead]]);
        if (i + pairs_ahead < ids.size()) {
            const Pair& pair = known.pairs[ids[i + pairs_ahead]];
            if (pair.awake_index != none) prefetch(known.awake_pairs[pair.awake_index]);
            for (int side = 0; side < 2; ++side) {
                prefetch(known.placed_shapes[pair.shapes[side]]);
                prefetch(known.shapes[pair.shapes[side]].first_pair);
                for (const PairId other : {pair.in_shape[side].previous, pair.in_shape[side].next}) {
                    if (other != none) prefetch(known.pairs[other]);
                }
            }
        }
        destroy_pair(state, ids[i]);
    }
}

void update_wakefulness(State& state, PairId id) {
    Pair& pair = state.pairs[id];
    const auto bodies = state.bodies_of(pair);
    const bool awake = state.is_awake(bodies[0]) || state.is_awake(bodies[1]) || pair.stale;
    if (awake && pair.awake_index == none) {
        pair.awake_index = static_cast<std::uint32_t>(state.awake_pairs.size());
        state.awake_pairs.push_back({id, pair.shapes, 0});
        // A sleeper that was taken over may have a touch that its contacts do not bear out.
        if (pair.entered && !pair.trigger && pair.first_manifold == none) state.unsettled_pairs.push_back(id);
    } else if (!awake && pair.awake_index != none) {
        remove_awake_pair(state, id);
    }

    const bool solved = state.is_awake(bodies[0]);
    for (ManifoldId manifold = pair.first_manifold; manifold != none;
         manifold = state.manifolds[manifold].next) {
        if (solved == (state.manifolds[manifold].awake_index != none)) continue;
        solved ? add_contact(state, manifold, bodies) : remove_contact(state, manifold);
    }
}

void set_manifolds(State& state, PairId id, std::span<const Manifold> manifolds) {
    Pair& pair = state.pairs[id];
    const auto bodies = state.bodies_of(pair);
    const bool was_touching = pair.first_manifold != none;
    if (was_touching == manifolds.empty()) state.unsettled_pairs.push_back(id);
    if (was_touching && manifolds.empty()) end_touch(state, bodies);
    if (!was_touching && !manifolds.empty()) begin_touch(state, bodies);

    while (pair.first_manifold != none) {
        const ManifoldId old = std::exchange(pair.first_manifold, state.manifolds[pair.first_manifold].next);
        if (state.manifolds[old].awake_index != none) remove_contact(state, old);
        state.manifolds.release(old);
    }
    for (const Manifold& source : manifolds) {
        const ManifoldId added = state.manifolds.allocate();
        Manifold& manifold = state.manifolds[added] = source;
        manifold.next = std::exchange(pair.first_manifold, added);
        manifold.awake_index = none;
        if (state.is_awake(bodies[0])) add_contact(state, added, bodies);
    }
}

void wake_if_touching(State& state, PairId id) {
    const Pair& pair = state.pairs[id];
    // What was put to sleep before it was ever tested has no contacts to show.
    const auto touch_unseen = [&] {
        const auto sleeps = [&](BodyId body) { return state.is_dynamic(body) && !state.is_awake(body); };
        return !pair.trigger && std::ranges::any_of(state.bodies_of(pair), sleeps) &&
               are_in_contact(state.placed_shapes[pair.shapes[0]], state.placed_shapes[pair.shapes[1]]);
    };
    if (pair.first_manifold == none && !touch_unseen()) return;
    for (const BodyId body : state.bodies_of(state.pairs[id])) {
        if (state.is_dynamic(body)) wake(state, body);
    }
}

void invalidate_pair(State& state, PairId id) {
    Pair& pair = state.pairs[id];
    if (pair.trigger && !std::exchange(pair.stale, true)) {
        state.stale_triggers.push_back(id);
        update_wakefulness(state, id);
    }
    if (pair.awake_index != none) state.awake_pairs[pair.awake_index].slack = 0;
    for (ManifoldId next = pair.first_manifold; next != none; next = state.manifolds[next].next) {
        Manifold& manifold = state.manifolds[next];
        combine_surfaces(state, pair, manifold);
        if (manifold.awake_index != none)
            state.awake_contacts[manifold.awake_index].bouncy = manifold.bounciness > 0;
    }
}

Surface surface_of(const State& state, const Pair& pair) {
    return combined(state.shapes[pair.shapes[0]].definition.surface,
                    state.shapes[pair.shapes[1]].definition.surface);
}

void set_surface(Manifold& manifold, const Surface& surface) {
    manifold.dynamic_friction = surface.dynamic_friction;
    manifold.static_friction = surface.static_friction;
    manifold.rolling_friction = surface.rolling_friction;
    manifold.bounciness = surface.bounciness;
}

void combine_surfaces(const State& state, const Pair& pair, Manifold& manifold) {
    set_surface(manifold, surface_of(state, pair));
    manifold.thickness = core::lesser(contact_width(state.placed_shapes[pair.shapes[0]]),
                                      contact_width(state.placed_shapes[pair.shapes[1]]));

    manifold.max_push_speed = core::infinity;
    for (const BodyId body : state.bodies_of(pair)) {
        if (!state.is_dynamic(body)) continue;
        manifold.max_push_speed =
            core::lesser(manifold.max_push_speed, state.bodies[body].parameters.max_depenetration_velocity);
    }
}

}  // namespace sabot::adapter::simd
