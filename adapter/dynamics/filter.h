#pragma once

#include <set>
#include <vector>

#include "adapter/layers.h"

// Which shapes meet. A `State` is a back end's own, with its `settings`, `bodies`, `shapes` and
// `ignored_pairs`.

namespace sabot::adapter {

/// Pairs of owners, each in both orders.
using IgnoredPairs = std::set<std::pair<Owner, Owner>>;

inline void set_ignored(IgnoredPairs& ignored, Owner a, Owner b, bool ignore) {
    for (const auto& pair : {std::pair(a, b), std::pair(b, a)}) {
        if (ignore) {
            ignored.insert(pair);
        } else {
            ignored.erase(pair);
        }
    }
}

inline std::vector<std::array<Owner, 2>> each_once(const IgnoredPairs& ignored) {
    std::vector<std::array<Owner, 2>> pairs;
    for (const auto& [a, b] : ignored) {
        if (a <= b) pairs.push_back({a, b});
    }
    return pairs;
}

inline void forget_owner(IgnoredPairs& ignored, Owner owner) {
    for (auto pair = ignored.lower_bound({owner, 0}); pair != ignored.end() && pair->first == owner;
         pair = ignored.lower_bound({owner, 0})) {
        set_ignored(ignored, owner, pair->second, false);
    }
}

/// All that decides whether two shapes meet, in a contact or a trigger, but for joints and links.
template <class State>
bool settings_let_meet(const State& state, const ShapeDefinition& first, const ShapeDefinition& second) {
    if (first.body == second.body || !layers_meet(state.settings, first, second)) return false;
    if (first.geometry.type == ShapeType::Mesh && second.geometry.type == ShapeType::Mesh) return false;
    return (first.trigger || second.trigger || state.is_dynamic(first.body) ||
            state.is_dynamic(second.body)) &&
           state.bodies[first.body].parameters.detect_collisions &&
           state.bodies[second.body].parameters.detect_collisions &&
           !state.ignored_pairs.contains({first.owner, second.owner});
}

/// Whether something that is not a shape itself would collide with one.
template <class State>
bool is_solid_to(const State& state, const Identity& mover, ShapeId id) {
    const ShapeDefinition& shape = state.shapes[id].definition;
    return !shape.trigger && layers_meet(state.settings, mover, shape) &&
           state.bodies[shape.body].parameters.detect_collisions &&
           !state.ignored_pairs.contains({mover.owner, shape.owner});
}

}  // namespace sabot::adapter
