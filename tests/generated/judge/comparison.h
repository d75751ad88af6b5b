#pragma once

#include <functional>

#include "scene.h"

namespace sabot::generated {

/// How two back ends differed on one scene, for as long as its motion was not chaotic.
struct Comparison {
    /// How long each agreed with itself at half the step.
    double seconds = 0;
    /// The farthest that a body on one was from its twin on the other, as a share of what is allowed.
    double difference = 0;
};

/// `draw` must give the same scene each time, on the back end that it is told.
Comparison compare_back_ends(const std::function<Scene(const char* backend)>& draw);

}  // namespace sabot::generated
