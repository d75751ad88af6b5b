#pragma once

#include <vector>

#include "adapter/events.h"

namespace sabot::adapter {

/// Whether a pair whose shapes have these flags of `Report` between them wants an event.
constexpr bool is_reported(unsigned reports, bool trigger, Phase phase) {
    const unsigned stays = trigger ? ReportTriggerStay : ReportCollisionStay;
    const unsigned changes = trigger ? ReportTriggers : ReportCollisions;
    // An Enter takes in the Stays of its step, whoever listens.
    return (reports & (phase == Phase::Stay    ? stays
                       : phase == Phase::Enter ? stays | changes
                                               : changes)) != 0;
}

/// Takes a step's events as they happen, and gives them in the order that `Events` defines.
class EventLog {
public:
    void begin_step();
    /// Returns the pairs that were given to `note_enter` earlier in this step, in order. Their Stays are to
    /// be added even if nobody wants those, since an Enter has the whole step's impulse.
    std::span<const std::uint32_t> begin_substep();
    void note_enter(std::uint32_t pair) { newly_entered_.push_back(pair); }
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

    std::vector<std::uint32_t> entered_;
    std::vector<std::uint32_t> newly_entered_;
    std::vector<Event> unsorted_;
    std::vector<std::uint32_t> order_;
    std::vector<Event> events_;
    std::vector<EventPoint> points_;
};

}  // namespace sabot::adapter
