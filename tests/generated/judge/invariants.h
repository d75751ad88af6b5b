#pragma once

#include <string_view>
#include <vector>

#include "scene.h"

namespace sabot::generated {

/// An invariant holds while `measured` is at most `allowed`.
struct Reading {
    std::string_view invariant;
    double measured = 0;
    double allowed = 0;
    const char* unit = "";
    /// Negative if it is about the whole scene.
    int body = -1;
    int step = 0;
};

struct Failure {
    /// The step in which the invariant first broke.
    int first_step = 0;
    Reading worst;
};

/// Steps the scene and holds it to its promises. With `trace`, prints what it measures in each step.
std::vector<Failure> judge(Scene& scene, bool trace);

}  // namespace sabot::generated
