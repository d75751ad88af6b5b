#include "bullet/links/multibody.h"

#include <algorithm>
#include <numeric>

#include "links/coordinates.h"

namespace sabot::adapter::bullet {
namespace {

int bullet_index(std::size_t link) { return static_cast<int>(link) - 1; }

/// In the frame of the centre of mass and the inertia axes, which is Bullet's.
core::Pose on_inertia_axes(const MassProperties& mass, const core::Pose& anchor) {
    const Quaternion turn = inverse(mass.inertia_rotation);
    return {turn * (anchor.position - mass.center), turn * anchor.rotation};
}

}  // namespace

MultiBody::MultiBody(const State& state, const Articulation& articulation)
    : btMultiBody(bullet_index(articulation.links.size()), 1, {1, 1, 1}, articulation.immovable,
                  /*canSleep=*/false) {
    // Bullet's damping grows with the square of the speed.
    setLinearDamping(0);
    setAngularDamping(0);
    setMaxCoordinateVelocity(core::infinity);
    setBaseCollider(&colliders_.emplace_back(this, -1));

    // `fit` fills in the rest.
    const btVector3 zero(0, 0, 0);
    const btVector3 axis(1, 0, 0);
    const btQuaternion straight(0, 0, 0, 1);
    for (int i = 0; i < getNumLinks(); ++i) {
        const Link& link = articulation.links[i + 1];
        const int parent = bullet_index(link.parent);
        if (link.joint.freedom_count() == 0) {
            setupFixed(i, 1, zero, parent, straight, zero, zero);
        } else if (link.joint.is_ball()) {
            setupSpherical(i, 1, zero, parent, straight, zero, zero, true);
        } else if (link.joint.slides) {
            setupPrismatic(i, 1, zero, parent, straight, axis, zero, zero, true);
        } else {
            setupRevolute(i, 1, zero, parent, straight, axis, zero, zero, true);
        }
        getLink(i).m_collider = &colliders_.emplace_back(this, i);
    }
    finalizeMultiDof();
    for (int i = 0; i < getNumLinks(); ++i) {
        if (getLink(i).m_dofCount > 0) constraints_.emplace_back(*this, articulation, i + 1);
    }
    fit(state, articulation);
}

void MultiBody::fit(const State& state, const Articulation& articulation) {
    kinematics_.update(state, articulation);
    for (std::size_t i = 1; i < articulation.links.size(); ++i) {
        const Link& link = articulation.links[i];
        const core::Pose outer = on_inertia_axes(*kinematics_[link.parent].mass, link.anchors[0]);
        const core::Pose own = on_inertia_axes(*kinematics_[i].mass, link.anchors[1]);
        btMultibodyLink& fitted = getLink(bullet_index(i));
        fitted.m_zeroRotParentToThis = to_bullet(normalized(own.rotation * inverse(outer.rotation)));
        fitted.m_cachedRotParentToThis = fitted.m_zeroRotParentToThis;
        fitted.m_eVector = to_bullet(outer.position);
        fitted.m_dVector = to_bullet(-own.position);
        for (int axis = 0, speed = 0; axis < 3; ++axis) {
            if (!has_speed(link.joint, axis)) continue;
            const btVector3 direction = to_bullet(own.rotation * core::unit_axis(axis));
            fitted.setAxisTop(speed, link.joint.slides ? btVector3(0, 0, 0) : direction);
            fitted.setAxisBottom(speed++, link.joint.slides ? direction : direction.cross(fitted.m_dVector));
        }
    }
    weigh_links(articulation);
    show(state, articulation);
}

// The algorithm subtracts what a link carries from the sum of the two, in floats. A link that is lost in the
// rounding of that is given just enough mass to be seen. A ball's inertia is inverted by its determinant,
// which loses twice the digits.
void MultiBody::weigh_links(const Articulation& articulation) {
    struct Carried {
        float mass = 0;
        /// As if all beyond it were stretched out in a line.
        float moment = 0;
        /// The same, but what hangs from a further ball counts as a point there.
        float moment_up_to_balls = 0;
    };
    const std::size_t count = articulation.links.size();
    std::vector<Carried> carried(count);
    inertias_.resize(count);
    for (std::size_t i = count; i-- > 0;) {
        const MassProperties& own = *kinematics_[i].mass;
        const bool is_ball = articulation.links[i].joint.is_ball();
        const float least_moment =
            core::greater(2e-6F * carried[i].moment, is_ball ? 2e-4F * carried[i].moment_up_to_balls : 0);
        inertias_[i] = {core::greater(own.mass, 1e-5F * carried[i].mass),
                        core::greater(finite_inertia(own), core::splat(least_moment)), carried[i].moment};
        total_mass_ = carried[i].mass + inertias_[i].mass;
        if (i == 0) break;

        const btMultibodyLink& link = getLink(bullet_index(i));
        const auto seen_from_parent = [&](float moment) {
            const float reach = link.m_eVector.length() + link.m_dVector.length();
            return core::square(std::sqrt(moment + core::largest(inertias_[i].moments)) +
                                std::sqrt(total_mass_) * reach);
        };
        Carried& parent = carried[articulation.links[i].parent];
        parent.mass += total_mass_;
        parent.moment += seen_from_parent(carried[i].moment);
        parent.moment_up_to_balls += is_ball ? total_mass_ * link.m_eVector.length2()
                                             : seen_from_parent(carried[i].moment_up_to_balls);
    }
    units_per_kilogram_ = 1024 / total_mass_;
    for (std::size_t i = 0; i < count; ++i) {
        const float mass = core::greater(inertias_[i].mass * units_per_kilogram_, 1e-6F);
        i == 0 ? setBaseMass(mass) : void(getLink(bullet_index(i)).m_mass = mass);
        raise_inertia(i, {});
    }
}

void MultiBody::show(const State& state, const Articulation& articulation) {
    kinematics_.update(state, articulation);
    for (std::size_t i = 0; i < articulation.links.size(); ++i) {
        const Kinematics::Frame& frame = kinematics_[i];
        const btTransform transform =
            to_bullet(core::Pose{articulation.root_pose.position + frame.center,
                                 frame.pose.rotation * frame.mass->inertia_rotation});
        colliders_[i].setWorldTransform(transform);
        if (i == 0) {
            setBasePos(transform.getOrigin());
            setWorldToBaseRot(to_bullet(inverse(frame.pose.rotation * frame.mass->inertia_rotation)));
            setBaseVel(to_bullet(frame.velocity.linear));
            setBaseOmega(to_bullet(frame.velocity.angular));
            continue;
        }
        const Link& link = articulation.links[i];
        btMultibodyLink& shown = getLink(bullet_index(i));
        shown.m_cachedWorldTransform = transform;
        for (int axis = 0, speed = 0; axis < 3; ++axis) {
            if (!has_speed(link.joint, axis)) continue;
            shown.m_jointPos[0] = link.state.position[axis];
            getJointVelMultiDof(bullet_index(i))[speed++] = frame.joint_speeds[axis];
        }
        if (link.joint.is_ball()) {
            const Quaternion anchor = on_inertia_axes(*frame.mass, link.anchors[1]).rotation;
            const auto [x, y, z, w] = core::rotation_by(anchor * link.state.position);
            std::ranges::copy(std::array{x, y, z, w}, shown.m_jointPos);
        }
        shown.updateCacheMultiDof();
    }
}

Vector3 MultiBody::raise_inertia(std::size_t link, Vector3 least) {
    const Vector3 moments = core::greater(inertias_[link].moments, least);
    const btVector3 in_units = to_bullet(core::greater(moments * units_per_kilogram_, core::splat(1e-6F)));
    link == 0 ? setBaseInertia(in_units) : void(getLink(bullet_index(link)).m_inertiaLocal = in_units);
    return moments - inertias_[link].moments;
}

void MultiBody::add_load(std::size_t link, const Load& load) {
    const btVector3 force = to_bullet(load.force * units_per_kilogram_);
    const btVector3 torque = to_bullet(load.torque * units_per_kilogram_);
    if (link == 0) {
        addBaseForce(force);
        addBaseTorque(torque);
    } else {
        addLinkForce(bullet_index(link), force);
        addLinkTorque(bullet_index(link), torque);
    }
}

void MultiBody::add_joint_force(std::size_t link, int speed, float force) {
    addJointTorqueMultiDof(bullet_index(link), speed, force * units_per_kilogram_);
}

void MultiBody::set_speeds(std::span<const float> speeds) {
    setBaseOmega({speeds[0], speeds[1], speeds[2]});
    setBaseVel({speeds[3], speeds[4], speeds[5]});
    for (int i = 0; i < getNumLinks(); ++i)
        setJointVelMultiDof(i, speeds.data() + 6 + getLink(i).m_dofOffset);
}

void MultiBody::accelerate(std::span<const float> speeds, std::span<float> accelerations) {
    set_speeds(speeds);
    // With no time to step, it leaves its result among the scratch numbers, as Bullet's own RK4 expects.
    computeAccelerationsArticulatedBodyAlgorithmMultiDof(0, scratch_numbers_, scratch_vectors_,
                                                         scratch_matrices_, false, false, false);
    std::copy_n(&scratch_numbers_[getNumDofs()], speed_count(), accelerations.begin());
    clearForcesAndTorques();
}

void MultiBody::respond(const float* impulses, float* changes) {
    calcAccelerationDeltasMultiDof(impulses, changes, scratch_numbers_, scratch_vectors_);
    for (float& change : std::span(changes, speed_count())) change *= units_per_kilogram_;
}

bool MultiBody::responds_truly() {
    const auto is_dwarfed = [](const Inertia& link) {
        return link.carried_moment > 1e3F * core::smallest(link.moments);
    };
    if (getNumDofs() == 0 || std::ranges::none_of(inertias_, is_dwarfed)) return true;

    // An impulse on every speed tries the lightest motions, and one on the first tries the heaviest.
    const int first = hasFixedBase() ? 6 : 0;
    return conserves_work(first, speed_count()) && conserves_work(first, first + 1);
}

bool MultiBody::conserves_work(int first, int end) {
    const auto count = static_cast<std::size_t>(speed_count());
    probe_.assign(2 * count, 0);
    std::fill(probe_.begin() + first, probe_.begin() + end, 1.F);
    const std::span speeds = std::span(probe_).last(count);
    respond(probe_.data(), speeds.data());
    set_speeds(speeds);
    scratch_vectors_.resize(2 * (getNumLinks() + 1));
    btVector3* const angular = &scratch_vectors_[0];
    btVector3* const linear = &scratch_vectors_[getNumLinks() + 1];
    compTreeLinkVelocities(angular, linear);
    double energy = 0;
    for (int i = 0; i <= getNumLinks(); ++i) {
        energy += (i == 0 ? getBaseMass() : getLinkMass(i - 1)) * linear[i].length2() +
                  angular[i].dot((i == 0 ? getBaseInertia() : getLinkInertia(i - 1)) * angular[i]);
    }
    const double work = std::accumulate(speeds.begin() + first, speeds.begin() + end, 0.);
    return std::abs(energy / units_per_kilogram_ - work) < 0.02 * work;
}

void MultiBody::fill_jacobian(std::size_t link, const Load& impulse, float* jacobian) {
    // Far from the origin, Bullet's way from the base to the link would be rounded.
    const btVector3 base = getBasePos();
    setBasePos(to_bullet(kinematics_[0].center));
    fillConstraintJacobianMultiDof(bullet_index(link), to_bullet(kinematics_[link].center),
                                   to_bullet(impulse.torque), to_bullet(impulse.force), jacobian,
                                   scratch_numbers_, scratch_vectors_, scratch_matrices_);
    setBasePos(base);
    if (hasFixedBase()) std::fill_n(jacobian, 6, 0.F);
}

}  // namespace sabot::adapter::bullet
