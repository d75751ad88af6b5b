#pragma once

#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

/// A body at the moment of an impact.
struct Striker {
    const Body* body = nullptr;
    Vector3 center;
    Velocity velocity;
    /// If not, it takes the blow through its centre and keeps its spin.
    bool turns = true;
};

/// How a striker answers impulses at the end of an arm from its centre of mass.
class Response {
public:
    Response(Striker& striker, Vector3 arm)
        : velocity_(striker.velocity), arm_(striker.turns ? arm : Vector3{}) {
        const Body& body = *striker.body;
        if (body.parameters.kinematic) return;
        const core::Matrix3 roots =
            core::to_matrix(inertia_axes(body)) * core::diagonal(body.root_inverse_inertia);
        inverse_inertia_ = roots * transposed(roots);
        inverse_mass_ = without_axes(core::splat(body.inverse_mass), body.parameters.frozen_position);
    }

    Vector3 velocity() const { return velocity_.linear + cross(velocity_.angular, arm_); }
    float yield_along(Vector3 direction) const {
        const Vector3 lever = cross(arm_, direction);
        return dot(scale(direction, direction), inverse_mass_) + dot(lever, inverse_inertia_ * lever);
    }
    void apply(Vector3 impulse) const {
        velocity_.linear += scale(impulse, inverse_mass_);
        velocity_.angular += inverse_inertia_ * cross(arm_, impulse);
    }

private:
    Velocity& velocity_;
    Vector3 arm_;
    Vector3 inverse_mass_;
    core::Matrix3 inverse_inertia_ = core::diagonal({});
};

/// Resolves a blow at one point, with the normal, bounce and friction of `surface`. Returns the impulse along
/// the normal.
float resolve_impact(Striker& a, Striker& b, Vector3 point, const Manifold& surface, float bounce_threshold);

}  // namespace sabot::adapter::simd
