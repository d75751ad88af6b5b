#pragma once

#include <algorithm>
#include <unordered_map>

#include "adapter/events.h"
#include "adapter/handover.h"

// Handing touches from one back end to another. A `State` is a back end's own, with its `shapes`, `pairs` and
// `pending_exits`.

namespace sabot::adapter {

using ShapePair = std::array<ShapeId, 2>;

template <class State>
Touches touches_of(const State& state) {
    const auto owner_of = [&](ShapeId id) { return state.shapes[id].definition.owner; };
    Touches all;
    for (std::uint32_t id = 0; id < state.pairs.extent(); ++id) {
        const auto& pair = state.pairs[id];
        if (!pair.entered) continue;
        all.entered.push_back({{owner_of(pair.shapes[0]), owner_of(pair.shapes[1])}, pair.trigger});
    }
    for (const Event& exit : state.pending_exits)
        all.ended.push_back({{exit.owners, exit.trigger}, exit.phase == Phase::Removed});
    return all;
}

template <class State>
void add_pending_exit(State& state, const Touch& touch, Phase phase) {
    const auto [lesser, greater] = std::minmax(touch.owners[0], touch.owners[1]);
    state.pending_exits.push_back({.owners = {lesser, greater}, .trigger = touch.trigger, .phase = phase});
}

/// The shapes of the touches that can go on. The others end.
template <class State, class MayCollide>
std::vector<ShapePair> take_over_touches(State& state, const Touches& touches,
                                         const MayCollide& may_collide) {
    for (const auto& [touch, removed] : touches.ended)
        add_pending_exit(state, touch, removed ? Phase::Removed : Phase::Exit);
    const auto is_trigger = [&](ShapeId id) { return state.shapes[id].definition.trigger; };
    std::unordered_map<Owner, ShapeId> shapes;
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (state.shapes[id].alive) shapes.emplace(state.shapes[id].definition.owner, id);
    }
    std::vector<ShapePair> lasting;
    for (const Touch& touch : touches.entered) {
        const auto a = shapes.find(touch.owners[0]);
        const auto b = shapes.find(touch.owners[1]);
        if (a == shapes.end() || b == shapes.end()) {
            add_pending_exit(state, touch, Phase::Removed);
        } else if (!may_collide(a->second, b->second) ||
                   (is_trigger(a->second) || is_trigger(b->second)) != touch.trigger) {
            add_pending_exit(state, touch, Phase::Exit);
        } else {
            lasting.push_back({std::min(a->second, b->second), std::max(a->second, b->second)});
        }
    }
    return lasting;
}

}  // namespace sabot::adapter
