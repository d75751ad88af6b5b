#pragma once

#include <vector>

#include "adapter/articulations.h"
#include "core/hash.h"

namespace sabot::adapter {

inline void add_body(core::Hash& hash, const core::Pose& pose, const Velocity& velocity, bool is_asleep) {
    const auto [x, y, z, w] = pose.rotation;
    for (const Vector3 v : {pose.position, Vector3{x, y, z}, velocity.linear, velocity.angular}) hash.add(v);
    hash.add(w);
    hash.add(is_asleep ? 1U : 0U);
}

/// Of a back end's `State`, live or saved.
template <class State>
std::uint64_t hash_of_state(const State& state) {
    std::vector<const Link*> link_of(state.articulations.count() > 0 ? state.bodies.extent() : 0);
    for (ArticulationId id = 0; id < state.articulations.extent(); ++id) {
        for (const Link& link : state.articulations.at(id).links) link_of[link.body] = &link;
    }

    core::Hash hash;
    for (BodyId id = 1; id < state.bodies.extent(); ++id) {
        const auto& body = state.bodies.at(id);
        if (!body.alive) continue;
        add_body(hash, body.pose, body.velocity, state.is_sleeping(id));
        // A pose does not tell how often a joint has turned.
        if (!link_of.empty() && link_of[id] != nullptr) hash.add(link_of[id]->state.position);
    }
    return hash.value() ^ state.soft_bodies.hash();
}

}  // namespace sabot::adapter
