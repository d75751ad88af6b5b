#include "broadphase/algorithms/registry.h"
#include "simd/backend/simd_backend.h"
#include "simd/graph/edits.h"
#include "simd/graph/islands.h"
#include "simd/graph/joint_graph.h"
#include "simd/graph/pairs.h"

namespace sabot::adapter::simd {

ShapeId SimdBackend::create_shape(const ShapeDefinition& definition) {
    State& state = simulation_.state;
    require_room(*simulation_.broad_phase, state.shapes.count());
    const ShapeId id = state.shapes.allocate();
    state.mounts.resize(state.shapes.extent());
    state.placed_shapes.resize(state.shapes.extent());
    state.shape_travel.resize(state.shapes.extent());
    state.shape_reports.resize(state.shapes.extent());
    state.shapes[id].definition = definition;
    state.shapes[id].alive = true;
    state.edited_shapes.push_back(id);
    attach_shape(simulation_, id);
    if (definition.body != static_body && !state.is_awake(definition.body)) wake(state, definition.body);
    return id;
}

std::size_t SimdBackend::room_for_shapes() const {
    return simulation_.broad_phase->capacity() - simulation_.state.shapes.count();
}

void SimdBackend::update_shape(ShapeId id, const ShapeDefinition& definition) {
    State& state = simulation_.state;
    Shape& shape = state.shapes[id];
    if (definition == shape.definition) return;
    const ShapeDefinition old = shape.definition;

    if (definition.body != old.body) {
        detach_shape(simulation_, id);
        shape.definition = definition;
        attach_shape(simulation_, id);
    } else {
        shape.definition = definition;
        for_pairs_of_shape(state, id, [&](PairId pair) { wake_if_touching(state, pair); });
        if (!GroupedBroadPhase::are_alike(old, definition)) {
            simulation_.broad_phase->remove(id);
            simulation_.broad_phase->insert(id, state.mounts[id].roomy_bounds, definition);
        }
        if (definition.geometry != old.geometry) state.mounts[id].roomy_bounds = core::empty_bounds;
        replace_shape(simulation_, id);
        if (definition.layer != old.layer || definition.trigger != old.trigger ||
            definition.overrides != old.overrides || definition.geometry.type != old.geometry.type) {
            refilter_shape(simulation_, id);
        }
    }

    if (!shape.established) return;
    if (definition.body != static_body) {
        wake(state, definition.body);
        // A vehicle is jointed to the body that it stands on.
        wake_jointed(state, definition.body);
    } else if (!std::exchange(shape.displaced, true)) {
        state.edited_shapes.push_back(id);
    }
}

void SimdBackend::destroy_shape(ShapeId id) {
    detach_shape(simulation_, id);
    set_reports(id, 0);
    simulation_.state.shapes.release(id);
    simulation_.state.placed_shapes[id] = {};
}

void SimdBackend::set_reports(ShapeId id, std::uint8_t reports) {
    State& state = simulation_.state;
    if ((std::exchange(state.shape_reports[id], reports) & ReportCollisionStay) != 0)
        --state.stay_listener_count;
    if ((reports & ReportCollisionStay) != 0) ++state.stay_listener_count;
}

void SimdBackend::ignore_collision(Owner a, Owner b, bool ignore) {
    set_ignored(simulation_.state.ignored_pairs, a, b, ignore);
}

bool SimdBackend::ignores_collision(Owner a, Owner b) const {
    return simulation_.state.ignored_pairs.contains({a, b});
}

std::vector<std::array<Owner, 2>> SimdBackend::ignored_pairs() const {
    return each_once(simulation_.state.ignored_pairs);
}

void SimdBackend::forget(Owner owner) { forget_owner(simulation_.state.ignored_pairs, owner); }

void SimdBackend::refilter(ShapeId id) { refilter_shape(simulation_, id); }

const ShapeDefinition& SimdBackend::shape(ShapeId id) const {
    return simulation_.state.shapes[id].definition;
}

Probe SimdBackend::probe(ShapeId id) const {
    const PlacedShape& shape = simulation_.state.placed_shapes[id];
    return {simulation_.state.shapes[id].definition.geometry, {shape.position, shape.rotation}};
}

}  // namespace sabot::adapter::simd
