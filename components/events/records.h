#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "colliders/records.h"
#include "events/listeners.h"
#include "sabot/events.h"
#include "state/slots.h"

namespace sabot::detail {

/// One side of an event. Any of these may have been destroyed.
struct EventSide {
    Id collider = 0;
    Id object = 0;
    Id body = 0;
    /// The body's object, or else the collider's.
    Id receiver = 0;
    ComponentType type{};
    /// In place of `body`.
    Id link = 0;
};

/// A collider that left the simulation, as it was then.
struct Departure {
    EventSide side;
    std::uint32_t order = 0;
};

/// What events carry from one step to the next.
struct EventBacklog {
    /// These two are kept only for `send_exit_on_destroy`.
    std::vector<Departure> departures;
    /// The receiving collider and the other, of each Enter that was skipped. Its Exit is skipped too.
    std::vector<std::array<Id, 2>> skipped_enters;
    /// Objects for `destroy_after_step`.
    std::vector<Id> doomed;
};

/// What is left of the last step's events, and room to send the next one's.
struct EventLog {
    std::vector<PairEvent> pairs;
    std::vector<EventContact> contacts;
    Collision collision;
    /// How far handlers have shifted the origin since the step.
    Vector3 shift;
};

/// For the next step.
struct ContactChanges {
    /// What `World::modifiable_contacts` last gave out.
    std::vector<adapter::ForeseenContact> listed;
    /// By the pair's colliders.
    std::map<std::array<Id, 2>, std::vector<adapter::ContactEdit>> edits;

    void clear() {
        listed.clear();
        edits.clear();
    }
};

struct Events {
    /// The kinds that `World::events` lists for every object.
    EventFlags reported = EventFlags::None;
    EventBacklog backlog;
    Unsaved<EventLog> log;
    Unsaved<Listeners> listeners;
    Unsaved<ContactChanges> contact_changes;
    /// Scratch for a restore: the objects that it may change.
    Unsaved<std::vector<Index>> restored_objects;
};

void audit_events(Audit& audit);

}  // namespace sabot::detail
