#pragma once

#include "events/event_log.h"
#include "gpu/state/state.h"

namespace sabot::adapter::gpu {

/// Tells what the shapes of the last step's pairs were then.
class FormerShapes {
public:
    explicit FormerShapes(const State& state);

    bool has_departed(ShapeId id) const { return find(id) != nullptr; }
    Departure operator[](ShapeId id) const;

private:
    const Departure* find(ShapeId id) const;

    const State& state_;
    std::vector<std::pair<ShapeId, Departure>> departures_;
};

/// Sorts the device's events, and adds them to the log under their shapes' owners.
void log_events(const State& state, std::span<cl::Event> events, EventLog& log);

}  // namespace sabot::adapter::gpu
