#pragma once

#include "adapter/definitions.h"

namespace sabot::adapter {

/// Bits 0 to 2 of `axes` zero X, Y and Z.
constexpr Vector3 without_axes(Vector3 v, unsigned axes) {
    return {axes & 1 ? 0 : v.x, axes & 2 ? 0 : v.y, axes & 4 ? 0 : v.z};
}

/// The motion of the point at `arm` from the centre of mass.
inline Vector3 motion_at(const Velocity& motion, Vector3 arm) {
    return motion.linear + cross(motion.angular, arm);
}

/// One over the square root of each principal moment; zero where the body cannot turn.
inline Vector3 root_inverse_inertia(const MassProperties& mass, const BodyParameters& parameters) {
    Vector3 roots;
    for (int axis = 0; axis < 3; ++axis) {
        const bool locked = mass.inertia[axis] <= 0 || (parameters.frozen_rotation >> axis & 1);
        roots[axis] = locked ? 0 : 1 / std::sqrt(mass.inertia[axis]);
    }
    return roots;
}

/// How one body, as it is turned now, answers an impulse. Arms are from its centre of mass, on world axes.
class ImpulseResponse {
public:
    /// Of a body that nothing moves.
    ImpulseResponse() = default;
    ImpulseResponse(const MassProperties& mass, const BodyParameters& parameters, Quaternion rotation) {
        if (parameters.kinematic) return;
        const core::Matrix3 axes = core::to_matrix(rotation * mass.inertia_rotation);
        const Vector3 roots = root_inverse_inertia(mass, parameters);
        inverse_mass_ = without_axes(core::splat(1 / mass.mass), parameters.frozen_position);
        inverse_inertia_ = axes * core::diagonal(scale(roots, roots)) * core::transposed(axes);
    }

    Velocity velocity_change(Vector3 arm, Vector3 impulse) const {
        return {scale(inverse_mass_, impulse), inverse_inertia_ * cross(arm, impulse)};
    }
    /// The speed that the point gains along a unit vector, for a unit impulse along it.
    float yield(Vector3 arm, Vector3 direction) const {
        return dot(motion_at(velocity_change(arm, direction), arm), direction);
    }

private:
    Vector3 inverse_mass_;
    core::Matrix3 inverse_inertia_ = core::diagonal({});
};

}  // namespace sabot::adapter
