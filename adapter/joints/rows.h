#pragma once

#include "adapter/joints.h"
#include "narrowphase/clipping.h"

// A joint as rows, each of which holds one relative speed of its two bodies. Every solver takes them.

namespace sabot::adapter {

constexpr int max_joint_rows = 16;

enum class RowKind : std::uint8_t {
    /// Keeps `error` at zero.
    Lock,
    /// Keeps it from going negative.
    Stop,
    /// Gives the impulse at which `speed + rate * error + softness * impulse = target_speed`.
    Spring,
    /// The same, while `error` is negative.
    SoftStop,
    /// A stop that is met within the step, and is to be left at `target_speed`.
    Bounce,
};

/// Its speed is `dot(linear, v1 - v0) + dot(angular[1], w1) - dot(angular[0], w0)`, the rate of change of
/// `error`.
struct JointRow {
    RowKind kind = RowKind::Lock;
    /// Whether `softness` is still to be divided by the row's mass.
    bool per_mass = false;
    Vector3 linear{};
    std::array<Vector3, 2> angular{};
    float error = 0;
    float rate = 0;
    float softness = 0;
    float target_speed = 0;
    float min_impulse = -core::infinity;
    float max_impulse = core::infinity;

    bool turns() const { return linear == Vector3{}; }
    float speed_for(const std::array<Velocity, 2>& velocities) const {
        const auto& [a, b] = velocities;
        return dot(linear, b.linear - a.linear) + dot(angular[1], b.angular) - dot(angular[0], a.angular);
    }
};

inline JointRow reversed(JointRow row) {
    row.linear = -row.linear;
    row.angular = {-row.angular[0], -row.angular[1]};
    row.error = -row.error;
    return row;
}

inline JointRow row_about(Vector3 axis, float angle = 0) { return {.angular = {axis, axis}, .error = angle}; }

/// Between two points, each given from its body's centre of mass.
inline JointRow row_along(Vector3 direction, std::array<Vector3, 2> arms, float error = 0) {
    return {.linear = direction,
            .angular = {cross(arms[0], direction), cross(arms[1], direction)},
            .error = error};
}

using JointRows = SmallList<JointRow, max_joint_rows>;

/// Where a joint holds its bodies, on world axes.
struct JointAnchors {
    /// From each body's centre of mass.
    std::array<Vector3, 2> arms;
    /// From the first anchor to the second.
    Vector3 gap;

    /// One of a ball joint's three rows.
    JointRow ball_row(int axis) const { return row_along(core::unit_axis(axis), arms, gap[axis]); }
    /// `direction` turns with the first body.
    JointRow sliding_row(Vector3 direction) const {
        return row_along(direction, {arms[0] + gap, arms[1]}, dot(gap, direction));
    }
};

/// All that a joint's rows need to know of its bodies.
struct JointEnds {
    JointAnchors anchors;
    /// Of the joint's frames, in the world.
    std::array<Quaternion, 2> rotations;
    std::array<Velocity, 2> velocities;
};

/// A body here is any record with a `pose`, a `center`, a `mass` and a `velocity`.
template <class Body>
JointAnchors anchors_between(const Body& a, const Body& b, const JointDefinition& joint) {
    const Vector3 arm_a = a.pose.rotation * (joint.frames[0].position - a.mass.center);
    const Vector3 arm_b = b.pose.rotation * (joint.frames[1].position - b.mass.center);
    return {{arm_a, arm_b}, (b.center - a.center) + (arm_b - arm_a)};
}

template <class Body>
std::array<Quaternion, 2> rotations_between(const Body& a, const Body& b, const JointDefinition& joint) {
    return {a.pose.rotation * joint.frames[0].rotation, b.pose.rotation * joint.frames[1].rotation};
}

/// That of the shorter dynamic body, going by its inertia. A joint's gap is judged by it.
template <class Body>
float shorter_length_between(const Body& a, const Body& b) {
    float least = core::infinity;
    for (const Body* body : {&a, &b}) {
        const Vector3 moments = body->mass.inertia;
        const float squared =
            6 * (moments.x + moments.y + moments.z - 2 * core::smallest(moments)) * (1 / body->mass.mass);
        if (squared > 0 && !body->parameters.kinematic) least = core::lesser(least, squared);
    }
    return least < core::infinity ? std::sqrt(least) : 1;
}

/// The commonest joint with rows: a hinge about X that has no limit, and at most a motor.
inline bool is_plain_hinge(const JointDefinition& joint) {
    const Drive& drive = joint.angular_drives[0];
    return joint.linear == std::array<Freedom, 3>{} &&
           joint.angular == std::array{Freedom::Free, Freedom::Locked, Freedom::Locked} &&
           (drive.motor || !drive.acts());
}

/// While the cosine between its axes is at least this, the sines of its bend will do for the angles.
constexpr float straight_hinge = 0.995F;

inline void make_motor(JointRow& row, const Drive& drive, float target_speed, float substep) {
    row.kind = RowKind::Spring;
    row.target_speed = target_speed;
    const float limit = drive.max_force * substep;
    row.min_impulse = drive.free_spin && target_speed >= 0 ? 0 : -limit;
    row.max_impulse = drive.free_spin && target_speed <= 0 ? 0 : limit;
}

/// Locks come first. With all three linear freedoms locked, there are no rows for those: each solver has its
/// own way with a ball joint. `substep` is the time over which the impulses act. `twist` is the last one, and
/// is brought up to date.
void build_rows(const JointDefinition& definition, const JointEnds& ends, float step, float substep,
                float& twist, JointRows& rows);
/// The same in every pose, so that each row keeps its place from step to step.
int count_rows(const JointDefinition& definition);

/// `rotations` are those of the frames in the world. `last` tells which turn it is in.
float twist_between(const JointDefinition& joint, const std::array<Quaternion, 2>& rotations, float last);
/// For a joint without a past: the turn that is nearest to its limits.
float twist_nearest_to_limits(const JointDefinition& joint, float twist);

}  // namespace sabot::adapter
