#include "gpu/backend/gpu_backend.h"
#include "joints/rows.h"

namespace sabot::adapter::gpu {
namespace {

auto joint_links_in_body(State& state, BodyId body) {
    return [&state, body](JointId id) -> Links& {
        return state.joints[id].in_body[state.joints[id].side_of(body)];
    };
}

}  // namespace

void GpuBackend::wake_ends(const JointDefinition& joint) {
    for (const BodyId body : joint.bodies) {
        if (records_.is_dynamic(body)) wake_up(body);
    }
}

void GpuBackend::link_joint(JointId id) {
    JointRecord& joint = state_.joints[id];
    joint.linked = true;
    for (const BodyId body : joint.definition.bodies) {
        if (body != static_body)
            push_front(state_.bodies[body].first_joint, id, joint_links_in_body(state_, body));
    }
    simulation_.tables.count_jointed(joint.definition, 1);
    simulation_.tables.assemblies_changed = true;
}

void GpuBackend::unlink_joint(JointId id) {
    JointRecord& joint = state_.joints[id];
    if (!std::exchange(joint.linked, false)) return;
    for (const BodyId body : joint.definition.bodies) {
        if (body != static_body)
            unlink(state_.bodies[body].first_joint, id, joint_links_in_body(state_, body));
    }
    simulation_.tables.count_jointed(joint.definition, -1);
    simulation_.tables.assemblies_changed = true;
    simulation_.tables.joints.add(id);
    wake_ends(joint.definition);
}

JointId GpuBackend::create_joint(const JointDefinition& definition) {
    const JointId id = state_.joints.allocate();
    state_.joints[id].alive = true;
    simulation_.joints.edit(id) = {};
    update_joint(id, definition);
    const float twist = twist_nearest_to_limits(definition, joint_twist(id));
    simulation_.joints.edit(id).twist = twist;
    return id;
}

void GpuBackend::update_joint(JointId id, const JointDefinition& definition) {
    const JointRecord& joint = records_.joints[id];
    const JointDefinition& old = joint.definition;
    if (joint.linked && definition == old) return;

    const bool relink =
        !joint.linked || definition.bodies != old.bodies || definition.bodies_collide != old.bodies_collide;
    // Targets change every step in an animated ragdoll, and must not cost it its warm start.
    if (relink || definition.linear != old.linear || definition.angular != old.angular ||
        count_rows(definition) != count_rows(old)) {
        cl::JointState& state = simulation_.joints.edit(id);
        state = {.pull = {},
                 .row_forces = {},
                 .load = state.load,
                 .twist = state.twist,
                 .is_broken = 0,
                 .is_jammed = 0};
    }
    simulation_.tables.assemblies_changed |= definition.mass_scales != old.mass_scales;
    if (relink) unlink_joint(id);
    state_.joints[id].definition = definition;
    if (relink) link_joint(id);
    simulation_.tables.joints.add(id);
    wake_ends(definition);
}

void GpuBackend::destroy_joint(JointId id) {
    unlink_joint(id);
    state_.joints.release(id);
}

const JointDefinition& GpuBackend::joint(JointId id) const { return records_.joints[id].definition; }

JointLoad GpuBackend::joint_load(JointId id) const {
    const cl::Wrench& load = simulation_.joints[id].load;
    return {load.linear, load.angular};
}

float GpuBackend::joint_twist(JointId id) const {
    const JointDefinition& definition = joint(id);
    const auto rotation_of = [&](int side) {
        return pose(definition.bodies[side]).rotation * definition.frames[side].rotation;
    };
    return twist_between(definition, {rotation_of(0), rotation_of(1)}, simulation_.joints[id].twist);
}

bool GpuBackend::joint_forbids_collision(BodyId a, BodyId b) const {
    return simulation_.tables.are_jointed(a, b);
}

}  // namespace sabot::adapter::gpu
