#pragma once

#include <vector>

#include "adapter/events.h"

namespace sabot::adapter {

/// Whether a pair whose shapes have these flags of `Report` between them wants an event.
constexpr bool is_reported(unsigned reports, bool trigger, Phase phase) {
    if (phase == Phase::Stay) return (reports & (trigger ? ReportTriggerStay : ReportCollisionStay)) != 0;
    return (reports & (trigger ? ReportTriggers : ReportCollisions)) != 0;
}

/// Takes a step's events as they happen, and gives them in the order that `Events` defines.
class EventLog {
public:
    void begin_step();
    /// The event must have no points yet. The result is valid until the next call.
    Event& add(const Event& event) { return unsorted_.emplace_back(event); }
    /// To the last event.
    void add_point(const EventPoint& point) {
        Event& event = unsorted_.back();
        if (event.point_count++ == 0) event.first_point = static_cast<std::uint32_t>(points_.size());
        points_.push_back(point);
    }
    /// Sorts the events, and merges each Stay into the Enter or Stay before it.
    void end_step();

    Events events() const { return {events_, points_}; }

private:
    void add_impulses(const Event& from, const Event& to);

    std::vector<Event> unsorted_;
    std::vector<std::uint32_t> order_;
    std::vector<Event> events_;
    std::vector<EventPoint> points_;
};

}  // namespace sabot::adapter
