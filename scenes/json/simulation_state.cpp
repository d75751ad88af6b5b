#include "json/simulation_state.h"

#include <algorithm>
#include <map>

#include "adapter/character.h"
#include "articulations/articulations.h"
#include "bodies/upkeep.h"
#include "events/records.h"
#include "state/world_access.h"

namespace sabot::json {

std::optional<Rigidbody> body_behind(const Component& component) {
    const std::optional<ArticulationBody> link = component.as<ArticulationBody>();
    return link ? detail::body_of(*link) : component.as<Rigidbody>();
}

std::optional<std::uint64_t> place_in_simulation(const Component& component) {
    const Stage stage = stage_of(component.type());
    // Ids grow with time.
    if (stage == Stage::Others) return component.id();
    const std::optional<Component> body = body_behind(component);
    const detail::Resolved self = detail::Access::resolve(body.value_or(component));
    const detail::Index id = stage == Stage::Bodies ? self.body().simulated : self.collider().simulated;
    return id == detail::none ? std::nullopt : std::optional<std::uint64_t>(id);
}

std::map<std::uint64_t, int> body_orders_of_characters(std::span<const Component> components) {
    struct Entry {
        adapter::BodyId body;
        /// These two are 0 unless it is a controller's.
        std::uint64_t controller = 0;
        std::uint64_t shape_rank = 0;
    };
    std::vector<Entry> entries;
    for (const Component& component : components) {
        const std::optional<std::uint64_t> place = place_in_simulation(component);
        if (!place) continue;
        const auto id = static_cast<std::uint32_t>(*place);
        if (stage_of(component.type()) == Stage::Bodies) entries.push_back({id});
        if (component.as<CharacterController>())
            entries.push_back({detail::Access::resolve(component).state.backend->shape(id).body,
                               component.id(), *place + 1});
    }
    std::ranges::sort(entries, {}, &Entry::body);
    std::map<std::uint64_t, int> orders;
    if (std::ranges::is_sorted(entries, {}, &Entry::shape_rank)) return orders;
    for (int order = 0; order < std::ssize(entries); ++order) {
        if (entries[order].controller != 0) orders[entries[order].controller] = order;
    }
    return orders;
}

void CharacterPlaces::make_way_for_body() {
    while (!orders_.empty() && orders_.begin()->first <= body_count_) keep_next();
    ++body_count_;
}

void CharacterPlaces::keep_next() {
    adapter::Backend& backend = *detail::WorldAccess::state(world_).backend;
    kept_[orders_.extract(orders_.begin()).mapped()] =
        backend.create_body({}, {.kinematic = true}, adapter::character_carrier);
    ++body_count_;
}

void CharacterPlaces::give_up() {
    while (!orders_.empty()) keep_next();
    // The last id freed is the first reused.
    for (const auto& [controller, body] : kept_)
        detail::WorldAccess::state(world_).backend->destroy_body(body);
}

void place_body(const Rigidbody& body, Vector3 position, Quaternion rotation) {
    const detail::Resolved self = detail::Access::resolve(body);
    detail::teleport(self.state, self.body(), {position, rotation});
}

void show_local_pose(const Transform& transform, Vector3 position, Quaternion rotation) {
    const detail::Resolved self = detail::Access::resolve(transform);
    self.object().local = {position, rotation};
    self.state.hierarchy.invalidate(self.index);
}

void simulate_in_order(World& world, std::span<const Component> colliders) {
    if (!colliders.empty()) {
        std::vector<detail::Index>& queue = detail::Access::resolve(colliders.front()).state.colliders.queued;
        queue.clear();
        for (const Component& collider : colliders) queue.push_back(detail::Access::resolve(collider).index);
    }
    world.sync_transforms();
}

std::vector<std::array<Component, 2>> ignored_pairs_among(std::span<const Component> components) {
    if (components.empty()) return {};
    std::map<std::uint64_t, std::size_t> places;
    for (std::size_t i = 0; i < components.size(); ++i) places[components[i].id()] = i;

    std::vector<std::pair<std::size_t, std::size_t>> by_place;
    for (const auto [a, b] : detail::Access::resolve(components.front()).state.backend->ignored_pairs()) {
        by_place.emplace_back(std::minmax(places.at(a), places.at(b)));
    }
    std::ranges::sort(by_place);
    std::vector<std::array<Component, 2>> pairs;
    for (const auto& [a, b] : by_place) pairs.push_back({components[a], components[b]});
    return pairs;
}

void find_neighbours(World& world) { detail::WorldAccess::state(world).backend->find_neighbours(); }

std::set<std::uint64_t> doomed_objects(const World& world) {
    const auto& doomed = detail::WorldAccess::state(world).events.backlog.doomed;
    return {doomed.begin(), doomed.end()};
}

bool leads_its_transform(const Rigidbody& body) { return detail::Access::resolve(body).body().repositioned; }

void set_leads_its_transform(const Rigidbody& body, bool leads) {
    const detail::Resolved self = detail::Access::resolve(body);
    if (leads) return detail::note_repositioned(self.state, self.index);
    self.body().repositioned = false;
}

detail::LastMove& last_move_of(const CharacterController& controller) {
    return detail::last_move_of(detail::Access::resolve(controller));
}

NextStep next_step_of(const Rigidbody& body) {
    const detail::Resolved self = detail::Access::resolve(body);
    const auto& [acceleration, kick] = self.state.backend->queued_motion(self.body().simulated);
    const core::Pose target = self.state.backend->target(self.body().simulated);
    return {acceleration.linear, acceleration.angular, kick.linear,
            kick.angular,        target.position,      target.rotation};
}

}  // namespace sabot::json
