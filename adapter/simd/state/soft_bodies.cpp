#include <functional>

#include "simd/state/audit.h"

namespace sabot::adapter::simd {

void StateAudit::audit_soft_bodies() {
    constexpr const char* part = "soft bodies";
    core::Claims listed(live_ids(state_.soft_bodies, part), part);
    for (const SoftBodyId id : state_.soft_body_order) {
        listed.claim(id);
        const auto& [topology, parameters, anchors, state] = state_.soft_bodies[id];
        require(topology != nullptr && is_sound(parameters, core::infinity) && parameters.identity.layer < 32,
                part);
        const std::size_t nodes = topology->rest_positions.size();
        require(is_sound(state) && state.velocities.size() == state.positions.size() &&
                    (state.positions.empty() || state.positions.size() == nodes),
                part);
        for (const SoftAnchor& anchor : anchors)
            require(anchor.node < nodes && anchor.body < state_.bodies.extent(), part);
        require(std::ranges::adjacent_find(anchors, std::greater_equal(), &SoftAnchor::node) == anchors.end(),
                part);
    }
    listed.require_all_claimed();
    for (const SoftCoupling& coupling : state_.soft_couplings)
        require(coupling.body < state_.bodies.extent(), part);
}

}  // namespace sabot::adapter::simd
