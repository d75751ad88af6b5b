#pragma once

#include <span>

#include "simd/state/state.h"

// The life of pairs and their manifolds. Each call keeps the awake lists, the colours and the islands in
// step.

namespace sabot::adapter::simd {

bool involves_trigger(const State& state, ShapeId a, ShapeId b);

/// None if there is no such pair. It looks through those of `a`.
PairId find_pair(const State& state, ShapeId a, ShapeId b);
PairId create_pair(State& state, ShapeId a, ShapeId b);
/// `farewell` is the event that it sends if it has entered.
void destroy_pair(State& state, PairId id, Phase farewell = Phase::Exit);
/// The same for many in turn. New ones are given by `pair_key`.
void create_pairs(State& state, std::span<const std::uint64_t> keys);
void destroy_pairs(State& state, std::span<const PairId> ids);

/// Puts the pair and its manifolds on the awake lists, or takes them off, as its bodies now require.
void update_wakefulness(State& state, PairId id);

/// Replaces the pair's manifolds. Their `next` and `awake_index` are ignored.
void set_manifolds(State& state, PairId id, std::span<const Manifold> manifolds);

/// Wakes the dynamic bodies of a touching pair.
void wake_if_touching(State& state, PairId id);

/// Has the next step test the pair afresh, after an edit that moved or changed one of its shapes.
void invalidate_pair(State& state, PairId id);

/// What the materials of the pair's shapes make together.
Surface surface_of(const State& state, const Pair& pair);
void set_surface(Manifold& manifold, const Surface& surface);
/// Sets the friction, bounce and push speed that follow from the pair's shapes and bodies.
void combine_surfaces(const State& state, const Pair& pair, Manifold& manifold);

}  // namespace sabot::adapter::simd
