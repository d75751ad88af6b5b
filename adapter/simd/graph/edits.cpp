#include "simd/graph/edits.h"

#include "simd/graph/filter.h"
#include "simd/graph/islands.h"
#include "simd/graph/joint_graph.h"
#include "simd/graph/pairs.h"
#include "simd/motion/motion.h"

namespace sabot::adapter::simd {
namespace {

auto links_in_body(State& state) {
    return [&state](ShapeId id) -> Links& { return state.mounts[id].in_body; };
}

/// Derives what a step reads of the shape from its definition. True if its roomy bounds were renewed.
bool mount(State& state, ShapeId id) {
    const ShapeDefinition& definition = state.shapes[id].definition;
    const Body& body = state.bodies[definition.body];
    const PlacedShape& placed = state.placed_shapes[id] = place(definition, definition.pose);

    Mount& mount = state.mounts[id];
    mount.pose = definition.pose;
    mount.lever = lever_of(placed, definition.pose.position - body.mass.center);
    return carry_shape(state, id, body);
}

}  // namespace

BodyId allocate_body(State& state) {
    const BodyId id = state.bodies.allocate();
    state.dynamics_ids.resize(state.bodies.extent());
    state.nodes.resize(state.bodies.extent());
    state.last_moves.resize(state.bodies.extent());
    state.bodies[id].alive = true;
    return id;
}

void teleport_body(Simulation& simulation, BodyId id, const core::Pose& pose) {
    State& state = simulation.state;
    Body& body = state.bodies[id];
    body.has_target = false;
    if (pose == body.pose) return;
    body.pose = pose;
    body.center = pose * body.mass.center;
    wake(state, id);
    wake_jointed(state, id);
    for_pairs_of_body(state, id, [&](PairId pair) { wake_if_touching(state, pair); });
    for_shapes_of_body(state, id, [&](ShapeId shape) { replace_shape(simulation, shape); });
}

void forget_impulses(State& state, BodyId id) {
    for_joints_of_body(state, id, [&](JointId joint) { state.joints[joint].forget_impulses(); });
    for_pairs_of_body(state, id, [&](PairId pair) {
        set_manifolds(state, pair, {});
        invalidate_pair(state, pair);
    });
}

void attach_shape(Simulation& simulation, ShapeId id) {
    State& state = simulation.state;
    const BodyId body = state.shapes[id].definition.body;
    push_front(state.bodies[body].first_shape, id, links_in_body(state));
    state.mounts[id].roomy_bounds = core::empty_bounds;
    state.shape_travel[id] = 0;
    mount(state, id);
    state.unsearched_shapes.add(id);
    simulation.broad_phase->insert(id, state.mounts[id].roomy_bounds, state.shapes[id].definition);
}

void detach_shape(Simulation& simulation, ShapeId id) {
    State& state = simulation.state;
    for_pairs_of_shape(state, id, [&](PairId pair) {
        wake_if_touching(state, pair);
        destroy_pair(state, pair, Phase::Removed);
    });
    unlink(state.bodies[state.shapes[id].definition.body].first_shape, id, links_in_body(state));
    simulation.broad_phase->remove(id);
}

void replace_shape(Simulation& simulation, ShapeId id) {
    State& state = simulation.state;
    if (mount(state, id)) simulation.announce_bounds(id);
    for_pairs_of_shape(state, id, [&](PairId pair) { invalidate_pair(state, pair); });
}

void refilter_shape(Simulation& simulation, ShapeId id) {
    State& state = simulation.state;
    for_pairs_of_shape(state, id, [&](PairId pair) {
        const auto [a, b] = state.pairs[pair].shapes;
        if (may_collide(state, a, b) && state.pairs[pair].trigger == involves_trigger(state, a, b)) return;
        wake_if_touching(state, pair);
        destroy_pair(state, pair);
    });
    simulation.announce_bounds(id);
}

}  // namespace sabot::adapter::simd
