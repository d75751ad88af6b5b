#pragma once

#include "broadphase/broad_phase.h"
#include "gpu/device/mirror.h"
#include "gpu/state/state.h"
#include "shapes/placed_shape.h"

namespace sabot::adapter::gpu {

core::Pose pose_of_shape(const ShapeDefinition& shape, const Mirror<cl::Body>& bodies);

/// The shapes where they stand, for single queries and characters. A world that has none never builds it.
class HostScene {
public:
    void set_broad_phase(std::unique_ptr<BroadPhase> broad_phase);
    const BroadPhase& broad_phase() const { return *broad_phase_; }

    void note_edit(ShapeId id);
    void note_all_edited();
    void note_step();
    /// Safe on several threads at once.
    void refresh(const State& state, const Mirror<cl::Body>& bodies);

    // As of the last refresh.

    const PlacedShape& placed(ShapeId id) const { return placed_[id]; }
    const Bounds& roomy_bounds(ShapeId id) const { return entries_[id].roomy_bounds; }

private:
    struct Entry {
        Bounds roomy_bounds;
        bool is_present = false;
        bool is_static = false;
    };

    void refresh_shape(const State& state, const Mirror<cl::Body>& bodies, ShapeId id);

    std::unique_ptr<BroadPhase> broad_phase_ = make_bvh_broad_phase();
    std::vector<PlacedShape> placed_;
    std::vector<Entry> entries_;
    IdSet edited_;
    bool are_all_edited_ = true;
    bool have_bodies_moved_ = false;
    std::atomic<bool> is_stale_ = true;
    std::mutex mutex_;
};

}  // namespace sabot::adapter::gpu
