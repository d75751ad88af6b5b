#include "links/kinematics.h"

#include <hwy/base.h>

#include "core/rotation_vector.h"
#include "links/coordinates.h"

namespace sabot::adapter {
namespace {

Vector3 vector_at(std::span<const double> list, std::size_t first) {
    return {static_cast<float>(list[first]), static_cast<float>(list[first + 1]),
            static_cast<float>(list[first + 2])};
}

}  // namespace

HWY_FLATTEN void Kinematics::update(const Articulation& articulation, MassOfBody mass_of) {
    articulation_ = &articulation;
    frames_.resize(articulation.links.size());
    frames_[0].mass = &mass_of(articulation.links[0].body);
    frames_[0].pose = {{}, articulation.root_pose.rotation};
    frames_[0].center = frames_[0].pose * frames_[0].mass->center;
    frames_[0].velocity = articulation.root_velocity;
    speed_count_ = articulation.immovable ? 0 : 6;

    for (std::size_t i = 1; i < frames_.size(); ++i) {
        const Link& link = articulation.links[i];
        const Frame& parent = frames_[link.parent];
        Frame& frame = frames_[i];
        const int freedom_count = link.joint.freedom_count();
        core::Pose anchor = parent.pose * link.anchors[0];
        if (link.joint.slides) {
            anchor.position += anchor.rotation * link.state.position;
        } else if (freedom_count > 0) {
            anchor.rotation = anchor.rotation * core::rotation_by(link.state.position);
        }
        anchor.rotation = normalized(anchor.rotation);
        frame.mass = &mass_of(link.body);
        frame.pose.rotation = anchor.rotation * inverse(link.anchors[1].rotation);
        frame.pose.position = anchor.position - frame.pose.rotation * link.anchors[1].position;
        frame.center = frame.pose * frame.mass->center;
        frame.pivot = anchor.position;
        frame.axes = core::to_matrix(anchor.rotation);
        frame.joint_speeds = freedom_count > 1
                                 ? speeds_per_rate(link.joint, link.state.position) * link.state.velocity
                                 : link.state.velocity;
        frame.first_speed = static_cast<std::uint32_t>(speed_count_);
        speed_count_ += freedom_count > 1 ? 3 : freedom_count;
        frame.velocity = velocity_of(i, parent.velocity, frame.joint_speeds);
    }
}

Velocity Kinematics::velocity_of(std::size_t link, const Velocity& parent, Vector3 joint_speeds) const {
    const Link& joined = articulation_->links[link];
    const Frame& frame = frames_[link];
    const Vector3 own = frame.axes * joint_speeds;
    Velocity velocity = parent;
    velocity.linear += cross(parent.angular, frame.center - frames_[joined.parent].center);
    velocity.linear += joined.joint.slides ? own : cross(own, frame.center - frame.pivot);
    if (!joined.joint.slides) velocity.angular += own;
    return velocity;
}

core::Pose Kinematics::world_pose(std::size_t link) const {
    return {articulation_->root_pose.position + frames_[link].pose.position, frames_[link].pose.rotation};
}

void Kinematics::project(std::uint32_t link, const Load& load, std::span<double> sums) const {
    const auto torque_about = [&](Vector3 point) {
        return load.torque + cross(frames_[link].center - point, load.force);
    };
    for (std::uint32_t at = link; at != 0; at = articulation_->links[at].parent) {
        const LinkJoint& joint = articulation_->links[at].joint;
        const Frame& frame = frames_[at];
        const Vector3 felt = unrotate(frame.axes, joint.slides ? load.force : torque_about(frame.pivot));
        std::size_t next = frame.first_speed;
        for (int axis = 0; axis < 3; ++axis) {
            if (has_speed(joint, axis)) sums[next++] += felt[axis];
        }
    }
    if (articulation_->immovable) return;
    const Vector3 torque = torque_about(frames_[0].center);
    for (int axis = 0; axis < 3; ++axis) {
        sums[axis] += torque[axis];
        sums[3 + axis] += load.force[axis];
    }
}

Vector3 Kinematics::read(std::size_t link, std::span<const double> list) const {
    Vector3 value;
    std::size_t next = frames_[link].first_speed;
    for (int axis = 0; axis < 3; ++axis) {
        if (has_speed(articulation_->links[link].joint, axis)) value[axis] = static_cast<float>(list[next++]);
    }
    return value;
}

void Kinematics::write(std::size_t link, Vector3 value, std::span<double> list) const {
    std::size_t next = frames_[link].first_speed;
    for (int axis = 0; axis < 3; ++axis) {
        if (has_speed(articulation_->links[link].joint, axis)) list[next++] = value[axis];
    }
}

Velocity Kinematics::read_root(std::span<const double> list) const {
    return articulation_->immovable ? Velocity{} : Velocity{vector_at(list, 3), vector_at(list, 0)};
}

void Kinematics::write_root(const Velocity& value, std::span<double> list) const {
    for (int axis = 0; axis < 3 && !articulation_->immovable; ++axis) {
        list[axis] = value.angular[axis];
        list[3 + axis] = value.linear[axis];
    }
}

Vector3 finite_inertia(const MassProperties& mass) {
    Vector3 moments = mass.inertia;
    for (int axis = 0; axis < 3; ++axis)
        moments[axis] =
            moments[axis] > 0 ? core::greater(moments[axis], mass.mass * 1e-12F) : mass.mass * 1e4F;
    return moments;
}

Load inertial_load(const MassProperties& mass, Quaternion rotation, const Velocity& change) {
    const Quaternion axes = rotation * mass.inertia_rotation;
    return {change.linear * mass.mass, axes * scale(finite_inertia(mass), inverse(axes) * change.angular)};
}

}  // namespace sabot::adapter
