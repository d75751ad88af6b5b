#pragma once

#include <span>

#include "core/function_ref.h"
#include "simd/motion/motion.h"
#include "threads/thread_pool.h"

namespace sabot::adapter::simd {

/// Moves the awake bodies and their shapes. It changes nothing else, and lists what others have to follow up.
class Integrator {
public:
    /// Has the last word on the motion of a body with a hasty shape, which stays within `range`. It returns
    /// false if nothing is there, and is then asked about the next. It is called on several threads at once.
    using Guard = core::FunctionRef<bool(BodyId, const Bounds& range, Motion&)>;

    /// `motions` go with the awake bodies, and so do the poses, which count only for links.
    void move_bodies(State& state, ThreadPool& threads, std::span<Motion> motions,
                     std::span<const core::Pose> link_poses, float delta_time, Guard guard);
    void forget_last_step() { moved_bodies_.clear(); }

    /// From the second awake body on: the first is the static one.
    std::span<const MovedBody> moved_bodies() const { return moved_bodies_; }
    /// By awake index.
    std::span<const std::uint8_t> ready_to_sleep() const { return ready_to_sleep_; }
    /// Those that have left their roomy bounds, in no particular order.
    std::span<const ShapeId> escaped_shapes() { return escaped_shapes_.merged(); }
    /// Those whose motion was not finite, and which were stopped instead. In the order of their ids.
    std::span<const BodyId> overflowed_bodies();

private:
    /// False if its motion was not finite.
    bool move_body(State& state, std::size_t awake_index, Motion& motion, float delta_time, int worker);
    void carry_shapes(State& state, std::size_t awake_index, const Motion& motion, const Stride& stride,
                      float delta_time, int worker);

    std::span<const core::Pose> link_poses_;
    std::vector<MovedBody> moved_bodies_;
    std::vector<std::uint8_t> ready_to_sleep_;
    WorkerLists<ShapeId> escaped_shapes_;
    WorkerLists<BodyId> overflowed_bodies_;
};

}  // namespace sabot::adapter::simd
