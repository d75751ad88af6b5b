#pragma once

#include "simd/state/contacts.h"

namespace sabot::adapter::simd {

struct Shape {
    ShapeDefinition definition;
    PairId first_pair = none;
    bool alive = false;
    /// Whether it has been through a step. Only then can moving it disturb anything.
    bool established = false;
    bool displaced = false;
};

/// What it takes to carry a shape along with its body.
struct alignas(64) Mount {
    core::Pose pose;
    /// What the broad phase knows: its bounds with room to move.
    Bounds roomy_bounds;
    /// How far a radian of the body's rotation can move its surface.
    float lever = 0;
    Links in_body;
};

}  // namespace sabot::adapter::simd
