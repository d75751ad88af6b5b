#pragma once

#include "world/motion.h"

namespace sabot::adapter {

/// A body at the moment of an impact.
struct Striker {
    const Body* body = nullptr;
    Vector3 center;
    Velocity velocity;
    /// If not, it takes the blow through its centre and keeps its spin.
    bool turns = true;
};

/// Resolves a blow at one point, with the normal, bounce and friction of `surface`. Returns the impulse along
/// the normal.
float resolve_impact(Striker& a, Striker& b, Vector3 point, const Manifold& surface, float bounce_threshold);

}  // namespace sabot::adapter
