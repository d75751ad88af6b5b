#pragma once

#include <span>

#include "dynamics/surfaces.h"
#include "simd/state/state.h"

// What every solver makes of a manifold.

namespace sabot::adapter::simd {

/// The share of an overlap that a step undoes, as in Unity.
constexpr float overlap_recovery = 0.8F;
/// The share of a manifold's creep that substeps undo in a step. The direct solver undoes it all.
constexpr float creep_recovery = 0.5F;

/// What loads are measured against: a weak gravity where there is none.
inline float gravity_of(const State& state) { return core::greater(magnitude(state.settings.gravity), 1); }

/// A point whose gap is wider than the deepest one's by this share of the manifold's thickness counts half in
/// `friction_center`.
constexpr float evenness = 0.01F;

/// Where friction acts: the middle of the points that touch. All corners of a small or thin body are within
/// the contact margin, however it is tilted.
inline Vector3 friction_center(const Manifold& manifold) {
    const std::span points = std::span(manifold.points).first(manifold.point_count);
    float deepest = core::infinity;
    for (const ContactPoint& point : points) deepest = core::lesser(deepest, point.separation);
    Vector3 sum;
    float total = 0;
    for (const ContactPoint& point : points) {
        const float weight =
            1 / (1 + core::square((point.separation - deepest) / (evenness * manifold.thickness)));
        sum += point.position * weight;
        total += weight;
    }
    return sum / total;
}

}  // namespace sabot::adapter::simd
