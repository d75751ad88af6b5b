#include "simd/backend/simd_backend.h"
#include "simd/graph/islands.h"
#include "simd/graph/joint_graph.h"
#include "simd/joints/rows.h"

namespace sabot::adapter::simd {

JointId SimdBackend::create_joint(const JointDefinition& definition) {
    const JointId id = simulation_.state.joints.allocate();
    simulation_.state.joints[id].alive = true;
    update_joint(id, definition);
    simulation_.state.joints[id].twist = first_twist_of(simulation_.state, simulation_.state.joints[id]);
    return id;
}

void SimdBackend::update_joint(JointId id, const JointDefinition& definition) {
    State& state = simulation_.state;
    Joint& joint = state.joints[id];
    const JointDefinition& old = joint.definition;
    if (joint.linked && definition == old) return;

    const bool relink =
        !joint.linked || definition.bodies != old.bodies || definition.bodies_collide != old.bodies_collide;
    if (relink) unlink_joint(simulation_, id);
    const int row_count = count_rows(definition);
    // Targets change every step in an animated ragdoll, and must not cost it its warm start.
    if (relink || row_count != joint.row_count || definition.linear != old.linear ||
        definition.angular != old.angular) {
        joint.has_ball = definition.linear == std::array<Freedom, 3>{};
        joint.row_count = static_cast<std::uint8_t>(row_count);
        joint.forget_impulses();
        state.joint_graph_changed = true;
    }
    joint.definition = definition;
    if (relink) return link_joint(simulation_, id);
    for (const BodyId body : definition.bodies) {
        if (state.is_dynamic(body)) wake(state, body);
    }
}

void SimdBackend::destroy_joint(JointId id) {
    unlink_joint(simulation_, id);
    simulation_.state.joints.release(id);
}

const JointDefinition& SimdBackend::joint(JointId id) const {
    return simulation_.state.joints[id].definition;
}
JointLoad SimdBackend::joint_load(JointId id) const { return simulation_.state.joints[id].load; }
float SimdBackend::joint_twist(JointId id) const {
    return twist_of(simulation_.state, simulation_.state.joints[id]);
}

bool SimdBackend::joint_forbids_collision(BodyId a, BodyId b) const {
    return simd::joint_forbids_collision(simulation_.state, a, b);
}

}  // namespace sabot::adapter::simd
