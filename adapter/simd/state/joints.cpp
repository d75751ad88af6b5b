#include "simd/state/audit.h"

namespace sabot::adapter::simd {
namespace {

bool is_usable(const Joint& joint) {
    const JointDefinition& definition = joint.definition;
    const auto is_freedom = [](Freedom freedom) { return freedom <= Freedom::Free; };
    return is_sound(definition, core::infinity) &&
           is_sound(definition.frames, core::farthest_stored_position) &&
           std::ranges::all_of(definition.linear, is_freedom) &&
           std::ranges::all_of(definition.angular, is_freedom) &&
           joint.has_ball == (definition.linear == std::array<Freedom, 3>{});
}

}  // namespace

void StateAudit::audit_joints() {
    constexpr const char* part = "joints";
    const std::uint32_t static_touches = bonds_[static_body];
    Places awake(state_.awake_joints.size(), part);
    std::size_t ends = 0;
    for (const JointId id : joints_) {
        const Joint& joint = state_.joints[id];
        const auto [a, b] = joint.definition.bodies;
        require(joint.alive && is_usable(joint) && bodies_.covers(joint.definition.bodies), part);
        if (joint.linked) {
            require(bodies_.has(a) && bodies_.has(b) && (a != b || a == static_body), part);
            bond({a, b}, part);
            ends += (a != static_body ? 1 : 0) + (b != static_body ? 1 : 0);
        }
        const auto moves = [&](BodyId body) { return state_.is_dynamic(body) && state_.is_awake(body); };
        if (awake.note(joint.awake_index, joint.linked && (moves(a) || moves(b))))
            require(state_.awake_joints[joint.awake_index] == id, part);
    }
    awake.require_all_taken();
    // The static body has no list of joints, and does not count them.
    bonds_[static_body] = static_touches;

    for (const BodyId body : bodies_) {
        ends -= audit_list(state_.nodes[body].first_joint, part, [&](JointId id) -> const Links* {
            if (!joints_.has(id) || !state_.joints[id].linked) return nullptr;
            return links_at(state_.joints[id].definition.bodies, state_.joints[id].in_body, body);
        });
    }
    require(ends == 0, part);
}

}  // namespace sabot::adapter::simd
