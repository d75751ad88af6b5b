#pragma once

#include "events/event_log.h"
#include "simd/motion/motion.h"
#include "threads/thread_pool.h"

namespace sabot::adapter::simd {

/// A contact that a sweep found and resolved within a step. It has no manifold.
struct Impact {
    PairId pair = none;
    EventPoint point;
};

/// Tracks which pairs have entered, and writes the events that their shapes want.
class EventRecorder {
public:
    void begin_step() { log_.begin_step(); }
    /// For each substep, once it is solved and before the bodies move.
    void record(State& state, ThreadPool& threads, std::span<const Motion> motions,
                std::span<const Impact> impacts);
    void end_step() { log_.end_step(); }

    Events events() const { return log_.events(); }

private:
    void record_trigger_stays(const State& state, ThreadPool& threads);
    void record_collision_stays(const State& state);
    void settle_pairs(State& state);
    /// With the pair's manifolds as its points, unless there is an impact.
    void add(const State& state, PairId pair_id, Phase phase, const Impact* impact = nullptr);

    std::span<const Motion> motions_;
    EventLog log_;
};

}  // namespace sabot::adapter::simd
