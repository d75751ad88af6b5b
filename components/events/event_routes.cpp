#include "events/event_routes.h"

#include "articulations/records.h"
#include "reflection/validation.h"
#include "state/upcalls.h"

namespace sabot {

namespace detail {
namespace {

EventFlags reported_by(const WorldState& state, Id object) {
    return state.hierarchy.objects.holds(object) ? state.hierarchy[index_in(object)].reported_events
                                                 : EventFlags::None;
}

std::uint8_t to_reports(EventFlags kinds) {
    const auto flag = [kinds](EventFlags any_of, adapter::Report report) {
        return (kinds & any_of) != EventFlags::None ? int{report} : 0;
    };
    using enum EventFlags;
    return static_cast<std::uint8_t>(flag(CollisionEnter | CollisionExit, adapter::ReportCollisions) |
                                     flag(CollisionStay, adapter::ReportCollisionStay) |
                                     flag(TriggerEnter | TriggerExit, adapter::ReportTriggers) |
                                     flag(TriggerStay, adapter::ReportTriggerStay));
}

}  // namespace

EventSide event_side_of(const WorldState& state, Index index) {
    const ColliderRecord& collider = state.colliders[index];
    const Id object = state.hierarchy.objects.id(collider.object);
    if (collider.body == none) return {state.colliders.id(index), object, 0, object, collider.type()};
    const BodyRecord& body = state.bodies[collider.body];
    const Id link = body.link == none ? 0 : state.links.records[body.link].id;
    return {state.colliders.id(index),
            object,
            link == 0 ? state.bodies.id(collider.body) : 0,
            state.hierarchy.objects.id(body.object),
            collider.type(),
            link};
}

EventFlags reported_to(const WorldState& state, const EventSide& side) {
    return state.events.reported | reported_by(state, side.receiver) |
           (reported_by(state, side.object) & EventFlags::Trigger);
}

void note_departure(WorldState& state, Index collider) {
    std::vector<Departure>& departures = state.events.backlog.departures;
    departures.push_back({event_side_of(state, collider), static_cast<std::uint32_t>(departures.size())});
}

void refresh_reports(WorldState& state, Index collider) {
    if (state.colliders[collider].simulated == none) return;
    const EventSide side = event_side_of(state, collider);
    const EventFlags kinds = reported_to(state, side) |
                             state.events.listeners.kinds_of(index_in(side.receiver)) |
                             (state.events.listeners.kinds_of(index_in(side.object)) & EventFlags::Trigger);
    state.backend->set_reports(state.colliders[collider].simulated, to_reports(kinds));
}

void refresh_reports_of_object(WorldState& state, Index index) {
    ObjectRecord& object = state.hierarchy[index];
    object.handled_events = state.events.listeners.kinds_of(index);
    const auto refresh = [&](Index collider) { refresh_reports(state, collider); };
    // A CharacterController is on its object, but not on that object's body.
    object.colliders.for_each(state.colliders, refresh);
    if (object.has_body) state.bodies[object.body].colliders.for_each(state.colliders, refresh);
}

}  // namespace detail

using namespace detail;

EventFlags GameObject::reported_events() const { return Access::resolve(*this).object().reported_events; }

void GameObject::set_reported_events(const EventFlags& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().reported_events = checked(Rules<GameObject>::reported_events, value);
    refresh_reports_of_object(self.state, self.index);
}

EventFlags World::reported_events() const { return state().events.reported; }

void World::set_reported_events(const EventFlags& value) {
    WorldState& world = state();
    if (std::exchange(world.events.reported, checked(Rules<World>::reported_events, value)) == value) return;
    for (Index collider = 0; collider < world.colliders.end(); ++collider) refresh_reports(world, collider);
}

}  // namespace sabot
