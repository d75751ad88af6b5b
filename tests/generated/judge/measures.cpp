#include "judge/measures.h"

#include <algorithm>

namespace sabot::generated {
namespace {

Frame frame_of(const Transform& transform) {
    return {precise(transform.position()), precise(transform.rotation())};
}
Frame frame_of(const Pose& pose) { return {precise(pose.position), precise(pose.rotation)}; }

template <class AnyBody>
BodyState state_of(const AnyBody& body) {
    BodyState state{.frame = frame_of(body.transform()),
                    .velocity = precise(body.linear_velocity()),
                    .spin = precise(body.angular_velocity()),
                    .mass = body.mass(),
                    .is_sleeping = body.is_sleeping()};
    const Vector moments = precise(body.inertia_tensor());
    const Rotation axes = state.frame.rotation * precise(body.inertia_tensor_rotation());
    const Vector spin = axes.inverse() * state.spin;
    state.angular_momentum = axes * Vector{moments.x * spin.x, moments.y * spin.y, moments.z * spin.z};
    const auto [least, most] = std::minmax({moments.x, moments.y, moments.z});
    state.has_even_inertia = most < 1.0001 * least;
    state.damping_power = body.linear_damping() * state.mass * state.velocity.dot(state.velocity) +
                          body.angular_damping() * state.spin.dot(state.angular_momentum);
    return state;
}

double beyond(Range range, double value) { return std::max({range.low - value, value - range.high, 0.0}); }
bool is_limited(Range range) { return !range.is_locked() && range.high != unbounded.high; }

void measure_offset(const JointPromise& joint, Vector offset, JointErrors& errors) {
    double distance = 0;
    double radius = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const Range range = joint.linear[axis];
        if (range.is_locked()) {
            errors.gap = std::hypot(errors.gap, offset[axis]);
        } else if (joint.has_radius) {
            distance = std::hypot(distance, offset[axis]);
            radius = range.high;
        } else {
            errors.linear_overshoot = std::max(errors.linear_overshoot, beyond(range, offset[axis]));
        }
    }
    errors.linear_overshoot = std::max(errors.linear_overshoot, distance - radius);
}

JointErrors angle_errors(const JointPromise& joint, Vector angles) {
    JointErrors errors;
    for (int axis = 0; axis < 3; ++axis) {
        const Range range = joint.angular[axis];
        if (range.is_locked()) {
            errors.locked_angle = std::hypot(errors.locked_angle, angles[axis]);
        } else {
            errors.angular_overshoot = std::max(errors.angular_overshoot, beyond(range, angles[axis]));
        }
    }
    if (joint.angles == Angles::TwistAndSwing && is_limited(joint.angular[1]) &&
        is_limited(joint.angular[2])) {
        // The distance to the ellipse, to first order.
        const double y = joint.angular[1].high;
        const double z = joint.angular[2].high;
        const double fullness = std::hypot(angles.y / y, angles.z / z);
        if (fullness > 1) {
            const double slope = std::hypot(angles.y / (y * y), angles.z / (z * z)) / fullness;
            errors.angular_overshoot = std::max(errors.angular_overshoot, (fullness - 1) / slope);
        }
    }
    return errors;
}

JointErrors twist_and_swing_errors(const JointPromise& joint, Rotation relative) {
    const double length = std::hypot(relative.v.x, relative.w);
    const Rotation twist =
        length > 0 ? Rotation{{relative.v.x / length, 0, 0}, relative.w / length} : Rotation{};
    const auto errors_of = [&](Rotation swing) {
        return angle_errors(joint, twist.degrees() + swing.degrees());
    };
    // Unity does not say which side the swing's axes twist with, so the joint may satisfy either reading.
    const JointErrors a = errors_of(relative * twist.inverse());
    const JointErrors b = errors_of(twist.inverse() * relative);
    return a.locked_angle + a.angular_overshoot < b.locked_angle + b.angular_overshoot ? a : b;
}

}  // namespace

Measures measure(const Scene& scene) {
    Measures sum;
    if (scene.mover) sum.mover = frame_of(scene.mover->body.transform());
    Vector moment;
    for (const Body& body : scene.bodies) {
        const BodyState& state = sum.bodies.emplace_back(
            std::visit([](const auto& any) { return state_of(any); }, body.component));
        const double speed = state.velocity.length();
        sum.mass += state.mass;
        moment += state.frame.position * state.mass;
        sum.kinetic_energy += (state.mass * speed * speed + state.spin.dot(state.angular_momentum)) / 2;
        sum.momentum += state.velocity * state.mass;
        sum.gross_momentum += state.mass * speed;
        sum.damping_power += state.damping_power;
        sum.top_speed = std::max(sum.top_speed, speed);
        sum.top_spin = std::max(sum.top_spin, state.spin.length());
        sum.awake += !state.is_sleeping;
    }
    sum.centre_of_mass = moment * (1 / sum.mass);
    sum.energy = sum.kinetic_energy - precise(scene.world.gravity()).dot(moment);

    for (const BodyState& state : sum.bodies) {
        const Vector arm = state.frame.position - sum.centre_of_mass;
        const Vector momentum = (state.velocity - sum.momentum * (1 / sum.mass)) * state.mass;
        sum.angular_momentum += state.angular_momentum + arm.cross(momentum);
        sum.gross_angular_momentum += state.angular_momentum.length() + arm.length() * momentum.length();
    }
    return sum;
}

double overlap_of(const Scene& scene, const Body& a, const Body& b) {
    const auto& first = std::get<Rigidbody>(a.component);
    const auto& second = std::get<Rigidbody>(b.component);
    const auto collider_of = [](const Rigidbody& body) {
        return body.game_object().get_component<Collider>().value();
    };
    return scene.world
        .compute_penetration(collider_of(first), first.position(), first.rotation(), collider_of(second),
                             second.position(), second.rotation())
        .value_or(Penetration{})
        .distance;
}

JointErrors measure_joint(const JointPromise& joint, const Measures& measures) {
    const Frame connected = joint.connected == the_world   ? Frame{}
                            : joint.connected == the_mover ? measures.mover
                                                           : measures.bodies[joint.connected].frame;
    const Frame relative = connected.outer(frame_of(joint.connected_frame))
                               .local(measures.bodies[joint.body].frame.outer(frame_of(joint.frame)));
    JointErrors errors = joint.angles == Angles::RotationVector
                             ? angle_errors(joint, relative.rotation.degrees())
                             : twist_and_swing_errors(joint, relative.rotation);
    measure_offset(joint, relative.position, errors);
    return errors;
}

}  // namespace sabot::generated
