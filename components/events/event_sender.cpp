#include "events/event_sender.h"

#include <algorithm>

#include "events/event_routes.h"
#include "joints/records.h"
#include "reflection/validation.h"

namespace sabot {

namespace detail {
namespace {

using adapter::Phase;
using EventSides = std::array<EventSide, 2>;

bool is_exit(const adapter::Event& event) { return event.phase >= Phase::Exit; }

EventFlags kind_of(const adapter::Event& event) {
    const EventFlags enter = event.trigger ? EventFlags::TriggerEnter : EventFlags::CollisionEnter;
    return static_cast<EventFlags>(static_cast<int>(enter)
                                   << static_cast<int>(std::min(event.phase, Phase::Exit)));
}

/// Sends one step's events. Any handler may change the world, so nothing is trusted across a call.
class EventSender {
public:
    explicit EventSender(WorldState& state)
        : state_(state),
          log_(state.events.log),
          backlog_(state.events.backlog),
          step_(state.backend->events()),
          old_departures_(backlog_.departures.size()),
          old_skips_(backlog_.skipped_enters.size()) {}

    void run() {
        std::ranges::sort(backlog_.departures, {}, [](const Departure& departure) {
            return std::pair(departure.side.collider, departure.order);
        });
        std::ranges::sort(backlog_.skipped_enters);
        log_.pairs.clear();
        log_.contacts.clear();
        log_.shift = {};

        for (const adapter::Event& event : step_.events) list(event);
        for (const adapter::Event& event : step_.events) {
            for (const int side : {0, 1}) send(event, side);
        }

        drop_first(backlog_.departures, old_departures_);
        drop_first(backlog_.skipped_enters, old_skips_);
        for (std::uint32_t order = 0; Departure & departure : backlog_.departures) departure.order = order++;
    }

private:
    template <class T>
    static void drop_first(std::vector<T>& items, std::size_t count) {
        items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
    }

    /// As it was when it first left, before the step or else since.
    const EventSide* departed(Id collider) const {
        const auto id = [](const Departure& departure) { return departure.side.collider; };
        const std::span before = std::span(backlog_.departures).first(old_departures_);
        const std::span since = std::span(backlog_.departures).subspan(old_departures_);
        if (const auto at = std::ranges::lower_bound(before, collider, {}, id);
            at != before.end() && id(*at) == collider)
            return &at->side;
        const auto at = std::ranges::find(since, collider, id);
        return at == since.end() ? nullptr : &at->side;
    }

    bool allows_the_dead(const adapter::Event& event) const {
        return is_exit(event) && state_.settings.send_exit_on_destroy;
    }

    /// Nothing if the event is not to be sent.
    std::optional<EventSides> sides_of(const adapter::Event& event) const {
        if (event.phase == Phase::Removed && !allows_the_dead(event)) return std::nullopt;
        EventSides sides;
        for (const int side : {0, 1}) {
            const Id collider = event.owners[side];
            const EventSide* old = allows_the_dead(event) ? departed(collider) : nullptr;
            if (old == nullptr && !state_.colliders.holds(collider)) return std::nullopt;
            sides[side] = old != nullptr ? *old : event_side_of(state_, index_in(collider));
        }
        return sides;
    }

    std::span<const adapter::EventPoint> points_of(const adapter::Event& event) const {
        return step_.points.subspan(event.first_point, event.point_count);
    }

    /// The impulse is the one on the first collider, for either side.
    EventContact contact_of(const adapter::EventPoint& point, int side) const {
        return {point.position - log_.shift, side == 0 ? -point.normal : point.normal,
                point.normal * -point.impulse, point.separation};
    }

    void list(const adapter::Event& event) {
        const std::optional<EventSides> sides = sides_of(event);
        if (!sides) return;
        const auto& [first, second] = *sides;
        if (!has_flag(reported_to(state_, first) | reported_to(state_, second), kind_of(event))) return;

        PairEvent listed{.colliders = event.owners,
                         .game_objects = {first.receiver, second.receiver},
                         .relative_velocity = event.relative_velocity,
                         .first_contact = static_cast<std::uint32_t>(log_.contacts.size()),
                         .contact_count = event.point_count,
                         .kind = kind_of(event)};
        for (const adapter::EventPoint& point : points_of(event)) {
            listed.impulse += log_.contacts.emplace_back(contact_of(point, 0)).impulse;
        }
        log_.pairs.push_back(listed);
    }

    void send(const adapter::Event& event, int side) {
        const std::array pair{event.owners[side], event.owners[1 - side]};
        const std::optional<EventSides> sides = sides_of(event);
        if (!sides) {
            if (event.phase == Phase::Enter && state_.settings.send_exit_on_destroy)
                backlog_.skipped_enters.push_back(pair);
            return;
        }
        if (event.phase == Phase::Removed &&
            std::ranges::binary_search(std::span(backlog_.skipped_enters).first(old_skips_), pair))
            return;

        const EventSide& self = (*sides)[side];
        if (event.trigger && self.object != self.receiver) call_handlers(self.object, event, *sides, side);
        call_handlers(self.receiver, event, *sides, side);
    }

    bool can_receive(Id object, const adapter::Event& event) const {
        const auto lives = [&](Id collider) { return state_.colliders.holds(collider); };
        return !state_.abandoned() && state_.hierarchy.objects.holds(object) &&
               state_.hierarchy[index_in(object)].active_in_hierarchy &&
               (allows_the_dead(event) || std::ranges::all_of(event.owners, lives));
    }

    void call_handlers(Id object, const adapter::Event& event, const EventSides& sides, int side) {
        Listeners& listeners = state_.events.listeners;
        const EventFlags kind = kind_of(event);
        if (!has_flag(listeners.kinds_of(index_in(object)), kind)) return;
        if (!event.trigger) describe(event, sides, side);

        listeners.call_each(listeners.of_object(index_in(object)), [&](const Handler& handler) {
            if (handler.kind != kind || !can_receive(object, event)) return;
            if (event.trigger) {
                std::get<TriggerHandler>(handler.function)(collider_handle(sides[1 - side]));
            } else {
                std::get<CollisionHandler>(handler.function)(log_.collision);
            }
        });
    }

    Collider collider_handle(const EventSide& side) const {
        return *Access::component(state_, side.collider, side.type).as<Collider>();
    }

    template <class Body>
    std::optional<Body> body_handle(Id id, ComponentType type) const {
        if (id == 0) return std::nullopt;
        return Access::component(state_, id, type).as<Body>();
    }

    void describe(const adapter::Event& event, const EventSides& sides, int side) {
        const EventSide& self = sides[side];
        const EventSide& other = sides[1 - side];
        Collision& collision = log_.collision;
        collision.collider = collider_handle(other);
        collision.rigidbody = body_handle<Rigidbody>(other.body, ComponentType::Rigidbody);
        collision.articulation_body =
            body_handle<ArticulationBody>(other.link, ComponentType::ArticulationBody);
        collision.game_object = Access::game_object_with_id(state_, other.receiver);
        collision.this_collider = collider_handle(self);
        collision.this_rigidbody = body_handle<Rigidbody>(self.body, ComponentType::Rigidbody);
        collision.this_articulation_body =
            body_handle<ArticulationBody>(self.link, ComponentType::ArticulationBody);
        collision.this_game_object = Access::game_object_with_id(state_, self.receiver);
        collision.relative_velocity = side == 0 ? event.relative_velocity : -event.relative_velocity;
        collision.impulse = {};
        collision.contacts.clear();
        for (const adapter::EventPoint& given : points_of(event)) {
            const auto [point, normal, impulse, separation] = contact_of(given, side);
            collision.contacts.push_back(
                {point, normal, impulse, separation, collision.this_collider, collision.collider});
            collision.impulse += impulse;
        }
    }

    WorldState& state_;
    EventLog& log_;
    EventBacklog& backlog_;
    const adapter::Events step_;
    /// How much of the backlog is from before the step. Handlers add to it.
    const std::size_t old_departures_;
    const std::size_t old_skips_;
};

}  // namespace

void send_events(WorldState& state) { EventSender(state).run(); }

}  // namespace detail

using namespace detail;

const ContactPoint& Collision::get_contact(int index) const {
    if (index < 0 || static_cast<std::size_t>(index) >= contacts.size()) {
        reject({"Collision", "get_contact: index"},
               "one of its " + std::to_string(contacts.size()) + " contacts", std::to_string(index));
    }
    return contacts[index];
}

void GameObject::destroy_after_step() const {
    Access::resolve(*this).state.events.backlog.doomed.push_back(id());
}

StepEvents World::events() const {
    return {state().events.log.pairs, state().events.log.contacts, state().joints.breaks};
}

}  // namespace sabot
