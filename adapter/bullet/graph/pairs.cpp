#include <algorithm>

#include "bullet/graph/edits.h"
#include "events/event_log.h"

namespace sabot::adapter::bullet {
namespace {

auto links_in_shape(Simulation& simulation, ShapeId shape) {
    return [&simulation, shape](PairId id) -> Links& {
        return simulation.pairs[id].in_shape[simulation.state.pairs[id].shapes[0] == shape ? 0 : 1];
    };
}

bool involves_trigger(const State& state, ShapeId a, ShapeId b) {
    return state.shapes[a].definition.trigger || state.shapes[b].definition.trigger;
}

bool links_let_touch(const Simulation& simulation, BodyId a, BodyId b) {
    const auto [articulation, link] = simulation.bodies[a]->place;
    const auto [other_articulation, other_link] = simulation.bodies[b]->place;
    return articulation == none || articulation != other_articulation ||
           simulation.state.articulations[articulation].lets_touch(link, other_link);
}

void resize_manifolds(Simulation& simulation, PairId id, std::size_t count) {
    std::vector<btPersistentManifold*>& manifolds = simulation.pairs[id].manifolds;
    const auto [a, b] = simulation.state.pairs[id].shapes;
    for (; manifolds.size() > count; manifolds.pop_back())
        simulation.dispatcher.releaseManifold(manifolds.back());
    while (manifolds.size() < count) {
        manifolds.push_back(simulation.dispatcher.getNewManifold(simulation.shapes[a].object(),
                                                                 simulation.shapes[b].object()));
    }
}

}  // namespace

bool joint_forbids_collision(const Simulation& simulation, BodyId a, BodyId b) {
    if (a == static_body || b == static_body) return false;
    if (simulation.bodies[a]->joints.size() > simulation.bodies[b]->joints.size()) std::swap(a, b);
    return std::ranges::any_of(simulation.bodies[a]->joints, [&](JointId id) {
        const JointDefinition& joint = simulation.state.joints[id].definition;
        return !joint.bodies_collide && (joint.bodies[0] == b || joint.bodies[1] == b);
    });
}

bool may_collide(const Simulation& simulation, ShapeId a, ShapeId b) {
    const ShapeDefinition& first = simulation.state.shapes[a].definition;
    const ShapeDefinition& second = simulation.state.shapes[b].definition;
    return settings_let_meet(simulation.state, first, second) &&
           !joint_forbids_collision(simulation, first.body, second.body) &&
           (simulation.multibodies.empty() || links_let_touch(simulation, first.body, second.body));
}

void create_pair(Simulation& simulation, ShapeId a, ShapeId b) {
    State& state = simulation.state;
    if (!state.is_dynamic(state.shapes[a].definition.body)) std::swap(a, b);
    const PairId id = state.pairs.allocate();
    state.pairs[id].shapes = {a, b};
    state.pairs[id].trigger = involves_trigger(state, a, b);
    build_pair(simulation, id);
}

void destroy_pair(Simulation& simulation, PairId id, Phase farewell) {
    State& state = simulation.state;
    const Pair& pair = state.pairs[id];
    if (pair.entered && is_wanted(state, pair, farewell))
        state.pending_exits.push_back(bare_event(state, pair, farewell));
    drop_pair(simulation, id);
    state.pairs.release(id);
}

void build_pair(Simulation& simulation, PairId id) {
    if (id >= simulation.pairs.size()) simulation.pairs.resize(id + 1);
    const Pair& pair = simulation.state.pairs[id];
    simulation.active_pairs.add(id);
    simulation.pair_keys.insert(pair_key(pair.shapes[0], pair.shapes[1]));
    for (const ShapeId shape : pair.shapes)
        push_front(simulation.shapes[shape].first_pair, id, links_in_shape(simulation, shape));
    match_manifolds(simulation, id);
}

void drop_pair(Simulation& simulation, PairId id) {
    const Pair& pair = simulation.state.pairs[id];
    resize_manifolds(simulation, id, 0);
    for (const ShapeId shape : pair.shapes)
        unlink(simulation.shapes[shape].first_pair, id, links_in_shape(simulation, shape));
    simulation.pair_keys.erase(pair_key(pair.shapes[0], pair.shapes[1]));
}

void match_manifolds(Simulation& simulation, PairId id) {
    resize_manifolds(simulation, id, simulation.state.pairs[id].contacts.size());
}

void refilter_shape(Simulation& simulation, ShapeId id) {
    const State& state = simulation.state;
    destroy_pairs_of_shape(simulation, id, Phase::Exit, [&](const Pair& pair) {
        const auto [a, b] = pair.shapes;
        return !may_collide(simulation, a, b) || pair.trigger != involves_trigger(state, a, b);
    });
    simulation.announce_bounds(id);
}

void destroy_pairs_of_shape(Simulation& simulation, ShapeId shape, Phase farewell,
                            core::FunctionRef<bool(const Pair&)> is_doomed) {
    std::vector<PairId> doomed;
    for_pairs_of_shape(simulation, shape, [&](PairId id) {
        if (is_doomed(simulation.state.pairs[id])) doomed.push_back(id);
    });
    // The order in which ids are freed decides those of later pairs.
    std::ranges::sort(doomed);
    for (const PairId id : doomed) {
        wake_if_touching(simulation, id);
        destroy_pair(simulation, id, farewell);
    }
}

bool is_wanted(const State& state, const Pair& pair, Phase phase) {
    return is_reported(state.shapes[pair.shapes[0]].reports | state.shapes[pair.shapes[1]].reports,
                       pair.trigger, phase);
}

Event bare_event(const State& state, const Pair& pair, Phase phase) {
    const Owner a = state.shapes[pair.shapes[0]].definition.owner;
    const Owner b = state.shapes[pair.shapes[1]].definition.owner;
    return {.owners = {std::min(a, b), std::max(a, b)}, .trigger = pair.trigger, .phase = phase};
}

}  // namespace sabot::adapter::bullet
