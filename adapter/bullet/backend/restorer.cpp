#include "bullet/backend/restorer.h"

#include "bullet/graph/edits.h"
#include "bullet/joints/joints.h"
#include "bullet/links/links.h"
#include "common/saved_records.h"

namespace sabot::adapter::bullet {
namespace {

/// Such a shape keeps its objects.
bool stays_on_its_body(const State& now, const State& then, ShapeId id) {
    return lives_in(now.shapes, id) && lives_in(then.shapes, id) &&
           now.shapes[id].definition.body == then.shapes.at(id).definition.body;
}

bool has_pair(const State& state, PairId id) { return id < state.pairs.extent() && state.pairs[id].alive(); }
bool has_joint(const State& state, JointId id) {
    return id < state.joints.extent() && state.joints[id].linked;
}
bool has_articulation(const State& state, ArticulationId id) {
    return id < state.articulations.extent() && !state.articulations[id].links.empty();
}

}  // namespace

void Restorer::restore(Simulation& simulation, const State& then) {
    list_differences(simulation, then);
    drop_objects(simulation, then);
    simulation.state = then;
    build_objects(simulation);
}

void Restorer::list_differences(Simulation& simulation, const State& then) {
    State& now = simulation.state;
    const auto list = [](auto& pool, const auto& other, IdSet& ids) {
        ids.clear();
        pool.for_differences(other, [&](std::uint32_t id) { ids.add(id); });
    };
    list(now.bodies, then.bodies, bodies_);
    list(now.shapes, then.shapes, shapes_);
    list(now.pairs, then.pairs, pairs_);
    list(now.joints, then.joints, joints_);
    list(now.articulations, then.articulations, articulations_);
    // A program that has Bullet's objects may have given any of them a velocity.
    for (BodyId id = 0; simulation.guests.expected && id < now.bodies.extent(); ++id) bodies_.add(id);

    // Constraints and multibodies are made from their bodies' masses, and manifolds point to objects.
    for (const BodyId id : bodies_.ids()) {
        if (!lives_in(now.bodies, id)) continue;
        const BodyObject& body = *simulation.bodies[id];
        for (const JointId joint : body.joints) joints_.add(joint);
        if (body.is_link()) articulations_.add(body.place.articulation);
    }
    for (const ShapeId id : shapes_.ids()) {
        if (lives_in(now.shapes, id) && !stays_on_its_body(now, then, id))
            for_pairs_of_shape(simulation, id, [&](PairId pair) { pairs_.add(pair); });
    }
}

void Restorer::drop_objects(Simulation& simulation, const State& then) {
    const State& now = simulation.state;
    for (const JointId id : joints_.ids()) {
        if (has_joint(now, id)) drop_joint(simulation, id);
    }
    for (const ArticulationId id : articulations_.ids()) {
        if (has_articulation(now, id)) drop_articulation(simulation, id);
    }
    for (const PairId id : pairs_.ids()) {
        if (has_pair(now, id)) drop_pair(simulation, id);
    }
    for (const ShapeId id : shapes_.ids()) {
        if (stays_on_its_body(now, then, id)) {
            const Bounds& bounds = then.shapes.at(id).roomy_bounds;
            if (!GroupedBroadPhase::are_alike(now.shapes[id].definition, then.shapes.at(id).definition)) {
                simulation.broad_phase->remove(id);
                simulation.broad_phase->insert(id, bounds, then.shapes.at(id).definition);
            } else if (bounds != now.shapes[id].roomy_bounds) {
                simulation.broad_phase->move(id, bounds);
            }
        } else if (lives_in(now.shapes, id)) {
            drop_shape(simulation, id);
            simulation.broad_phase->remove(id);
        }
    }
    for (const BodyId id : bodies_.ids()) {
        if (lives_in(now.bodies, id) && !lives_in(then.bodies, id)) drop_body(simulation, id);
    }
}

void Restorer::build_objects(Simulation& simulation) {
    const State& state = simulation.state;
    simulation.active_bodies.keep_if([&](BodyId id) { return id < state.bodies.extent(); });
    simulation.active_pairs.keep_if([&](PairId id) { return id < state.pairs.extent(); });
    for (const BodyId id : bodies_.ids()) {
        if (!lives_in(state.bodies, id)) continue;
        build_body(simulation, id);
        if (id == static_body) continue;
        for_shapes_of_body(simulation, id, [&](ShapeId shape) { carry_shape(simulation, shape); });
        if (state.bodies[id].awake) activate(simulation, id);
    }
    for (const ShapeId id : shapes_.ids()) {
        if (!lives_in(state.shapes, id)) continue;
        if (id < simulation.shapes.size() && simulation.shapes[id].shape) {
            reshape(simulation, id);
        } else {
            const Shape& shape = state.shapes[id];
            build_shape(simulation, id);
            simulation.broad_phase->insert(id, shape.roomy_bounds, shape.definition);
        }
    }
    for (const ShapeId id : state.unsearched_shapes.ids()) {
        if (lives_in(state.shapes, id)) simulation.broad_phase->move(id, state.shapes[id].roomy_bounds);
    }
    for (const PairId id : pairs_.ids()) {
        if (has_pair(state, id)) build_pair(simulation, id);
    }
    for (const ArticulationId id : articulations_.ids()) {
        if (has_articulation(state, id)) build_articulation(simulation, id);
    }
    for (const JointId id : joints_.ids()) {
        if (has_joint(state, id)) build_joint(simulation, id);
    }
}

}  // namespace sabot::adapter::bullet
