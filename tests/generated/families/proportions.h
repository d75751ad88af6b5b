#pragma once

#include "families/random.h"
#include "scene.h"

namespace sabot::generated {

constexpr float shortest_length = 0.01F;
constexpr float longest_length = 50;
constexpr float shortest_step = 1.F / 240;
constexpr float greatest_strength = 1e6F;

/// How large, thin, uneven and fast one scene is. Its bodies are drawn around these.
struct Proportions {
    explicit Proportions(Random& random);

    /// Between what an ordinary game would use and the end of the range, by `severity`.
    float up_to(float ordinary, float extreme) const;

    float draw_length(Random& random) const;
    float draw_mass(Random& random) const;
    Shape draw_shape(Random& random, ShapeKind kind, float length) const;
    Shape draw_shape(Random& random) const;

    /// From 0 to 1. A third of scenes have each end.
    float severity;
    /// A body's longest side is within a factor of the root of 5 of this, in metres.
    float scale;
    float slenderness;
    float mass_ratio;
    float least_mass;
    /// In rad/s.
    float spin;
    float step;
};

}  // namespace sabot::generated
