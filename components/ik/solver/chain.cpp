#include "ik/solver/chain.h"

#include "core/portable_math.h"
#include "core/rotation_vector.h"
#include "joints/records.h"

namespace sabot::ik {

using core::rotation_by;
using core::rotation_vector;

namespace {

/// The angular velocity that a rotation vector's rate of change makes.
Vector3 spin_of(Vector3 vector, Vector3 rate) {
    const Vector3 across = cross(vector, rate);
    if (across == Vector3{}) return rate;
    const float angle = magnitude(vector);
    if (angle < 0.03F) return rate + across / 2 + cross(vector, across) / 6;
    const auto [sine, cosine] = portable::sin_cos(angle);
    return rate + (across * (1 - cosine) + cross(vector, across) * (1 - sine / angle)) / (angle * angle);
}

Vector3 swing_of(Vector3 turn) { return {0, turn.y, turn.z}; }

float nearest_turn(float angle, float near) {
    return angle + 2 * half_turn * std::round((near - angle) / (2 * half_turn));
}

int count_turns(const Joint& joint) {
    int count = 0;
    for (int axis = 0; axis < 3; ++axis) count += joint.ranges[first_turn + axis] ? 1 : 0;
    return count;
}

/// Whether a whole turn more about the axis gives the same pose.
bool is_periodic(const Joint& joint, int axis) {
    return (joint.is_round && axis == 0) || count_turns(joint) == 1;
}

/// The radii that several limited freedoms share, with 0 for the others. `first` is 0 or `first_turn`.
std::optional<Vector3> shared_radii(const Joint& joint, int first) {
    if (!joint.is_round) return std::nullopt;
    Vector3 radii;
    int count = 0;
    for (int axis = first == first_turn ? 1 : 0; axis < 3; ++axis) {
        const std::optional<Range>& range = joint.ranges[first + axis];
        if (!range || !range->is_limited() || range->high < 1e-6F) continue;
        radii[axis] = range->high;
        ++count;
    }
    return count > 1 ? std::optional(radii) : std::nullopt;
}

Vector3 in_radii(Vector3 point, Vector3 radii) {
    for (int axis = 0; axis < 3; ++axis) point[axis] = radii[axis] > 0 ? point[axis] / radii[axis] : 0;
    return point;
}

void pull_inside(Vector3& point, const std::optional<Vector3>& radii) {
    const float fullness = radii ? magnitude(in_radii(point, *radii)) : 0;
    for (int axis = 0; axis < 3 && fullness > 1; ++axis) {
        if ((*radii)[axis] > 0) point[axis] /= fullness;
    }
}

std::optional<Vector3> rim_in_the_way(Vector3 at, Vector3 motion, const std::optional<Vector3>& radii) {
    if (!radii || magnitude(in_radii(at, *radii)) < 0.9999F) return std::nullopt;
    const Vector3 normal = normalized(in_radii(in_radii(at, *radii), *radii));
    return dot(normal, motion) > 1e-3F * magnitude(motion) ? std::optional(normal) : std::nullopt;
}

/// A rotation vector beyond half a turn has a shorter twin, which serves unless a limit tells them apart.
void shorten_turn(const Joint& joint, Vector3& turn) {
    const int first = joint.is_round ? 1 : 0;
    const float angle = magnitude(joint.is_round ? swing_of(turn) : turn);
    if (angle <= half_turn || count_turns(joint) == 1) return;
    bool has_limit = false;
    for (int axis = first; axis < 3; ++axis) {
        const std::optional<Range>& range = joint.ranges[first_turn + axis];
        has_limit |= range && range->is_limited();
    }
    for (int axis = first; axis < 3; ++axis) {
        turn[axis] = has_limit ? core::clamped(turn[axis], -half_turn, half_turn)
                               : turn[axis] * (nearest_turn(angle, 0) / angle);
    }
}

}  // namespace

core::Pose relative_pose(const Joint& joint, const Coordinates& coordinates) {
    const Vector3 turn = coordinates.turn;
    return {coordinates.slide,
            joint.is_round ? rotation_by(swing_of(turn)) * rotation_by({turn.x, 0, 0}) : rotation_by(turn)};
}

Coordinates coordinates_of(const Joint& joint, const core::Pose& relative, Vector3 near) {
    Coordinates result{relative.position, rotation_vector(relative.rotation)};
    if (joint.is_round && count_turns(joint) > 1) {
        const Quaternion twist = normalized(Quaternion{relative.rotation.x, 0, 0, relative.rotation.w});
        result.turn = swing_of(rotation_vector(relative.rotation * inverse(twist))) + rotation_vector(twist);
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (is_periodic(joint, axis)) result.turn[axis] = nearest_turn(result.turn[axis], near[axis]);
    }
    for (int freedom = 0; freedom < freedom_count; ++freedom) {
        if (!joint.ranges[freedom]) result[freedom] = 0;
    }
    return result;
}

Vector3 middle_turn(const Joint& joint) {
    Vector3 middle;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<Range>& range = joint.ranges[first_turn + axis];
        if (range && range->is_limited()) middle[axis] = (range->low + range->high) / 2;
    }
    return middle;
}

std::vector<core::Pose> link_poses(const Chain& chain, const Posture& posture) {
    std::vector<core::Pose> poses;
    core::Pose link;
    for (std::size_t i = 0; i < chain.joints.size(); ++i) {
        const Joint& joint = chain.joints[i];
        const core::Pose relative = relative_pose(joint, posture[i]);
        link = link * joint.on_parent * (joint.is_reversed ? inverse(relative) : relative) *
               inverse(joint.on_child);
        link.rotation = normalized(link.rotation);
        poses.push_back(link);
    }
    return poses;
}

Vector3 turning_axis(const Joint& joint, const Coordinates& coordinates, int axis) {
    if (!joint.is_round) return spin_of(coordinates.turn, core::unit_axis(axis));
    const Vector3 swing = swing_of(coordinates.turn);
    return axis == 0 ? rotation_by(swing) * core::unit_axis(0) : spin_of(swing, core::unit_axis(axis));
}

Coordinates limited(const Joint& joint, Coordinates coordinates, const Coordinates& near) {
    shorten_turn(joint, coordinates.turn);
    pull_inside(coordinates.slide, shared_radii(joint, 0));
    pull_inside(coordinates.turn, shared_radii(joint, first_turn));
    for (int freedom = 0; freedom < freedom_count; ++freedom) {
        const Range range = joint.ranges[freedom].value_or(Range{0, 0});
        float& value = coordinates[freedom];
        value = core::clamped(value, range.low, range.high);
        if (!range.is_limited() && freedom >= first_turn && is_periodic(joint, freedom - first_turn))
            value = nearest_turn(value, near[freedom]);
    }
    return coordinates;
}

std::optional<Coordinates> limit_in_the_way(const Joint& joint, const Coordinates& at,
                                            const Coordinates& motion) {
    const std::optional<Vector3> ball = shared_radii(joint, 0);
    const std::optional<Vector3> cone = shared_radii(joint, first_turn);
    if (const auto normal = rim_in_the_way(at.slide, motion.slide, ball)) return Coordinates{*normal, {}};
    if (const auto normal = rim_in_the_way(at.turn, motion.turn, cone)) return Coordinates{{}, *normal};

    const Coordinates radii{ball.value_or(Vector3{}), cone.value_or(Vector3{})};
    for (int freedom = 0; freedom < freedom_count; ++freedom) {
        const std::optional<Range>& range = joint.ranges[freedom];
        if (!range || radii[freedom] > 0 || motion[freedom] == 0) continue;
        if (motion[freedom] > 0 ? at[freedom] < range->high : at[freedom] > range->low) continue;
        Coordinates normal;
        normal[freedom] = motion[freedom] > 0 ? 1 : -1;
        return normal;
    }
    return std::nullopt;
}

}  // namespace sabot::ik
