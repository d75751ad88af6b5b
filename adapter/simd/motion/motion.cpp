#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

using namespace core;

namespace {

constexpr int steps_ahead = 8;

/// Box2D's: an eighth of the shape's size, up to five centimetres.
float margin_for(const Bounds& bounds) { return lesser(largest(bounds.size()) / 8, 0.05F); }

Bounds with_room_ahead(const Bounds& bounds, const Mount& mount, const Stride& stride) {
    const float size = largest(bounds.size());
    const float for_turning = lesser(steps_ahead * stride.angle * mount.lever, size / 10);
    const Vector3 half_lead =
        stride.shift * (lesser(size / (largest(absolute(stride.shift)) + 1e-9F), steps_ahead) / 2);
    const Vector3 room = absolute(half_lead) + splat(margin_for(bounds) + for_turning);
    return {bounds.min - (room - half_lead), bounds.max + (room + half_lead)};
}

/// `bounds_of`, with the commonest shapes in line.
Bounds quick_bounds_of(const PlacedShape& shape) {
    if (shape.type == ShapeType::Sphere) return bounds_around(shape.position, splat(shape.radius));
    if (shape.type != ShapeType::Box && shape.type != ShapeType::Capsule) return bounds_of(shape);
    return bounds_around(shape.position,
                         absolute(to_matrix(shape.rotation)) * shape.extents + splat(shape.radius));
}

/// Then room ahead would add more in pairs than it saves in searches.
bool has_company(const State& state, ShapeId shape) {
    PairId id = state.shapes[shape].first_pair;
    for (int count = 0; count < 2 && id != none; ++count)
        id = state.pairs[id].in_shape[state.pairs[id].shapes[0] == shape ? 0 : 1].next;
    return id != none;
}

void use_up_queue(State& state, BodyId id, Body& body) {
    if (!body.has_queue) return;
    const bool step_ends = state.substeps_left == 1;
    QueuedMotion& queue = state.dynamics_of(id).queue;
    queue = {step_ends ? Velocity{} : queue.acceleration, {}};
    body.has_queue = !step_ends;
}

}  // namespace

FreeFlight predict_any_flight(const State& state, BodyId id, float delta_time) {
    const Body& body = state.bodies[id];
    if (body.parameters.kinematic) {
        const float time_left = delta_time * static_cast<float>(state.substeps_left);
        const Velocity velocity =
            body.has_target ? velocity_toward(body, state.targets[id], time_left) : Velocity{};
        return {velocity, velocity};
    }
    return free_flight(body, body.has_queue ? &state.queue_of(id) : nullptr, state.settings.gravity,
                       delta_time);
}

void add_undamped_kick(State& state, BodyId id, const Velocity& change, float delta_time) {
    Body& body = state.bodies[id];
    const auto kept = [&](float damping) { return greater(1 - damping * delta_time, 0.01F); };
    Velocity& kick = state.dynamics_of(id).queue.kick;
    kick.linear += change.linear / kept(body.parameters.linear_damping);
    kick.angular += change.angular / kept(body.parameters.angular_damping);
    body.has_queue = true;
}

bool finish_flight(State& state, BodyId id, const Motion& motion, float delta_time) {
    Body& body = state.bodies[id];
    if (body.parameters.kinematic && state.substeps_left == 1) {
        body.velocity = motion.velocity;
        if (std::exchange(body.has_target, false)) body.pose = state.targets[id];
        body.center = body.pose * body.mass.center;
        return true;
    }
    use_up_queue(state, id, body);
    return apply_motion(body, motion, delta_time);
}

bool finish_link_flight(State& state, BodyId id, const Velocity& velocity, const Pose& pose) {
    Body& body = state.bodies[id];
    use_up_queue(state, id, body);
    const bool is_sound = std::isfinite(sqr_magnitude(velocity.linear) + sqr_magnitude(velocity.angular));
    body.velocity = is_sound ? velocity : Velocity{};
    body.pose = pose;
    body.center = pose * body.mass.center;
    return is_sound;
}

bool carry_shape(State& state, ShapeId id, const Body& body, const Stride& stride) {
    const Mount& mount = std::as_const(state).mounts[id];
    PlacedShape& shape = state.placed_shapes[id];
    const Pose pose = mount.pose == Pose{} ? body.pose : body.pose * mount.pose;
    shape.position = pose.position;
    shape.rotation = pose.rotation;

    const Bounds bounds = padded(quick_bounds_of(shape), shape.contact_offset);
    const bool is_inside = contains(mount.roomy_bounds, bounds);
    if (is_inside && state.step_count % steps_ahead != 0) return false;
    const bool looks_ahead =
        (stride.shift != Vector3{} || stride.angle != 0) && (is_inside || !has_company(state, id));
    const Bounds roomy = looks_ahead ? with_room_ahead(bounds, mount, stride)
                                     : padded(bounds, shape.body == static_body ? 0 : margin_for(bounds));
    // Now and then, one that has slowed down gives its room back.
    if (is_inside &&
        largest(mount.roomy_bounds.size() - bounds.size()) <= 2 * largest(roomy.size() - bounds.size()))
        return false;
    state.mounts[id].roomy_bounds = roomy;
    return true;
}

}  // namespace sabot::adapter::simd
