#include "gpu/step/event_reader.h"

#include <tuple>

namespace sabot::adapter::gpu {

FormerShapes::FormerShapes(const State& state) : state_(state), departures_(state.departures) {
    std::ranges::sort(departures_, {}, &std::pair<ShapeId, Departure>::first);
}

const Departure* FormerShapes::find(ShapeId id) const {
    const auto found = std::ranges::lower_bound(departures_, id, {}, &std::pair<ShapeId, Departure>::first);
    return found != departures_.end() && found->first == id ? &found->second : nullptr;
}

Departure FormerShapes::operator[](ShapeId id) const {
    const Departure* departure = find(id);
    return departure != nullptr ? *departure
                                : Departure{state_.shapes[id].definition.owner, state_.shapes[id].reports};
}

void log_events(const State& state, std::span<cl::Event> events, EventLog& log) {
    if (events.empty()) return;
    // An old pair ends before a new one of the same owners begins.
    std::ranges::sort(events, {}, [](const cl::Event& event) {
        return std::tuple(event.phase < cl::EXIT, event.shapes[0], event.shapes[1], event.patch);
    });
    const FormerShapes former(state);
    for (const cl::Event& event : events) {
        const auto phase = static_cast<Phase>(event.phase);
        const bool trigger = event.is_trigger != 0;
        const auto owner_of = [&](ShapeId id) {
            return phase == Phase::Removed ? former[id].owner : state.shapes[id].definition.owner;
        };
        const auto [a, b] = event.shapes;
        if (phase == Phase::Removed && !is_reported(former[a].reports | former[b].reports, trigger, phase))
            continue;
        const float side = owner_of(a) < owner_of(b) ? 1.F : -1.F;
        if (event.patch == 0) {
            log.add({.owners = {std::min(owner_of(a), owner_of(b)), std::max(owner_of(a), owner_of(b))},
                     .trigger = trigger,
                     .phase = phase,
                     .relative_velocity = event.relative_velocity * side});
        }
        for (std::uint32_t i = 0; i < event.point_count; ++i)
            log.add_point({event.points[i].xyz, event.normal * side, event.points[i].w, event.impulses[i]});
    }
}

}  // namespace sabot::adapter::gpu
