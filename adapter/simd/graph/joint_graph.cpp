#include "simd/graph/joint_graph.h"

#include "lanes/prefetch.h"
#include "simd/graph/edits.h"
#include "simd/graph/islands.h"
#include "threads/any_of.h"

namespace sabot::adapter::simd {
namespace {

auto joint_links_in_body(State& state, BodyId body) {
    return [&state, body](JointId id) -> Links& {
        return state.joints[id].in_body[state.joints[id].side_of(body)];
    };
}

void wake_dynamic_ends(State& state, const Joint& joint) {
    for (const BodyId body : joint.definition.bodies) {
        if (state.is_dynamic(body)) wake(state, body);
    }
}

void tie_islands(State& state, JointId id) {
    wake_dynamic_ends(state, state.joints[id]);
    const auto [a, b] = state.joints[id].definition.bodies;
    if (state.is_dynamic(a) && state.is_dynamic(b)) merge_islands(state, a, b);
    update_joint_wakefulness(state, id);
}

void loosen_islands(State& state, const Joint& joint) {
    for (const BodyId body : joint.definition.bodies) {
        if (state.is_dynamic(body)) state.islands[state.nodes[body].island].may_have_parted = true;
    }
}

void refilter_ends(Simulation& simulation, const JointDefinition& joint) {
    if (joint.bodies_collide || joint.bodies[0] == static_body || joint.bodies[1] == static_body) return;
    for_shapes_of_body(simulation.state, joint.bodies[1],
                       [&](ShapeId shape) { refilter_shape(simulation, shape); });
}

}  // namespace

void link_joint(Simulation& simulation, JointId id) {
    State& state = simulation.state;
    Joint& joint = state.joints[id];
    joint.linked = true;
    for (const BodyId body : joint.definition.bodies) {
        if (body == static_body) continue;
        push_front(state.nodes[body].first_joint, id, joint_links_in_body(state, body));
        ++state.nodes[body].bond_count;
    }
    tie_islands(state, id);
    refilter_ends(simulation, joint.definition);
}

void unlink_joint(Simulation& simulation, JointId id) {
    State& state = simulation.state;
    Joint& joint = state.joints[id];
    if (!joint.linked) return;
    wake_dynamic_ends(state, joint);
    loosen_islands(state, joint);
    joint.linked = false;
    for (const BodyId body : joint.definition.bodies) {
        if (body == static_body) continue;
        unlink(state.nodes[body].first_joint, id, joint_links_in_body(state, body));
        --state.nodes[body].bond_count;
    }
    update_joint_wakefulness(state, id);
    refilter_ends(simulation, joint.definition);
}

void update_joint_wakefulness(State& state, JointId id) {
    Joint& joint = state.joints[id];
    const auto moves = [&](BodyId body) { return state.is_dynamic(body) && state.is_awake(body); };
    const bool awake =
        joint.linked && (moves(joint.definition.bodies[0]) || moves(joint.definition.bodies[1]));
    state.joint_graph_changed = true;
    if (awake == (joint.awake_index != none)) return;
    if (awake) {
        joint.awake_index = static_cast<std::uint32_t>(state.awake_joints.size());
        state.awake_joints.push_back(id);
    } else {
        swap_remove(state.awake_joints, joint.awake_index,
                    [&](JointId moved, std::uint32_t to) { state.joints[moved].awake_index = to; });
        joint.awake_index = none;
    }
}

void wake_jointed(State& state, BodyId body) {
    for_joints_of_body(state, body, [&](JointId id) { wake_dynamic_ends(state, state.joints[id]); });
}

void refresh_joints_of_body(State& state, BodyId body) {
    for_joints_of_body(state, body, [&](JointId id) {
        loosen_islands(state, state.joints[id]);
        tie_islands(state, id);
    });
}

bool joint_forbids_collision(const State& state, BodyId a, BodyId b) {
    if (state.nodes[a].first_joint == none || state.nodes[b].first_joint == none) return false;
    if (state.nodes[a].bond_count > state.nodes[b].bond_count) std::swap(a, b);
    bool forbidden = false;
    for_joints_of_body(state, a, [&](JointId id) {
        const Joint& joint = state.joints[id];
        forbidden |= joint.definition.bodies[joint.side_of(b)] == b && !joint.definition.bodies_collide;
    });
    return forbidden;
}

void break_overloaded_joints(Simulation& simulation, std::vector<BrokenJoint>& broken) {
    State& state = simulation.state;
    const auto is_overloaded = [&state = std::as_const(state)](std::size_t i) {
        constexpr std::size_t lead = 12;
        if (i + lead < state.awake_joints.size()) {
            const Joint& ahead = state.joints[state.awake_joints[i + lead]];
            prefetch(ahead.load);
            prefetch(ahead.definition.break_force);
        }
        const Joint& joint = state.joints[state.awake_joints[i]];
        return sqr_magnitude(joint.load.force) > core::square(joint.definition.break_force) ||
               sqr_magnitude(joint.load.torque) > core::square(joint.definition.break_torque);
    };
    if (!any_of(simulation.threads, state.awake_joints.size(), is_overloaded)) return;
    // Backwards, because unlinking moves the last joint into the gap.
    for (std::size_t i = state.awake_joints.size(); i-- > 0;) {
        if (!is_overloaded(i)) continue;
        const Joint& joint = state.joints[state.awake_joints[i]];
        broken.push_back({joint.definition.owner, joint.load});
        unlink_joint(simulation, state.awake_joints[i]);
    }
}

}  // namespace sabot::adapter::simd
