#include "simd/direct/mover.h"

#include "core/rotation_vector.h"
#include "links/kinematics.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

Vector6 joined(Vector3 linear, Vector3 angular) {
    return {linear.x, linear.y, linear.z, angular.x, angular.y, angular.z};
}

Vector6 product(Vector6 a, const Vector6& b) {
    for (int i = 0; i < 6; ++i) a[i] *= b[i];
    return a;
}

Precise linear_part(const Vector6& v) { return {v[0], v[1], v[2]}; }
Precise angular_part(const Vector6& v) { return {v[3], v[4], v[5]}; }

}  // namespace

Mover::Mover(const Body& body, const Velocity& velocity, std::uint32_t fixed_index)
    : index(fixed_index),
      body_(&body),
      first_center_(widened(body.center)),
      first_rotation_(body.pose.rotation) {
    now.center = first_center_;
    orient(now);
    next = now;
    given_ = joined(velocity.linear, unrotate(now.axes, velocity.angular));
}

Mover::Mover(const Body& body, const FreeFlight& flight, float delta_time, std::uint32_t own_index)
    : Mover(body, flight.start, own_index) {
    const Vector3 movable = without_axes(splat(1), body.parameters.frozen_position);
    for (int i = 0; i < 3; ++i) {
        yields_[i] = movable[i] / std::sqrt(double{body.mass.mass});
        yields_[3 + i] = body.root_inverse_inertia[i];
    }
    for (int i = 0; i < 6; ++i) given_[i] = yields_[i] > 0 ? 0 : given_[i];
    acceleration_ = {(flight.end.linear - flight.start.linear) / delta_time,
                     (flight.end.angular - flight.start.angular) / delta_time};
}

void Mover::become_link(Precise center, Quaternion rotation) {
    now.center = first_center_ = center;
    first_rotation_ = rotation;
    orient(now);
    next = now;
    given_ = {};
    is_tied = true;
    gyroscopic_ = yields_[0] > 0;
    const Vector3 moments = finite_inertia(body_->mass);
    for (int i = 0; i < 3 && gyroscopic_; ++i) yields_[3 + i] = 1 / std::sqrt(double{moments[i]});
}

void Mover::orient(Placement& placement) const {
    placement.rotation = normalized(placement.turn * first_rotation_);
    placement.axes = to_matrix(placement.rotation * body_->mass.inertia_rotation);
}

Vector6 Mover::speeds_for(const Velocity& velocity) const {
    Vector6 speeds = joined(velocity.linear, unrotate(now.axes, velocity.angular));
    for (int i = 0; i < 6; ++i) speeds[i] = yields_[i] > 0 ? speeds[i] / yields_[i] : 0;
    return speeds;
}

Velocity Mover::velocity_for(const Vector6& speeds, const Placement& at) const {
    Vector6 velocity = product(speeds, yields_);
    add_scaled(velocity, given_, 1);
    return {rounded(linear_part(velocity)), at.axes * rounded(angular_part(velocity))};
}

Vector6 Mover::acceleration(const Vector6& mean_speeds) const {
    Vector6 gain = speeds_for(acceleration_);
    if (!gyroscopic_) return gain;
    const Precise momentum{mean_speeds[3] / yields_[3], mean_speeds[4] / yields_[4],
                           mean_speeds[5] / yields_[5]};
    const Precise torque = cross(momentum, angular_part(product(mean_speeds, yields_)));
    for (int i = 0; i < 3; ++i) gain[3 + i] += torque[i] * yields_[3 + i];
    return gain;
}

double Mover::spin_of(const Vector6& speeds) const {
    return magnitude(angular_part(product(speeds, yields_)) + angular_part(given_));
}

void Mover::move(const Velocity& velocity, float time) {
    next.center = now.center + widened(velocity.linear) * time;
    next.turn = normalized(rotation_by(velocity.angular * time) * now.turn);
    orient(next);
}

void Mover::displace(const Vector6& speeds, float time) {
    const Vector6 velocity = product(speeds, yields_);
    move(Velocity{rounded(linear_part(velocity)), now.axes * rounded(angular_part(velocity))}, time);
}

Velocity Mover::mean_velocity(float delta_time) const {
    return {rounded((now.center - first_center_) * (1. / delta_time)),
            rotation_vector(now.turn) / delta_time};
}

void Mover::aim(const JointRow& law, int side, const Placement& at, Row& row) const {
    const float sign = side == 0 ? -1.F : 1.F;
    const Vector6 load = joined(law.linear * sign, unrotate(at.axes, law.angular[side]) * sign);
    row.gradients[side] = product(load, yields_);
    row.given_speed = (side == 0 ? 0 : row.given_speed) + dot(load, given_);
}

void Mover::add_reluctance(Vector3 arm, double resistance, Matrix6& reluctance) const {
    const Precise own = widened(unrotate(next.axes, arm));
    const double squared_length = dot(own, own);
    if (squared_length == 0) return;
    const double factor = resistance / std::sqrt(squared_length);
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j) {
            reluctance[3 + i][3 + j] +=
                factor * ((i == j ? squared_length : 0) - own[i] * own[j]) * yields_[3 + i] * yields_[3 + j];
        }
    }
}

}  // namespace sabot::adapter::simd
