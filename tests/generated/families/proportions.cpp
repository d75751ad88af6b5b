#include "families/proportions.h"

#include <algorithm>

namespace sabot::generated {

Proportions::Proportions(Random& random) {
    severity = std::clamp(random.uniform(-1, 2), 0.F, 1.F);
    scale = random.log_uniform(up_to(0.2F, shortest_length), up_to(2, longest_length));
    slenderness = random.log_uniform(1, up_to(10, 100));
    mass_ratio = random.log_uniform(1, up_to(10, 1000));
    spin = random.log_uniform(0.5F, up_to(8, 50));
    step = random.chance(0.3) ? 0.02F : random.log_uniform(shortest_step, 1.F / 30);

    // Some people weigh their objects, and others leave them near a kilogram at any size.
    const float as_wood = 500 * scale * scale * scale / slenderness;
    const float typical = random.chance(0.5) ? std::min(as_wood, 1e5F) : random.log_uniform(0.1F, 10);
    least_mass = std::max(typical / std::sqrt(mass_ratio), 1e-5F);
}

float Proportions::up_to(float ordinary, float extreme) const {
    return static_cast<float>(ordinary * std::pow(static_cast<double>(extreme) / ordinary, severity));
}

float Proportions::draw_length(Random& random) const {
    return std::clamp(scale * random.log_uniform(0.447F, 2.236F), shortest_length, longest_length);
}

float Proportions::draw_mass(Random& random) const {
    // Favouring the ends lets a scene of few bodies reach its ratio.
    const float factor =
        random.chance(0.5) ? random.pick({1.F, mass_ratio}) : random.log_uniform(1, mass_ratio);
    return least_mass * factor;
}

Shape Proportions::draw_shape(Random& random, ShapeKind kind, float length) const {
    const float thickness = length / random.log_uniform(std::sqrt(slenderness), slenderness);
    switch (kind) {
        case ShapeKind::Box:
            return {kind, {length, thickness, random.log_uniform(thickness, length)}};
        case ShapeKind::Sphere:
            return {kind, {length, length, length}};
        case ShapeKind::Disc:
            return {kind, {length, thickness, length}};
        default:
            return {kind, {length, thickness, thickness}};
    }
}

Shape Proportions::draw_shape(Random& random) const {
    using enum ShapeKind;
    const ShapeKind kind = random.pick({Box, Box, Box, Sphere, Capsule, Capsule, Rod, Disc});
    return draw_shape(random, kind, draw_length(random));
}

}  // namespace sabot::generated
