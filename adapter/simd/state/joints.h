#pragma once

#include "adapter/joints.h"
#include "containers/containers.h"

namespace sabot::adapter::simd {

struct alignas(64) Joint {
    static constexpr int max_rows = 16;
    static constexpr float unknown_bend = core::infinity;

    /// Whether it is a ball joint at heart, with all three linear freedoms locked, and how many rows it has
    /// besides.
    bool has_ball = false;
    std::uint8_t row_count = 0;
    bool alive = false;
    /// Whether it is on its bodies' lists, and so acts.
    bool linked = false;
    /// In `State::awake_joints`.
    std::uint32_t awake_index = none;
    /// Of the last substep, like `row_impulses`.
    Vector3 ball_impulse;
    JointLoad load;
    /// Not saved. The substep solver notes the distance that it has left between a ball's anchors, the angle
    /// between a plain hinge's axes unless its motor slips, and the `shorter_length_of` the joint.
    float gap = 0;
    float bend = unknown_bend;
    float length = 1;
    JointDefinition definition;
    /// As of the last step, to tell half a turn one way from half a turn the other.
    float twist = 0;
    std::array<Links, 2> in_body;
    std::array<float, max_rows> row_impulses{};

    void transfer(auto& archive) {
        archive(has_ball, row_count, alive, linked, awake_index, ball_impulse, load, definition, twist,
                in_body, row_impulses);
    }
    void forget_impulses() {
        ball_impulse = {};
        row_impulses = {};
    }
    int side_of(BodyId body) const { return definition.bodies[0] == body ? 0 : 1; }
};

}  // namespace sabot::adapter::simd
