#pragma once

#include "core/rotation_vector.h"
#include "dynamics/impulse_response.h"

// How one body moves in one step, by Unity's rules. A `Body` is a back end's own record, with a `pose`, a
// `center` of mass in the world, a `velocity`, `parameters` and `mass` properties.

namespace sabot::adapter {

/// What a solver makes of an awake body.
struct Motion {
    /// At the end of the step.
    Velocity velocity;
    /// Averaged over the step: what moves the body.
    Velocity mean_velocity;
};

/// A body's velocity if nothing touches it.
struct FreeFlight {
    /// After kicks and damping, which act at once.
    Velocity start;
    /// After a whole step of gravity and forces too.
    Velocity end;
};

inline bool is_zero(const Velocity& velocity) {
    return velocity.linear == Vector3{} && velocity.angular == Vector3{};
}

inline void add_to(Velocity& sum, const Velocity& more) {
    sum.linear += more.linear;
    sum.angular += more.angular;
}

/// The axes about which `MassProperties::inertia` is given, in the world.
template <class Body>
Quaternion inertia_axes(const Body& body) {
    return body.pose.rotation * body.mass.inertia_rotation;
}

/// The steady velocity that takes the body to `target`.
template <class Body>
Velocity velocity_toward(const Body& body, const core::Pose& target, float delta_time) {
    const Vector3 linear = (target * body.mass.center - body.center) / delta_time;
    if (target.rotation == body.pose.rotation) return {linear, {}};
    const Quaternion turn = target.rotation * inverse(body.pose.rotation);
    const Vector3 axis = Vector3{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1.F : 1.F);
    // Below 14 degrees this series for the arcsine is exact to the last bit or two.
    if (const float s2 = sqr_magnitude(axis); s2 < 0.015F)
        return {linear, axis * ((2 + s2 * (1.F / 3 + s2 * (3.F / 20 + s2 * (5.F / 56)))) / delta_time)};
    const float angle = 2 * portable::atan2(magnitude(axis), std::abs(turn.w));
    return {linear, normalized(axis) * (angle / delta_time)};
}

inline Vector3 no_longer_than(Vector3 v, float limit) {
    if (sqr_magnitude(v) <= limit * limit) return v;
    // Rescale first, in case the square overflowed.
    return normalized(v / core::largest(core::absolute(v))) * limit;
}

template <class Body>
Velocity without_frozen_parts(const Body& body, const Velocity& velocity) {
    const BodyParameters& parameters = body.parameters;
    const Vector3 linear = without_axes(velocity.linear, parameters.frozen_position);
    if (parameters.frozen_rotation == 0) return {linear, velocity.angular};
    const core::Matrix3 axes = core::to_matrix(inertia_axes(body));
    return {linear, axes * without_axes(unrotate(axes, velocity.angular), parameters.frozen_rotation)};
}

/// After the body's locks, damping and speed limits.
template <class Body>
inline Velocity restrained(const Body& body, Velocity velocity, float delta_time) {
    const BodyParameters& parameters = body.parameters;
    if ((parameters.frozen_position | parameters.frozen_rotation) != 0)
        velocity = without_frozen_parts(body, velocity);
    return {no_longer_than(velocity.linear * core::greater(1 - parameters.linear_damping * delta_time, 0),
                           parameters.max_linear_velocity),
            no_longer_than(velocity.angular * core::greater(1 - parameters.angular_damping * delta_time, 0),
                           parameters.max_angular_velocity)};
}

inline Vector3 gravity_on(const BodyParameters& parameters, Vector3 of_the_world) {
    return parameters.use_gravity ? parameters.gravity.value_or(of_the_world) : Vector3{};
}

/// Of a dynamic body. `queue` may be null.
template <class Body>
FreeFlight free_flight(const Body& body, const QueuedMotion* queue, Vector3 gravity, float delta_time) {
    Velocity start = body.velocity;
    Velocity acceleration{gravity_on(body.parameters, gravity), {}};
    if (queue != nullptr) {
        add_to(start, queue->kick);
        acceleration = {acceleration.linear + queue->acceleration.linear, queue->acceleration.angular};
    }
    const Velocity end{start.linear + acceleration.linear * delta_time,
                       start.angular + acceleration.angular * delta_time};
    return {restrained(body, start, delta_time), restrained(body, end, delta_time)};
}

/// False, with the body stopped where it was, if the motion is not finite.
template <class Body>
bool apply_motion(Body& body, const Motion& motion, float delta_time) {
    /// Beyond any playable world, yet near enough that areas and squared distances stay finite.
    constexpr float farthest_position = 1e12F;

    const Vector3 turn = motion.mean_velocity.angular * delta_time;
    const Vector3 shift = motion.mean_velocity.linear * delta_time;
    if (!std::isfinite(sqr_magnitude(turn) + sqr_magnitude(shift) + sqr_magnitude(motion.velocity.linear) +
                       sqr_magnitude(motion.velocity.angular))) {
        body.velocity = {};
        return false;
    }
    body.velocity = motion.velocity;
    if (turn == Vector3{} && shift == Vector3{}) return true;
    if (turn != Vector3{}) body.pose.rotation = normalized(core::rotation_by(turn) * body.pose.rotation);
    body.center =
        core::clamped(body.center + shift, core::splat(-farthest_position), core::splat(farthest_position));
    body.pose.position =
        body.mass.center == Vector3{} ? body.center : body.center - body.pose.rotation * body.mass.center;
    return true;
}

}  // namespace sabot::adapter
