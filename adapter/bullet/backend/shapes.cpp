#include "broadphase/algorithms/registry.h"
#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {
namespace {

void attach_shape(Simulation& simulation, ShapeId id) {
    Shape& shape = simulation.state.shapes[id];
    build_shape(simulation, id);
    shape.roomy_bounds = core::empty_bounds;
    renew_bounds(simulation, id);
    simulation.state.unsearched_shapes.add(id);
    simulation.broad_phase->insert(id, shape.roomy_bounds, shape.definition);
}

void detach_shape(Simulation& simulation, ShapeId id) {
    destroy_pairs_of_shape(simulation, id, Phase::Removed, [](const Pair&) { return true; });
    drop_shape(simulation, id);
    simulation.broad_phase->remove(id);
}

}  // namespace

ShapeId BulletBackend::create_shape(const ShapeDefinition& definition) {
    State& state = simulation_.state;
    require_room(*simulation_.broad_phase, state.shapes.count());
    const ShapeId id = state.shapes.allocate();
    state.shapes[id].definition = definition;
    state.shapes[id].alive = true;
    state.edited_shapes.push_back(id);
    attach_shape(simulation_, id);
    if (!state.bodies[definition.body].awake) wake(simulation_, definition.body);
    return id;
}

std::size_t BulletBackend::room_for_shapes() const {
    return simulation_.broad_phase->capacity() - simulation_.state.shapes.count();
}

void BulletBackend::update_shape(ShapeId id, const ShapeDefinition& definition) {
    State& state = simulation_.state;
    Shape& shape = state.shapes[id];
    if (definition == shape.definition) return;

    if (definition.body != shape.definition.body) {
        detach_shape(simulation_, id);
        shape.definition = definition;
        attach_shape(simulation_, id);
    } else {
        const ShapeDefinition old = std::exchange(shape.definition, definition);
        for_pairs_of_shape(simulation_, id, [&](PairId pair) { wake_if_touching(simulation_, pair); });
        if (!GroupedBroadPhase::are_alike(old, definition)) {
            simulation_.broad_phase->remove(id);
            simulation_.broad_phase->insert(id, shape.roomy_bounds, definition);
        }
        reshape(simulation_, id);
        replace_shape(simulation_, id);
        if (definition.layer != old.layer || definition.trigger != old.trigger ||
            definition.overrides != old.overrides || definition.geometry.type != old.geometry.type)
            refilter_shape(simulation_, id);
    }

    if (!shape.established) return;
    if (definition.body != static_body) {
        wake(simulation_, definition.body);
        // A vehicle is jointed to the body that it stands on.
        for (const JointId joint : simulation_.bodies[definition.body]->joints) {
            for (const BodyId body : state.joints[joint].definition.bodies) {
                if (state.is_dynamic(body)) wake(simulation_, body);
            }
        }
    } else if (!std::exchange(shape.displaced, true)) {
        state.edited_shapes.push_back(id);
    }
}

void BulletBackend::destroy_shape(ShapeId id) {
    detach_shape(simulation_, id);
    simulation_.state.shapes.release(id);
}

const ShapeDefinition& BulletBackend::shape(ShapeId id) const {
    return simulation_.state.shapes[id].definition;
}

Probe BulletBackend::probe(ShapeId id) const {
    const PlacedShape& placed = simulation_.shapes[id].placed;
    return {shape(id).geometry, {placed.position, placed.rotation}};
}

void BulletBackend::set_reports(ShapeId id, std::uint8_t reports) {
    simulation_.state.shapes[id].reports = reports;
}

void BulletBackend::ignore_collision(Owner a, Owner b, bool ignore) {
    set_ignored(simulation_.state.ignored_pairs, a, b, ignore);
}

bool BulletBackend::ignores_collision(Owner a, Owner b) const {
    return simulation_.state.ignored_pairs.contains({a, b});
}

std::vector<std::array<Owner, 2>> BulletBackend::ignored_pairs() const {
    return each_once(simulation_.state.ignored_pairs);
}

void BulletBackend::forget(Owner owner) { forget_owner(simulation_.state.ignored_pairs, owner); }

void BulletBackend::refilter(ShapeId id) { refilter_shape(simulation_, id); }

}  // namespace sabot::adapter::bullet
