#include "bullet/joints/joints.h"

#include <algorithm>

#include "bullet/graph/edits.h"
#include "bullet/joints/constraints.h"
#include "bullet/joints/unity_rows.h"

namespace sabot::adapter::bullet {
namespace {

void build_constraint(Simulation& simulation, JointId id) {
    if (id >= simulation.constraints.size()) simulation.constraints.resize(id + 1);
    const JointDefinition& joint = simulation.state.joints[id].definition;
    const auto end = [&](int side) {
        const MassProperties& mass = simulation.state.bodies[joint.bodies[side]].mass;
        const Quaternion to_inertia_axes = inverse(mass.inertia_rotation);
        const core::Pose& frame = joint.frames[side];
        return ConstraintEnd{
            simulation.rigid_body(joint.bodies[side]),
            {to_inertia_axes * (frame.position - mass.center), to_inertia_axes * frame.rotation}};
    };
    simulation.constraints[id] = make_constraint(joint, end(0), end(1));
}

void wake_dynamic_ends(Simulation& simulation, const JointDefinition& joint) {
    for (const BodyId body : joint.bodies) {
        if (simulation.state.is_dynamic(body)) wake(simulation, body);
    }
}

/// In the order of ids, since the lists' own must not affect a result.
void refilter_ends(Simulation& simulation, const JointDefinition& joint) {
    if (joint.bodies_collide || joint.bodies[0] == static_body || joint.bodies[1] == static_body) return;
    for (const ShapeId shape : shapes_in_order(simulation, joint.bodies[1]))
        refilter_shape(simulation, shape);
}

/// A load that pulls on a body's anchors turns it like a spring. A light link under a heavy load would swing
/// faster than the step can follow, and thrash. So for the solver, it has the inertia that keeps it slow
/// enough.
void steady(btRigidBody& body, float stiffness, float delta_time) {
    const btScalar most = 1 / (stiffness * delta_time * delta_time);
    btVector3 inverse_moments = body.getInvInertiaDiagLocal();
    inverse_moments.setMin({most, most, most});
    body.setInvInertiaDiagLocal(inverse_moments);
    body.updateInertiaTensor();
}

}  // namespace

void build_joint(Simulation& simulation, JointId id) {
    for (const BodyId body : simulation.state.joints[id].definition.bodies) {
        if (body != static_body) simulation.bodies[body]->joints.push_back(id);
    }
    build_constraint(simulation, id);
}

void drop_joint(Simulation& simulation, JointId id) {
    for (const BodyId body : simulation.state.joints[id].definition.bodies)
        std::erase(simulation.bodies[body]->joints, id);
    simulation.constraints[id].reset();
}

void link_joint(Simulation& simulation, JointId id) {
    Joint& joint = simulation.state.joints[id];
    joint.linked = true;
    joint.link_number = ++simulation.state.links_so_far;
    joint.forget_forces();
    build_joint(simulation, id);
    wake_dynamic_ends(simulation, joint.definition);
    refilter_ends(simulation, joint.definition);
}

void unlink_joint(Simulation& simulation, JointId id) {
    Joint& joint = simulation.state.joints[id];
    if (!joint.linked) return;
    wake_dynamic_ends(simulation, joint.definition);
    joint.linked = false;
    drop_joint(simulation, id);
    refilter_ends(simulation, joint.definition);
}

void redefine_joint(Simulation& simulation, JointId id, const JointDefinition& definition) {
    Joint& joint = simulation.state.joints[id];
    const JointDefinition old = std::exchange(joint.definition, definition);
    const bool same_freedoms = definition.linear == old.linear && definition.angular == old.angular &&
                               definition.angular_limits[1] == old.angular_limits[1] &&
                               definition.angular_limits[2] == old.angular_limits[2];
    // Targets change every step in an animated ragdoll, and must not cost it its warm start.
    if (!same_freedoms || count_rows(definition) != count_rows(old)) joint.forget_forces();
    if (!same_freedoms || definition.frames != old.frames) build_constraint(simulation, id);
    wake_dynamic_ends(simulation, definition);
}

float twist_of(const State& state, const Joint& joint) {
    const JointDefinition& definition = joint.definition;
    const auto [a, b] = definition.bodies;
    return twist_between(definition, rotations_between(state.bodies[a], state.bodies[b], definition),
                         joint.twist);
}

void unlink_joints_of_body(Simulation& simulation, BodyId id) {
    std::vector<JointId> joints = simulation.bodies[id]->joints;
    std::ranges::sort(joints);
    for (const JointId joint : joints) unlink_joint(simulation, joint);
}

void refresh_joints_of_body(Simulation& simulation, BodyId id) {
    for (const JointId joint : simulation.bodies[id]->joints) build_constraint(simulation, joint);
}

void prepare_joints(Simulation& simulation, float delta_time) {
    State& state = simulation.state;
    for (const JointId id : simulation.awake_joints) {
        Joint& joint = state.joints[id];
        const Body& a = state.bodies[joint.definition.bodies[0]];
        const Body& b = state.bodies[joint.definition.bodies[1]];
        const auto velocity = [&](int side) {
            const btRigidBody& rigid = simulation.rigid_body(joint.definition.bodies[side]);
            return Velocity{from_bullet(rigid.getLinearVelocity()), from_bullet(rigid.getAngularVelocity())};
        };
        const JointEnds ends{anchors_between(a, b, joint.definition),
                             rotations_between(a, b, joint.definition),
                             {velocity(0), velocity(1)}};
        // Bullet turns a constraint off for good once an impulse has overflowed.
        simulation.constraints[id]->setEnabled(true);
        UnityRows::of(*simulation.constraints[id])->prepare(joint, ends, delta_time);
        for (const int side : {0, 1}) {
            const BodyId body = joint.definition.bodies[side];
            const Vector3 arm = ends.anchors.arms[side] + (side == 0 ? ends.anchors.gap : Vector3{});
            const float stiffness = magnitude(joint.load.force) * magnitude(arm);
            if (!state.is_dynamic(body) || !(stiffness > 0)) continue;
            BodyObject& object = *simulation.bodies[body];
            if (object.joint_stiffness == 0)
                simulation.loaded_bodies.push_back({body, object.rigid.getInvInertiaDiagLocal()});
            object.joint_stiffness += stiffness;
        }
    }
    for (const auto& loaded : simulation.loaded_bodies) {
        BodyObject& object = *simulation.bodies[loaded.id];
        steady(object.rigid, std::exchange(object.joint_stiffness, 0), delta_time);
    }
}

// Bullet's own threshold would test each row alone, and take a torque for a force.
void finish_joints(Simulation& simulation, float /*delta_time*/, std::vector<BrokenJoint>& broken) {
    // The move that follows renews their tensors.
    for (const auto& [id, inverse_moments] : simulation.loaded_bodies)
        simulation.rigid_body(id).setInvInertiaDiagLocal(inverse_moments);
    simulation.loaded_bodies.clear();

    const State& state = simulation.state;
    for (const JointId id : simulation.awake_joints) {
        const Joint& joint = state.joints[id];
        if (sqr_magnitude(joint.load.force) > core::square(joint.definition.break_force) ||
            sqr_magnitude(joint.load.torque) > core::square(joint.definition.break_torque)) {
            broken.push_back({joint.definition.owner, joint.load});
            unlink_joint(simulation, id);
        }
    }
}

void shift_joints(Simulation& simulation, Vector3 origin) {
    for (JointId id = 0; id < simulation.state.joints.extent(); ++id) {
        Joint& joint = simulation.state.joints[id];
        for (const int side : {0, 1}) {
            if (!joint.alive || joint.definition.bodies[side] != static_body) continue;
            joint.definition.frames[side].position -= origin;
            if (joint.linked) build_constraint(simulation, id);
        }
    }
}

void take_over_joint(Simulation& simulation, const Handover::Joint& given) {
    simulation.state.joints[given.id].load = given.load;
    simulation.state.joints[given.id].twist = given.twist;
}

void audit_joints(State& state, const core::LiveIds& bodies, const core::LiveIds& joints) {
    const auto is_freedom = [](Freedom freedom) { return freedom <= Freedom::Free; };
    for (const JointId id : joints) {
        const Joint& joint = state.joints[id];
        const JointDefinition& definition = joint.definition;
        const auto [a, b] = definition.bodies;
        core::require(joint.alive && core::is_sound(joint, core::infinity) &&
                          core::is_sound(definition.frames, core::farthest_stored_position) &&
                          std::ranges::all_of(definition.linear, is_freedom) &&
                          std::ranges::all_of(definition.angular, is_freedom) &&
                          bodies.covers(definition.bodies) &&
                          (!joint.linked || (bodies.has(a) && bodies.has(b) && (a != b || a == static_body))),
                      "joints");
    }
}

}  // namespace sabot::adapter::bullet
