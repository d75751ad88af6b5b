#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "scenes/scene.h"

// How well a scene was simulated, judged alike for every engine from its bodies' states.

namespace sabot::bench {

enum class Figure : std::uint8_t {
    LostBodies,
    /// Between spheres, in millimetres. The mean is over the pairs that overlap.
    DeepestOverlap,
    MeanOverlap,
    MeanSpeed,
    FallenStacks,
    /// The farthest that the top of a stack is from where it began.
    TopDrift,
    /// The widest after any step.
    JointGap,
    AwakeBodies,
    MissedRays,
    MeanRayDistance,
    TriggerEvents,
    MeanOverlapCount,
    LostWalkers,
    /// The level length of a character's path.
    MeanWalk,
};

/// What a run leaves behind to be judged.
struct Outcome {
    std::vector<BodyState> bodies;
    float widest_joint_gap = 0;
    long trigger_events = 0;
    /// For each cast how far it went, and for each overlap how much it found.
    std::vector<std::optional<float>> answers;
    std::vector<Vector3> walkers;
    /// By all of them together.
    double distance_walked = 0;
};

/// With its unit.
std::string_view figure_name(Figure figure);
double evaluate(Figure figure, const Scene& scene, const Outcome& outcome);
float widest_joint_gap(const Scene& scene, std::span<const BodyState> bodies);

}  // namespace sabot::bench
