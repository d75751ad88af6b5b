#pragma once

#include "adapter/saved_state.h"

namespace sabot::adapter {

/// The bodies, shapes, joints and ignored pairs of a back end's `State`.
template <class State>
Inventory rigid_inventory_of(const State& state) {
    const auto list = []<class Entry>(const auto& pool, std::vector<std::optional<Entry>>& entries,
                                      const auto& describe) {
        entries.resize(pool.extent());
        for (std::uint32_t id = 0; id < pool.extent(); ++id) {
            if (pool[id].alive) entries[id] = describe(pool[id]);
        }
    };
    Inventory all;
    list(state.bodies, all.bodies,
         [](const auto& body) { return Inventory::Body{body.owner, body.parameters.kinematic}; });
    list(state.shapes, all.shapes,
         [](const auto& shape) { return Inventory::Shape{shape.definition.owner, shape.definition.body}; });
    list(state.joints, all.joints,
         [](const auto& joint) { return Inventory::Joint{joint.definition.owner, joint.definition.bodies}; });
    for (const auto& [owner, other] : state.ignored_pairs) all.ignoring_owners.push_back(owner);
    return all;
}

}  // namespace sabot::adapter
