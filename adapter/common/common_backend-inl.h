#pragma once

#include <algorithm>

#include "common/common_backend.h"
#include "queries/world_queries.h"
#include "threads/float_mode.h"

// A back end gives `queries_of(simulation)`, a `WorldQueries` whose shapes also tell their `roomy_bounds`.

namespace sabot::adapter {

template <class Simulation>
bool CommonBackend<Simulation>::is_undisturbed(ShapeId id, Owner owner) const {
    if (id >= simulation_.state.shapes.extent()) return false;
    const auto& shape = simulation_.state.shapes[id];
    return shape.alive && shape.definition.owner == owner && !shape.displaced;
}

template <class Simulation>
bool CommonBackend<Simulation>::is_solid_to(const Identity& mover, ShapeId id) const {
    return adapter::is_solid_to(simulation_.state, mover, id);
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
std::optional<OwnedHit> CommonBackend<Simulation>::cast_first(const Cast& cast,
                                                              const QueryFilter& filter) const {
    return queries_of(simulation_).cast_first(cast, filter);
}

template <class Simulation>
void CommonBackend<Simulation>::cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces,
                                         HitVisitor visit) const {
    queries_of(simulation_).cast_all(cast, filter, all_faces, visit);
}

template <class Simulation>
void CommonBackend<Simulation>::overlap(const Probe& convex, const QueryFilter& filter,
                                        OwnerVisitor visit) const {
    queries_of(simulation_).overlap(convex, filter, visit);
}

template <class Simulation>
bool CommonBackend<Simulation>::overlaps_any(const Probe& convex, const QueryFilter& filter) const {
    return queries_of(simulation_).overlaps_any(convex, filter);
}

template <class Simulation>
void CommonBackend<Simulation>::cull(core::FunctionRef<bool(const Bounds&)> accepts,
                                     const QueryFilter& filter, OwnerVisitor visit) const {
    queries_of(simulation_).cull(accepts, filter, visit);
}

template <class Simulation>
void CommonBackend<Simulation>::in_parallel(std::size_t count, std::size_t grain,
                                            core::FunctionRef<void(std::size_t)> run) {
    const ScopedFloatMode float_mode;
    simulation_.threads.for_ranges(count, grain, [&](std::size_t begin, std::size_t end, int) {
        for (std::size_t i = begin; i < end; ++i) run(i);
    });
    simulation_.threads.rest();
}

template <class Simulation>
std::optional<ObstacleHit> CommonBackend<Simulation>::first_obstacle(const Cast& cast,
                                                                     const ObstacleFilter& filter) const {
    return queries_of(simulation_).first_obstacle(cast, filter);
}

template <class Simulation>
std::optional<Push> CommonBackend<Simulation>::deepest_obstacle(const Probe& convex,
                                                                const ObstacleFilter& filter) const {
    return queries_of(simulation_).deepest_obstacle(convex, filter);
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
