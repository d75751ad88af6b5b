#pragma once

#include <algorithm>

#include "common/common_backend.h"
#include "common/query_backend-inl.h"

// The shapes of a back end's `queries_of(simulation)` also tell their `roomy_bounds`.

namespace sabot::adapter {

template <class Simulation>
bool CommonBackend<Simulation>::is_undisturbed(ShapeId id, Owner owner) const {
    if (id >= simulation_.state.shapes.extent()) return false;
    const auto& shape = simulation_.state.shapes[id];
    return shape.alive && shape.definition.owner == owner && !shape.displaced;
}

template <class Simulation>
WheelId CommonBackend<Simulation>::create_wheel(const WheelDefinition& definition) {
    return simulation_.state.wheels.create(definition);
}

template <class Simulation>
void CommonBackend<Simulation>::update_wheel(WheelId id, const WheelDefinition& definition) {
    simulation_.state.wheels.update(*this, id, definition);
}

template <class Simulation>
void CommonBackend<Simulation>::destroy_wheel(WheelId id) {
    simulation_.state.wheels.destroy(*this, id);
}

template <class Simulation>
const WheelState& CommonBackend<Simulation>::wheel_state(WheelId id) const {
    return simulation_.state.wheels[id].state;
}

template <class Simulation>
void CommonBackend<Simulation>::set_wheel_state(WheelId id, const WheelState& state) {
    simulation_.state.wheels[id].state = state;
}

template <class Simulation>
SoftBodyId CommonBackend<Simulation>::create_soft_body(std::shared_ptr<const SoftTopology> topology) {
    return simulation_.state.soft_bodies.create(std::move(topology));
}

template <class Simulation>
void CommonBackend<Simulation>::update_soft_body(SoftBodyId id, const SoftParameters& parameters,
                                                 std::span<const SoftAnchor> anchors) {
    // This is called before every step, and a write would put a sleeper in every snapshot.
    const SoftBody& body = simulation_.state.soft_bodies.records.at(id);
    if (body.parameters == parameters && std::ranges::equal(body.anchors, anchors)) return;
    simulation_.state.soft_bodies[id].update(parameters, anchors);
}

template <class Simulation>
const SoftTopology& CommonBackend<Simulation>::soft_topology(SoftBodyId id) const {
    return *simulation_.state.soft_bodies[id].topology;
}

template <class Simulation>
void CommonBackend<Simulation>::set_soft_topology(SoftBodyId id,
                                                  std::shared_ptr<const SoftTopology> topology) {
    simulation_.state.soft_bodies[id].set_topology(std::move(topology));
}

template <class Simulation>
const SoftState& CommonBackend<Simulation>::soft_state(SoftBodyId id) const {
    return simulation_.state.soft_bodies[id].state;
}

template <class Simulation>
void CommonBackend<Simulation>::set_soft_state(SoftBodyId id, SoftState state) {
    simulation_.state.soft_bodies[id].state = std::move(state);
}

template <class Simulation>
void CommonBackend<Simulation>::queue_soft_motion(SoftBodyId id, Vector3 acceleration, Vector3 kick) {
    simulation_.state.soft_bodies[id].queue_motion(acceleration, kick);
}

template <class Simulation>
void CommonBackend<Simulation>::wake_soft_body(SoftBodyId id) {
    simulation_.state.soft_bodies[id].state.wake();
}

template <class Simulation>
std::optional<Velocity> CommonBackend<Simulation>::soft_load(BodyId id) const {
    return simulation_.state.soft_bodies.load_on(*this, id);
}

template <class Simulation>
BroadPhaseContents CommonBackend<Simulation>::broad_phase_contents() const {
    const auto& state = simulation_.state;
    const auto queries = queries_of(simulation_);
    BroadPhaseContents contents;
    std::vector<BoxId> index_of(state.shapes.extent());
    for (ShapeId id = 0; id < state.shapes.extent(); ++id) {
        if (!state.shapes[id].alive) continue;
        index_of[id] = static_cast<BoxId>(contents.boxes.size());
        contents.owners.push_back(state.shapes[id].definition.owner);
        contents.boxes.push_back(queries.shapes.roomy_bounds(id));
    }
    for (std::uint32_t id = 0; id < state.pairs.extent(); ++id) {
        const auto [a, b] = std::minmax(state.pairs[id].shapes[0], state.pairs[id].shapes[1]);
        // A free slot has no two shapes, and a pair outlasts its overlap until it is next tested.
        if (a != b && core::overlap(queries.shapes.roomy_bounds(a), queries.shapes.roomy_bounds(b)))
            contents.pairs.push_back({index_of[a], index_of[b]});
    }
    std::ranges::sort(contents.pairs, {}, [](BoxPair pair) { return std::pair(pair.a, pair.b); });
    return contents;
}

template <class Simulation>
void CommonBackend<Simulation>::edit_contacts(std::span<const ContactEdit> edits, float delta_time) {
    simulation_.edited_pairs.assign(edits, delta_time, simulation_.state.settings.bounce_threshold);
}

}  // namespace sabot::adapter
