#pragma once

#include "gpu/tables/simulation.h"

namespace sabot::adapter::gpu {

/// The launches that place the shapes and fit the tree to them.
class ShapeTree {
public:
    /// Fills in the tree's part of `step`, and sends that.
    void send_step(Channel& channel, cl::Step& step);
    /// Looking ahead needs the bodies' flights.
    void enqueue_fitting(Simulation& simulation, cl::Step& step, bool looks_ahead);
    void note_step() { ++steps_since_sort_; }
    /// The order on the device may be only half written.
    void forget_order() { sorted_count_ = 0; }

private:
    std::uint32_t sorted_count_ = 0;
    std::uint32_t edits_since_sort_ = 0;
    std::uint32_t steps_since_sort_ = 0;
};

}  // namespace sabot::adapter::gpu
