#include "events/saving.h"

#include "events/records.h"

namespace sabot::detail {
namespace {

core::Table& add_touch(core::Table& table, const adapter::Touch& touch) {
    add_pair(table, touch.owners).put("trigger", touch.trigger);
    return table;
}

adapter::Touch touch_in(const core::Row& row) { return {pair_in(row), row.flag("trigger")}; }

void add_side(core::Table& table, const EventSide& side) {
    table.add_row().put("collider", side.collider);
    table.put("type", reflection::type_name(side.type));
    table.put("game_object", side.object);
    table.put("receiver", side.receiver);
    table.put("rigidbody", side.body);
    table.put("articulation_body", side.link);
}

EventSide side_in(const core::Row& row) {
    const std::optional<ComponentType> type = reflection::find_component_type(row.get<std::string>("type"));
    if (!type || !Collider::includes(*type)) row.refuse("type");
    return {.collider = row.get<Id>("collider"),
            .object = row.get<Id>("game_object"),
            .body = row.get<Id>("rigidbody"),
            .receiver = row.get<Id>("receiver"),
            .type = *type,
            .link = row.get<Id>("articulation_body")};
}

}  // namespace

void save_events(const WorldState& state, Description& description) {
    const auto [entered, ended] = state.backend->touches();
    for (const adapter::Touch& touch : entered) add_touch(description.table("Touch"), touch);
    for (const auto& [touch, removed] : ended)
        add_touch(description.table("PendingExit"), touch).put("removed", removed);

    const EventBacklog& backlog = state.events.backlog;
    for (const Departure& departure : backlog.departures)
        add_side(description.table("Departure"), departure.side);
    for (const auto& pair : backlog.skipped_enters) add_pair(description.table("SkippedEnter"), pair);
    for (const Id object : backlog.doomed) description.table("DoomedObject").add_row().put("id", object);
}

void resume_events(WorldState& state, const Description& description, adapter::Handover& handover) {
    for (const core::Row& row : description.rows("Touch")) {
        const adapter::Touch touch = handover.touches.entered.emplace_back(touch_in(row));
        if (!state.colliders.holds(touch.owners[0]) || !state.colliders.holds(touch.owners[1]))
            row.refuse("first");
    }
    for (const core::Row& row : description.rows("PendingExit"))
        handover.touches.ended.push_back({touch_in(row), row.flag("removed")});

    EventBacklog& backlog = state.events.backlog = {};
    for (const core::Row& row : description.rows("Departure"))
        backlog.departures.push_back({side_in(row), static_cast<std::uint32_t>(backlog.departures.size())});
    for (const core::Row& row : description.rows("SkippedEnter"))
        backlog.skipped_enters.push_back(pair_in(row));
    for (const core::Row& row : description.rows("DoomedObject")) backlog.doomed.push_back(row.get<Id>("id"));
}

}  // namespace sabot::detail
