#include "events/event_log.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace sabot::adapter {

void EventLog::begin_step() {
    unsorted_.clear();
    points_.clear();
    entered_.clear();
    newly_entered_.clear();
}

std::span<const std::uint32_t> EventLog::begin_substep() {
    entered_.insert(entered_.end(), newly_entered_.begin(), newly_entered_.end());
    newly_entered_.clear();
    std::ranges::sort(entered_);
    entered_.erase(std::unique(entered_.begin(), entered_.end()), entered_.end());
    return entered_;
}

void EventLog::end_step() {
    order_.resize(unsorted_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::sort(order_, {}, [&](std::uint32_t i) {
        const Event& event = unsorted_[i];
        return std::tuple(!event.trigger, event.owners[0], event.owners[1], i);
    });

    events_.clear();
    for (const std::uint32_t i : order_) {
        const Event& event = unsorted_[i];
        const Event* last = events_.empty() ? nullptr : &events_.back();
        if (event.phase == Phase::Stay && last != nullptr && last->owners == event.owners &&
            last->trigger == event.trigger && last->phase <= Phase::Stay) {
            add_impulses(event, *last);
        } else {
            events_.push_back(event);
        }
    }
}

void EventLog::add_impulses(const Event& from, const Event& to) {
    const std::span targets = std::span(points_).subspan(to.first_point, to.point_count);
    for (const EventPoint& point : std::span(points_).subspan(from.first_point, from.point_count)) {
        const auto distance = [&](const EventPoint& other) {
            return sqr_magnitude(other.position - point.position);
        };
        std::ranges::min_element(targets, {}, distance)->impulse += point.impulse;
    }
}

}  // namespace sabot::adapter
