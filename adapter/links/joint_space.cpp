#include "links/joint_space.h"

#include "links/coordinates.h"

namespace sabot::adapter {
namespace {

/// Turns powers per speed into powers per rate.
void append_by_freedom(const Articulation& articulation, const Kinematics& kinematics,
                       std::span<const double> by_speed, std::vector<float>& list) {
    if (!articulation.immovable) {
        const auto [linear, angular] = kinematics.read_root(by_speed);
        list.insert(list.end(), {linear.x, linear.y, linear.z, angular.x, angular.y, angular.z});
    }
    for (std::size_t i = 1; i < articulation.links.size(); ++i) {
        const Link& link = articulation.links[i];
        const Vector3 by_rate =
            unrotate(speeds_per_rate(link.joint, link.state.position), kinematics.read(i, by_speed));
        for (int axis = 0; axis < 3; ++axis) {
            if (link.joint.axes[axis].moves()) list.push_back(by_rate[axis]);
        }
    }
}

/// The outward pass of the recursive Newton-Euler algorithm.
Velocity acceleration_of(const Link& link, const Kinematics::Frame& frame, const Kinematics::Frame& parent,
                         const Velocity& inherited, Vector3 joint_acceleration) {
    const auto carried = [](const Velocity& origin, Vector3 spin, Vector3 arm) {
        return origin.linear + cross(origin.angular, arm) + cross(spin, cross(spin, arm));
    };
    const Vector3 spin = parent.velocity.angular;
    const Vector3 own = frame.axes * (speeds_per_rate(link.joint, link.state.position) * joint_acceleration +
                                      drift_of_speeds(link.joint, link.state.position, link.state.velocity));
    const Vector3 swept = cross(spin, frame.axes * frame.joint_speeds);
    Velocity pivot{carried(inherited, spin, frame.pivot - parent.center), inherited.angular};
    link.joint.slides ? pivot.linear += own + swept* 2 : pivot.angular += own + swept;
    return {carried(pivot, frame.velocity.angular, frame.center - frame.pivot), pivot.angular};
}

}  // namespace

std::vector<float> jacobian_of(const Articulation& articulation, const Kinematics& kinematics) {
    std::vector<float> elements;
    std::vector<double> row;
    for (std::uint32_t link = 0; link < articulation.links.size(); ++link) {
        for (int i = 0; i < 6; ++i) {
            const Vector3 axis = core::unit_axis(i % 3);
            row.assign(kinematics.speed_count(), 0);
            kinematics.project(link, i < 3 ? Load{axis, {}} : Load{{}, axis}, row);
            append_by_freedom(articulation, kinematics, row, elements);
        }
    }
    return elements;
}

std::vector<float> inverse_dynamics_of(Articulation articulation, const InverseDynamicsTerms& terms,
                                       MassOfBody mass_of, core::FunctionRef<OutsidePull(BodyId)> pull_on) {
    for (std::size_t i = 0; i < articulation.links.size() && !terms.velocities; ++i)
        stop_link(articulation, i);
    Kinematics kinematics;
    kinematics.update(articulation, mass_of);

    std::vector<Velocity> accelerations(articulation.links.size());
    std::vector<double> sums(kinematics.speed_count());
    for (std::uint32_t i = 0; i < articulation.links.size(); ++i) {
        const Link& link = articulation.links[i];
        const OutsidePull pull = pull_on(link.body);
        const Kinematics::Frame& frame = kinematics[i];
        if (i > 0) {
            const Vector3 wanted =
                terms.joint_accelerations.empty() ? Vector3{} : terms.joint_accelerations[i];
            accelerations[i] =
                acceleration_of(link, frame, kinematics[link.parent], accelerations[link.parent], wanted);
        }
        Velocity needed = accelerations[i];
        if (terms.gravity) needed.linear -= pull.gravity;
        if (terms.queued_motion) {
            needed.linear -= pull.queued.linear;
            needed.angular -= pull.queued.angular;
        }
        Load load = inertial_load(*frame.mass, frame.pose.rotation, needed);
        load.torque += cross(frame.velocity.angular,
                             inertial_load(*frame.mass, frame.pose.rotation, frame.velocity).torque);
        kinematics.project(i, load, sums);
    }
    std::vector<float> forces;
    append_by_freedom(articulation, kinematics, sums, forces);
    std::size_t next = articulation.immovable ? 0 : 6;
    for (std::size_t i = 1; i < terms.joint_accelerations.size(); ++i) {
        const LinkJoint& joint = articulation.links[i].joint;
        for (int axis = 0; axis < 3; ++axis) {
            if (joint.axes[axis].moves())
                forces[next++] += joint.armature * terms.joint_accelerations[i][axis];
        }
    }
    return forces;
}

}  // namespace sabot::adapter
