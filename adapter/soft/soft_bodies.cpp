#include "soft/soft_bodies.h"

#include <algorithm>
#include <functional>

#include "containers/audit.h"
#include "core/hash.h"

namespace sabot::adapter {

SoftBodyId SoftBodies::create(std::shared_ptr<const SoftTopology> topology) {
    const SoftBodyId id = records.allocate();
    records[id].topology = std::move(topology);
    order.push_back(id);
    return id;
}

void SoftBodies::destroy(SoftBodyId id) {
    records.release(id);
    std::erase(order, id);
}

std::optional<Velocity> SoftBodies::load_on(const Backend& backend, BodyId id) const {
    const auto found = std::ranges::lower_bound(couplings, id, {}, &SoftCoupling::body);
    if (found == couplings.end() || found->body != id || found->owner != backend.body_owner(id))
        return std::nullopt;
    return found->load;
}

void SoftBodies::take_over(const Backend& backend, std::span<const Handover::Body> bodies) {
    for (const Handover::Body& body : bodies) {
        if (!body.soft_load) continue;
        const core::Pose pose{backend.world_center_of_mass(body.id), backend.pose(body.id).rotation};
        couplings.push_back({body.id, backend.body_owner(body.id), pose, *body.soft_load, {}, {}});
    }
    std::ranges::sort(couplings, {}, &SoftCoupling::body);
}

void SoftBodies::shift_origin(Vector3 origin) {
    for (const SoftBodyId id : order) records[id].state.origin -= origin;
    for (SoftCoupling& coupling : couplings) coupling.pose.position -= origin;
}

std::uint64_t SoftBodies::hash() const {
    core::Hash hash;
    for (const SoftBodyId id : order) {
        const SoftState& state = records.at(id).state;
        if (state.positions.empty()) continue;
        hash.add(state.origin);
        for (const Vector3 position : state.positions) hash.add(position);
        for (const Vector3 velocity : state.velocities) hash.add(velocity);
    }
    return hash.value() ^ core::Hash().value();
}

void SoftBodies::audit(BodyId body_extent) {
    using core::is_sound;
    using core::require;
    constexpr const char* part = "soft bodies";
    core::Claims listed(live_ids(records, part), part);
    for (const SoftBodyId id : order) {
        listed.claim(id);
        const auto& [topology, parameters, anchors, state] = records[id];
        require(topology != nullptr && is_sound(parameters, core::infinity) && parameters.identity.layer < 32,
                part);
        const std::size_t nodes = topology->rest_positions.size();
        require(is_sound(state) && state.velocities.size() == state.positions.size() &&
                    (state.positions.empty() || state.positions.size() == nodes),
                part);
        for (const SoftAnchor& anchor : anchors)
            require(anchor.node < nodes && anchor.body < body_extent, part);
        require(std::ranges::adjacent_find(anchors, std::greater_equal(), &SoftAnchor::node) == anchors.end(),
                part);
    }
    listed.require_all_claimed();
    for (const SoftCoupling& coupling : couplings) require(coupling.body < body_extent, part);
}

void SoftBodies::add_to(Inventory& inventory) const {
    inventory.soft_bodies.resize(records.extent());
    for (const SoftBodyId id : order) inventory.soft_bodies[id] = records[id].topology;
}

}  // namespace sabot::adapter
