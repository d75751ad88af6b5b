#include "bullet/step/events.h"

#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {
namespace {

/// A speculative contact may be far from touching.
bool is_in_contact(const State& state, const Pair& pair) {
    if (pair.trigger) return pair.overlapping;
    if (pair.contacts.empty()) return false;
    const float margin = state.shapes[pair.shapes[0]].definition.contact_offset +
                         state.shapes[pair.shapes[1]].definition.contact_offset;
    for (const Contact& contact : pair.contacts) {
        for (const LoadedPoint& point : std::span(contact.points).first(contact.count)) {
            if (point.impulse + point.blow > 0 || point.separation <= margin) return true;
        }
    }
    return false;
}

void add_event(const Simulation& simulation, const Pair& pair, Phase phase, EventLog& log) {
    const State& state = simulation.state;
    Event& event = log.add(bare_event(state, pair, phase));
    if (pair.trigger) return;

    const auto velocity_of = [&](BodyId id) {
        const Body& body = state.bodies[id];
        return body.target                 ? simulation.bodies[id]->flight.end.linear
               : body.parameters.kinematic ? Vector3{}
                                           : body.velocity.linear;
    };
    const auto [a, b] = state.bodies_of(pair);
    const float side = event.owners[0] == state.shapes[pair.shapes[0]].definition.owner ? 1.F : -1.F;
    event.relative_velocity = (velocity_of(b) - velocity_of(a)) * side;
    if (phase == Phase::Exit) return;

    const Vector3 origin = simulation.shapes[pair.shapes[0]].placed.position;
    for (const Contact& contact : pair.contacts) {
        for (const LoadedPoint& point : std::span(contact.points).first(contact.count))
            log.add_point({origin + point.position, contact.normal * side, point.separation,
                           point.impulse + point.blow});
    }
}

}  // namespace

void record_events(Simulation& simulation, EventLog& log) {
    State& state = simulation.state;
    for (const Event& exit : state.pending_exits) log.add(exit);
    state.pending_exits.clear();
    const std::span entered = log.begin_substep();
    for (const PairId id : simulation.active_pairs.in_order()) {
        const Pair& pair = std::as_const(state).pairs[id];
        if (!pair.alive()) continue;
        const bool was_in_contact = pair.entered;
        if (is_in_contact(state, pair) != was_in_contact) state.pairs[id].entered = !was_in_contact;
        if (!was_in_contact && !pair.entered) continue;
        const Phase phase = !pair.entered ? Phase::Exit : was_in_contact ? Phase::Stay : Phase::Enter;
        if (!is_wanted(state, pair, phase) &&
            !(phase == Phase::Stay && std::ranges::binary_search(entered, id)))
            continue;
        if (phase == Phase::Enter && !pair.trigger) log.note_enter(id);
        // Triggers send Stay even while asleep.
        if (phase != Phase::Stay || pair.trigger || state.bodies.at(state.bodies_of(pair)[0]).awake)
            add_event(simulation, pair, phase, log);
    }
}

}  // namespace sabot::adapter::bullet
