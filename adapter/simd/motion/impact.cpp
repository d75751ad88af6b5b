#include "simd/motion/impact.h"

namespace sabot::adapter::simd {

float resolve_impact(Striker& a, Striker& b, Vector3 point, const Manifold& surface, float bounce_threshold) {
    const StruckPoint first(a, point - a.center);
    const StruckPoint second(b, point - b.center);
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
        const float change = core::greater(mass * (rebound - dot(velocity(), normal)), -load);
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

}  // namespace sabot::adapter::simd
