#include "world/impact.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// How a striker answers impulses at one point.
class Response {
public:
    Response(Striker& striker, Vector3 point)
        : velocity_(striker.velocity), arm_(striker.turns ? point - striker.center : Vector3{}) {
        const Body& body = *striker.body;
        if (body.parameters.kinematic) return;
        const Matrix3 roots = to_matrix(inertia_axes(body)) * diagonal(body.root_inverse_inertia);
        inverse_inertia_ = roots * transposed(roots);
        inverse_mass_ = without_axes(splat(body.inverse_mass), body.parameters.frozen_position);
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
    Matrix3 inverse_inertia_ = diagonal({});
};

}  // namespace

float resolve_impact(Striker& a, Striker& b, Vector3 point, const Manifold& surface, float bounce_threshold) {
    const Response first(a, point);
    const Response second(b, point);
    const auto velocity = [&] { return second.velocity() - first.velocity(); };
    const auto mass_along = [&](Vector3 direction) {
        const float yield = first.yield_along(direction) + second.yield_along(direction);
        return yield > 1e-12F ? 1 / yield : 0;
    };
    const auto apply = [&](Vector3 impulse) {
        first.apply(-impulse);
        second.apply(impulse);
    };

    const Vector3 normal = surface.normal;
    const float mass = mass_along(normal);
    const float closing = -dot(velocity(), normal);
    const float rebound = closing > bounce_threshold ? closing * surface.bounciness : 0;
    float load = 0;
    Vector3 friction;
    for (int pass = 0; pass < 4; ++pass) {
        const float change = greater(mass * (rebound - dot(velocity(), normal)), -load);
        load += change;
        apply(normal * change);

        const Vector3 slip = velocity() - normal * dot(velocity(), normal);
        Vector3 wanted = friction - slip * mass_along(normalized(slip));
        if (magnitude(wanted) > surface.static_friction * load)
            wanted = normalized(wanted) * (surface.dynamic_friction * load);
        apply(wanted - friction);
        friction = wanted;
    }
    return load;
}

}  // namespace sabot::adapter
