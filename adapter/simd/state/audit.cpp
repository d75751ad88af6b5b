#include "simd/state/audit.h"

namespace sabot::adapter::simd {

// Each relies on those before it.
void StateAudit::run() {
    audit_settings();
    audit_sizes();
    audit_bodies();
    audit_islands();
    audit_shapes();
    audit_pairs();
    audit_pair_keys();
    audit_contacts();
    audit_joints();
    audit_articulations();
    audit_wheels();
    state_.soft_bodies.audit(state_.bodies.extent());
    audit_work_lists();
    for (const BodyId id : bodies_) {
        require(state_.nodes[id].bond_count == bonds_[id] && state_.nodes[id].colours == colours_[id],
                "contacts and joints");
    }
}

void StateAudit::audit_settings() const {
    require(is_usable(state_.settings) && state_.substeps_left >= 1 && state_.substeps_left <= 64 &&
                is_sound(state_.impulse_duration),
            "settings");
}

void StateAudit::audit_sizes() const {
    const std::size_t bodies = state_.bodies.extent();
    require(state_.nodes.size() == bodies && state_.last_moves.size() == bodies &&
                state_.dynamics_ids.size() == bodies && state_.targets.size() <= bodies,
            "bodies");
    for (const std::size_t size : {state_.mounts.size(), state_.placed_shapes.size(),
                                   state_.shape_travel.size(), state_.shape_reports.size()})
        require(size == state_.shapes.extent(), "shapes");
}

void StateAudit::bond(std::array<BodyId, 2> bodies, const char* part) {
    const auto [a, b] = bodies;
    ++bonds_[a];
    ++bonds_[b];
    if (state_.is_dynamic(a) && state_.is_dynamic(b))
        require(state_.nodes[a].island == state_.nodes[b].island, part);
}

void StateAudit::audit_work_lists() const {
    require(bodies_.covers(state_.driven_bodies) && bodies_.covers(state_.sleep_requests) &&
                shapes_.covers(state_.edited_shapes) && pairs_.covers(state_.stale_triggers) &&
                pairs_.covers(state_.unsettled_pairs) && state_.unsearched_shapes.is_whole(),
            "work for the next step");
    for (const auto& [a, b] : state_.ignored_pairs)
        require(state_.ignored_pairs.contains({b, a}), "ignored collisions");
    for (const Event& event : state_.pending_exits) require(is_farewell(event), "events");
}

void StateAudit::audit_wheels() {
    std::vector<bool> unowned(state_.joints.extent());
    for (const JointId id : joints_) unowned[id] = state_.joints[id].definition.owner == 0;
    state_.wheels.audit(bodies_, {std::move(unowned), "vehicles"});
}

}  // namespace sabot::adapter::simd
