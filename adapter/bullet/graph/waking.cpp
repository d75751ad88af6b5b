#include <algorithm>
#include "bullet/graph/edits.h"
#include "narrowphase/in_contact.h"

namespace sabot::adapter::bullet {
namespace {

/// What was put to sleep before it was ever tested has no contacts to show.
bool touch_unseen(const Simulation& simulation, const Pair& pair) {
    const auto [a, b] = pair.shapes;
    const State& state = simulation.state;
    const auto sleeps = [&](BodyId body) { return state.is_dynamic(body) && !state.bodies[body].awake; };
    return pair.stale && !pair.trigger && std::ranges::any_of(state.bodies_of(pair), sleeps) &&
           are_in_contact(simulation.shapes[a].placed, simulation.shapes[b].placed);
}

/// Any may be visited more than once.
template <class Visit>
void for_dynamic_neighbours(const Simulation& simulation, BodyId id, const Visit& visit) {
    const State& state = simulation.state;
    const auto reach = [&](std::array<BodyId, 2> bodies) {
        const BodyId other = bodies[bodies[0] == id ? 1 : 0];
        if (state.is_dynamic(other)) visit(other);
    };
    for_pairs_of_body(simulation, id, [&](PairId pair) {
        if (!state.pairs[pair].contacts.empty()) reach(state.bodies_of(state.pairs[pair]));
    });
    for (const JointId joint : simulation.bodies[id]->joints) reach(state.joints[joint].definition.bodies);
    if (const auto [articulation, link] = simulation.bodies[id]->place; articulation != none) {
        // All the others are reached by way of the root.
        const std::span links = state.articulations[articulation].links;
        for (const Link& other : link == 0 ? links.subspan(1) : links.first(1)) visit(other.body);
    }
}

}  // namespace

void activate(Simulation& simulation, BodyId id) {
    simulation.active_bodies.add(id);
    for_pairs_of_body(simulation, id, [&](PairId pair) { simulation.active_pairs.add(pair); });
}

void prune_rosters(Simulation& simulation) {
    const State& state = simulation.state;
    simulation.active_bodies.keep_if([&](BodyId id) { return state.bodies[id].awake; });
    simulation.active_pairs.keep_if([&](PairId id) {
        const Pair& pair = state.pairs[id];
        // Triggers send Stay even while asleep.
        return pair.alive() && (state.is_awake(pair) || (pair.trigger && (pair.entered || pair.stale)));
    });
}

void wake(Simulation& simulation, BodyId id) {
    if (id == static_body) return;
    State& state = simulation.state;
    std::vector<BodyId>& frontier = simulation.frontier;
    const auto rouse = [&](BodyId body) {
        if (std::exchange(state.bodies[body].awake, true)) return;
        activate(simulation, body);
        restart_countdown(state.bodies[body], state.bodies[body].drift);
        simulation.bodies[body]->object->forceActivationState(ACTIVE_TAG);
        if (state.is_dynamic(body)) frontier.push_back(body);
    };
    restart_countdown(state.bodies[id], state.bodies[id].drift);
    for (rouse(id); !frontier.empty();) {
        const BodyId body = frontier.back();
        frontier.pop_back();
        for_dynamic_neighbours(simulation, body, rouse);
    }
}

void wake_if_touching(Simulation& simulation, PairId id) {
    const State& state = simulation.state;
    if (state.pairs[id].contacts.empty() && !touch_unseen(simulation, state.pairs[id])) return;
    for (const BodyId body : state.bodies_of(state.pairs[id])) {
        if (state.is_dynamic(body)) wake(simulation, body);
    }
}

void wake_neighbours(Simulation& simulation, BodyId id) {
    for_dynamic_neighbours(simulation, id, [&](BodyId body) { wake(simulation, body); });
    for_pairs_of_body(simulation, id, [&](PairId pair) {
        if (simulation.state.pairs[pair].contacts.empty()) wake_if_touching(simulation, pair);
    });
}

void put_to_sleep(Simulation& simulation, BodyId id) {
    Body& body = simulation.state.bodies[id];
    body.velocity = {};
    body.asked_to_sleep = false;
    body.awake = false;
    if (const auto [articulation, link] = simulation.bodies[id]->place; articulation != none)
        stop_link(simulation.state.articulations[articulation], link);
    show_motion(simulation, id);
}

}  // namespace sabot::adapter::bullet
