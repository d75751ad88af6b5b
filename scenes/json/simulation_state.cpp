#include "json/simulation_state.h"

#include <algorithm>
#include <map>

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
    return std::get<detail::CharacterShape>(detail::Access::resolve(controller).collider().shape).last_move;
}

NextStep next_step_of(const Rigidbody& body) {
    const detail::Resolved self = detail::Access::resolve(body);
    const auto& [acceleration, kick] = self.state.backend->queued_motion(self.body().simulated);
    const core::Pose target = self.state.backend->target(self.body().simulated);
    return {acceleration.linear, acceleration.angular, kick.linear,
            kick.angular,        target.position,      target.rotation};
}

}  // namespace sabot::json
