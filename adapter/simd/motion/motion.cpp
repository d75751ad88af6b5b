#include "simd/motion/motion.h"

#include "core/rotation_vector.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// Beyond any playable world, yet near enough that areas and squared distances stay finite.
constexpr float farthest_position = 1e12F;

Vector3 with_length(Vector3 v, float length) {
    // Rescale first, in case the square overflowed.
    return normalized(v / largest(absolute(v))) * length;
}

inline Vector3 capped(Vector3 v, float limit) {
    return sqr_magnitude(v) <= limit * limit ? v : with_length(v, limit);
}

Velocity without_frozen_parts(const Body& body, const Velocity& velocity) {
    const BodyParameters& parameters = body.parameters;
    const Vector3 linear = without_axes(velocity.linear, parameters.frozen_position);
    if (parameters.frozen_rotation == 0) return {linear, velocity.angular};
    const Matrix3 axes = to_matrix(inertia_axes(body));
    return {linear, axes * without_axes(unrotate(axes, velocity.angular), parameters.frozen_rotation)};
}

inline Velocity restrained(const Body& body, Velocity velocity, float delta_time) {
    const BodyParameters& parameters = body.parameters;
    if ((parameters.frozen_position | parameters.frozen_rotation) != 0)
        velocity = without_frozen_parts(body, velocity);
    return {capped(velocity.linear * greater(1 - parameters.linear_damping * delta_time, 0),
                   parameters.max_linear_velocity),
            capped(velocity.angular * greater(1 - parameters.angular_damping * delta_time, 0),
                   parameters.max_angular_velocity)};
}

}  // namespace

Velocity velocity_toward(const Body& body, const Pose& target, float delta_time) {
    const Vector3 linear = (target * body.mass.center - body.center) / delta_time;
    if (target.rotation == body.pose.rotation) return {linear, {}};
    const Quaternion turn = target.rotation * inverse(body.pose.rotation);
    const Vector3 axis = Vector3{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1.F : 1.F);
    const float angle = 2 * portable::atan2(magnitude(axis), std::abs(turn.w));
    return {linear, normalized(axis) * (angle / delta_time)};
}

FreeFlight predict_flight(const State& state, BodyId id, float delta_time) {
    const Body& body = state.bodies[id];
    if (body.parameters.kinematic) {
        const float time_left = delta_time * static_cast<float>(state.substeps_left);
        const Velocity velocity =
            body.has_target ? velocity_toward(body, state.requests[id].target, time_left) : Velocity{};
        return {velocity, velocity};
    }

    Velocity start = body.velocity;
    Velocity acceleration{
        body.parameters.use_gravity ? body.parameters.gravity.value_or(state.settings.gravity) : Vector3{},
        {}};
    if (body.has_queue) {
        const QueuedMotion& queue = state.requests[id].queue;
        start = {start.linear + queue.kick.linear, start.angular + queue.kick.angular};
        acceleration = {acceleration.linear + queue.acceleration.linear, queue.acceleration.angular};
    }
    const Velocity end{start.linear + acceleration.linear * delta_time,
                       start.angular + acceleration.angular * delta_time};
    return {restrained(body, start, delta_time), restrained(body, end, delta_time)};
}

void add_undamped_kick(State& state, BodyId id, const Velocity& change, float delta_time) {
    Body& body = state.bodies[id];
    const auto kept = [&](float damping) { return greater(1 - damping * delta_time, 0.01F); };
    Velocity& kick = state.requests[id].queue.kick;
    kick.linear += change.linear / kept(body.parameters.linear_damping);
    kick.angular += change.angular / kept(body.parameters.angular_damping);
    body.has_queue = true;
}

bool finish_flight(State& state, BodyId id, const Motion& motion, float delta_time) {
    Body& body = state.bodies[id];
    const bool step_ends = state.substeps_left == 1;
    if (body.parameters.kinematic && step_ends) {
        body.velocity = motion.velocity;
        if (std::exchange(body.has_target, false)) body.pose = state.requests[id].target;
        body.center = body.pose * body.mass.center;
        return true;
    }
    if (body.has_queue) {
        QueuedMotion& queue = state.requests[id].queue;
        queue = {step_ends ? Velocity{} : queue.acceleration, {}};
        body.has_queue = !step_ends;
    }

    const Vector3 turn = motion.mean_velocity.angular * delta_time;
    const Vector3 shift = motion.mean_velocity.linear * delta_time;
    if (!std::isfinite(sqr_magnitude(turn) + sqr_magnitude(shift) + sqr_magnitude(motion.velocity.linear) +
                       sqr_magnitude(motion.velocity.angular))) {
        body.velocity = {};
        return false;
    }
    body.velocity = motion.velocity;
    if (turn == Vector3{} && shift == Vector3{}) return true;
    if (turn != Vector3{}) body.pose.rotation = normalized(rotation_by(turn) * body.pose.rotation);
    body.center = clamped(body.center + shift, splat(-farthest_position), splat(farthest_position));
    body.pose.position =
        body.mass.center == Vector3{} ? body.center : body.center - body.pose.rotation * body.mass.center;
    return true;
}

bool carry_shape(State& state, ShapeId id, const Body& body) {
    Mount& mount = state.mounts[id];
    PlacedShape& shape = state.placed_shapes[id];
    const Pose pose = mount.pose == Pose{} ? body.pose : body.pose * mount.pose;
    shape.position = pose.position;
    shape.rotation = pose.rotation;

    const Bounds bounds = padded(bounds_of(shape), shape.contact_offset);
    if (contains(mount.roomy_bounds, bounds)) return false;
    // Box2D's margin: an eighth of the shape's size, up to five centimetres.
    const float room = shape.body == static_body ? 0 : lesser(largest(bounds.size()) / 8, 0.05F);
    mount.roomy_bounds = padded(bounds, room);
    return true;
}

}  // namespace sabot::adapter::simd
