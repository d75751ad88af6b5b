#include "bullet/joints/joints.h"

#include "bullet/backend/bullet_backend.h"
#include "bullet/graph/edits.h"

namespace sabot::adapter::bullet {

JointId BulletBackend::create_joint(const JointDefinition& definition) {
    const JointId id = simulation_.state.joints.allocate();
    Joint& joint = simulation_.state.joints[id];
    joint.alive = true;
    update_joint(id, definition);
    joint.twist = twist_nearest_to_limits(definition, twist_of(simulation_.state, joint));
    return id;
}

void BulletBackend::update_joint(JointId id, const JointDefinition& definition) {
    Joint& joint = simulation_.state.joints[id];
    const JointDefinition& old = joint.definition;
    if (joint.linked && definition.bodies == old.bodies && definition.bodies_collide == old.bodies_collide) {
        if (definition != old) redefine_joint(simulation_, id, definition);
        return;
    }
    unlink_joint(simulation_, id);
    joint.definition = definition;
    link_joint(simulation_, id);
}

void BulletBackend::destroy_joint(JointId id) {
    unlink_joint(simulation_, id);
    simulation_.state.joints.release(id);
}

const JointDefinition& BulletBackend::joint(JointId id) const {
    return simulation_.state.joints[id].definition;
}

JointLoad BulletBackend::joint_load(JointId id) const { return simulation_.state.joints[id].load; }

float BulletBackend::joint_twist(JointId id) const {
    return twist_of(simulation_.state, simulation_.state.joints[id]);
}

bool BulletBackend::joint_forbids_collision(BodyId a, BodyId b) const {
    return bullet::joint_forbids_collision(simulation_, a, b);
}

}  // namespace sabot::adapter::bullet
