#include "articulation/multibody.h"

#include "articulation/coordinates.h"
#include "bullet/convert.h"

// Bullet puts each link's frame at its centre of mass, on its principal axes, and does not count the root
// among the links.

namespace sabot::adapter {
namespace {

btMultibodyLink::eFeatherstoneJointType bullet_type_of(const LinkJoint& joint) {
    if (joint.freedom_count() == 0) return btMultibodyLink::eFixed;
    if (joint.slides) return btMultibodyLink::ePrismatic;
    return joint.is_ball() ? btMultibodyLink::eSpherical : btMultibodyLink::eRevolute;
}

core::Pose on_principal_axes(const MassProperties& mass, const core::Pose& pose) {
    return inverse(core::Pose{mass.center, mass.inertia_rotation}) * pose;
}

}  // namespace

bool Multibody::has_joints_of(const Articulation& articulation) const {
    if (!body_ || body_->getNumLinks() + std::size_t{1} != articulation.links.size()) return false;
    for (int i = 0; i < body_->getNumLinks(); ++i) {
        if (body_->getLink(i).m_jointType != bullet_type_of(articulation.links[i + 1].joint)) return false;
    }
    return true;
}

/// Only the kinds of joint matter here.
void Multibody::rebuild(const Articulation& articulation) {
    const int count = static_cast<int>(articulation.links.size()) - 1;
    const btVector3 any{1, 1, 1};
    const btQuaternion none_turned = btQuaternion::getIdentity();
    body_ = std::make_unique<btMultiBody>(count, 1, any, false, false);
    for (int i = 0; i < count; ++i) {
        const auto type = bullet_type_of(articulation.links[i + 1].joint);
        if (type == btMultibodyLink::eFixed) body_->setupFixed(i, 1, any, -1, none_turned, any, any);
        if (type == btMultibodyLink::ePrismatic)
            body_->setupPrismatic(i, 1, any, -1, none_turned, any, any, any, true);
        if (type == btMultibodyLink::eRevolute)
            body_->setupRevolute(i, 1, any, -1, none_turned, any, any, any);
        if (type == btMultibodyLink::eSpherical) body_->setupSpherical(i, 1, any, -1, none_turned, any, any);
    }
    body_->finalizeMultiDof();
    body_->setLinearDamping(0);
    body_->setAngularDamping(0);
}

void Multibody::configure(const State& state, const Articulation& articulation) {
    if (!has_joints_of(articulation)) rebuild(articulation);
    mass_unit_ = core::infinity;
    for (const Link& link : articulation.links)
        mass_unit_ = core::lesser(mass_unit_, state.bodies[link.body].mass.mass);

    const MassProperties& root = state.bodies[articulation.links[0].body].mass;
    root_axes_ = root.inertia_rotation;
    body_->setFixedBase(articulation.immovable);
    body_->setBaseMass(root.mass / mass_unit_);
    body_->setBaseInertia(to_bullet(finite_inertia(root) / mass_unit_));
    anchor_axes_.resize(body_->getNumLinks());
    for (int i = 0; i < body_->getNumLinks(); ++i) configure_link(state, articulation, i);
}

void Multibody::configure_link(const State& state, const Articulation& articulation, int index) {
    const Link& link = articulation.links[index + 1];
    const MassProperties& mass = state.bodies[link.body].mass;
    const core::Pose outer =
        on_principal_axes(state.bodies[articulation.links[link.parent].body].mass, link.anchors[0]);
    const core::Pose own = on_principal_axes(mass, link.anchors[1]);
    anchor_axes_[index] = own.rotation;

    btMultibodyLink& mirror = body_->getLink(index);
    mirror.m_parent = static_cast<int>(link.parent) - 1;
    mirror.m_mass = mass.mass / mass_unit_;
    mirror.m_inertiaLocal = to_bullet(finite_inertia(mass) / mass_unit_);
    mirror.m_zeroRotParentToThis = to_bullet(own.rotation * inverse(outer.rotation));
    mirror.m_cachedRotParentToThis = mirror.m_zeroRotParentToThis;
    mirror.m_eVector = to_bullet(outer.position);
    mirror.m_dVector = to_bullet(-own.position);
    for (int axis = 0, speed = 0; axis < 3; ++axis) {
        if (!has_speed(link.joint, axis)) continue;
        const Vector3 direction = own.rotation * core::unit_axis(axis);
        mirror.setAxisTop(speed, to_bullet(link.joint.slides ? Vector3{} : direction));
        mirror.setAxisBottom(speed++,
                             to_bullet(link.joint.slides ? direction : cross(own.position, direction)));
    }
}

void Multibody::accelerate(const Articulation& articulation, std::span<const double> speeds,
                           std::span<const Load> loads, std::span<const double> joint_forces,
                           std::span<double> accelerations) {
    const auto root_speed = [&](int i) { return articulation.immovable ? 0 : static_cast<float>(speeds[i]); };
    body_->setWorldToBaseRot(to_bullet(inverse(articulation.root_pose.rotation * root_axes_)));
    body_->setBaseOmega({root_speed(0), root_speed(1), root_speed(2)});
    body_->setBaseVel({root_speed(3), root_speed(4), root_speed(5)});
    body_->clearForcesAndTorques();
    body_->addBaseForce(to_bullet(loads[0].force / mass_unit_));
    body_->addBaseTorque(to_bullet(loads[0].torque / mass_unit_));

    for (int i = 0; i < body_->getNumLinks(); ++i) {
        const Link& link = articulation.links[i + 1];
        btMultibodyLink& mirror = body_->getLink(i);
        if (link.joint.is_ball()) {
            const Quaternion turn = link.joint.pose_at(anchor_axes_[i] * link.state.position).rotation;
            std::ranges::copy(std::array{turn.x, turn.y, turn.z, turn.w}, mirror.m_jointPos);
        } else {
            // Only one of them is not zero.
            mirror.m_jointPos[0] = link.state.position.x + link.state.position.y + link.state.position.z;
        }
        mirror.updateCacheMultiDof();
        for (int own = 0; own < mirror.m_dofCount; ++own) {
            const int speed = 6 - unused_speeds() + mirror.m_dofOffset + own;
            body_->getJointVelMultiDof(i)[own] = static_cast<float>(speeds[speed]);
            mirror.m_jointTorque[own] = static_cast<float>(joint_forces[speed] / mass_unit_);
        }
        body_->addLinkForce(i, to_bullet(loads[i + 1].force / mass_unit_));
        body_->addLinkTorque(i, to_bullet(loads[i + 1].torque / mass_unit_));
    }

    // Given no time, Bullet changes no velocity, and leaves the accelerations behind one scalar per freedom.
    body_->computeAccelerationsArticulatedBodyAlgorithmMultiDof(0, scalars_, vectors_, matrices_, false,
                                                                false, false);
    std::copy_n(&scalars_[body_->getNumDofs() + unused_speeds()], accelerations.size(),
                accelerations.begin());
}

void Multibody::invert_mass_matrix(std::vector<double>& inverse) {
    const std::size_t skipped = unused_speeds();
    const std::size_t count = 6 + body_->getNumDofs() - skipped;
    impulse_.assign(skipped + count, 0);
    response_.resize(skipped + count);
    inverse.resize(count * count);
    for (std::size_t i = 0; i < count; ++i) {
        impulse_[skipped + i] = 1;
        body_->calcAccelerationDeltasMultiDof(impulse_.data(), response_.data(), scalars_, vectors_);
        impulse_[skipped + i] = 0;
        // Half of each column is enough, and makes the matrix exactly symmetric.
        for (std::size_t j = i; j < count; ++j)
            inverse[i * count + j] = inverse[j * count + i] = double{response_[skipped + j]} / mass_unit_;
    }
}

}  // namespace sabot::adapter
