#pragma once

#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

/// A body at the moment of an impact.
struct Striker {
    const Body* body = nullptr;
    ImpulseResponse response;
    Vector3 center;
    Velocity velocity;
    /// If not, it takes the blow through its centre and keeps its spin.
    bool turns = true;
};

/// The point of a striker at which a blow falls.
class StruckPoint {
public:
    /// `arm` is from its centre of mass.
    StruckPoint(Striker& striker, Vector3 arm) : striker_(striker), arm_(striker.turns ? arm : Vector3{}) {}

    Vector3 velocity() const { return motion_at(striker_.velocity, arm_); }
    float yield_along(Vector3 direction) const { return striker_.response.yield(arm_, direction); }
    void apply(Vector3 impulse) const {
        const Velocity change = striker_.response.velocity_change(arm_, impulse);
        striker_.velocity.linear += change.linear;
        striker_.velocity.angular += change.angular;
    }

private:
    Striker& striker_;
    Vector3 arm_;
};

/// Resolves a blow at one point, with the normal, bounce and friction of `surface`. Returns the impulse along
/// the normal.
float resolve_impact(Striker& a, Striker& b, Vector3 point, const Manifold& surface, float bounce_threshold);

}  // namespace sabot::adapter::simd
