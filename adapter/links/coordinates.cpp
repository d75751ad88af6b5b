#include "links/coordinates.h"

#include <algorithm>
#include <numbers>

#include "core/rotation_vector.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// The identity, plus `once` times the cross product with `v`, plus `twice` times that taken twice.
Matrix3 cross_series(Vector3 v, float once, float twice) {
    Matrix3 sum;
    for (int axis = 0; axis < 3; ++axis) {
        const Vector3 crossed = cross(v, sum[axis]);
        sum[axis] += crossed * once + cross(v, crossed) * twice;
    }
    return sum;
}

/// Below this squared angle the closed forms cancel, and their series take over.
constexpr float small_square = 0.04F;

}  // namespace

Pose LinkJoint::pose_at(Vector3 position) const {
    return slides ? Pose{position, {}} : Pose{{}, rotation_by(position)};
}

// These two are the right Jacobian of the rotation group, and its inverse.

Matrix3 speeds_per_rate(const LinkJoint& joint, Vector3 position) {
    if (!joint.is_ball()) return {};
    const float squared = sqr_magnitude(position);
    if (squared < small_square) return cross_series(position, squared / 24 - 0.5F, 1.F / 6 - squared / 120);
    const float angle = std::sqrt(squared);
    const auto [sin, cos] = portable::sin_cos(angle);
    return cross_series(position, (cos - 1) / squared, (angle - sin) / (angle * squared));
}

Matrix3 rates_per_speed(const LinkJoint& joint, Vector3 position) {
    if (!joint.is_ball()) return {};
    const float squared = sqr_magnitude(position);
    if (squared < small_square) return cross_series(position, 0.5F, 1.F / 12 + squared / 720);
    const float angle = std::sqrt(squared);
    const auto [sin, cos] = portable::sin_cos(angle / 2);
    return cross_series(position, 0.5F, 1 / squared - cos / (2 * angle * sin));
}

// By a central difference.
Vector3 drift_of_speeds(const LinkJoint& joint, Vector3 position, Vector3 rates) {
    if (!joint.is_ball() || rates == Vector3{}) return {};
    const float time = 0.02F / magnitude(rates);
    const Matrix3 change =
        speeds_per_rate(joint, position + rates * time) - speeds_per_rate(joint, position - rates * time);
    return change * rates / (2 * time);
}

Vector3 advanced(const LinkJoint& joint, Vector3 position, Vector3 speeds, float time) {
    position = joint.is_ball() ? rotation_vector(rotation_by(position) * rotation_by(speeds * time))
                               : position + speeds * time;
    for (int i = 0; i < 3; ++i) position[i] = joint.axes[i].moves() ? position[i] : 0;
    return position;
}

bool is_coupled(const Articulation& articulation, std::size_t link) {
    return std::ranges::any_of(articulation.couplings, [&](const Coupling& coupling) {
        return coupling.follower == link || coupling.leader == link;
    });
}

bool drop_whole_turns(Articulation& articulation) {
    constexpr float full_turn = 2 * std::numbers::pi_v<float>;

    bool any_dropped = false;
    for (std::size_t i = 1; i < articulation.links.size(); ++i) {
        Link& link = articulation.links[i];
        if (sqr_magnitude(link.state.position) < square(full_turn) || link.joint.slides) continue;
        const LinkAxis& axis = link.joint.axes[link.joint.first_axis()];
        const bool spins = axis.freedom == Freedom::Free && axis.mode != DriveMode::Target &&
                           (axis.stiffness == 0 || axis.mode == DriveMode::Velocity);
        if (!spins || is_coupled(articulation, i)) continue;
        float& angle = link.state.position[link.joint.first_axis()];
        angle = std::fmod(angle, full_turn);
        any_dropped = true;
    }
    return any_dropped;
}

void normalize_coordinates(Articulation& articulation) {
    if (articulation.immovable) articulation.root_velocity = {};
    for (Link& link : articulation.links) {
        // A ball's rates have no meaning at a full turn.
        if (link.joint.is_ball() && magnitude(link.state.position) > std::numbers::pi_v<float>)
            link.state.position = advanced(link.joint, link.state.position, {}, 0);
    }
}

}  // namespace sabot::adapter
