#pragma once

#include "adapter/device.h"
#include "gpu/step/shape_tree.h"

namespace sabot::adapter::gpu {

/// Gives the device its commands. To follow a step, start from `enqueue_step`.
class Stepper {
public:
    explicit Stepper(Simulation& simulation) : simulation_(simulation), channel_(simulation.channel) {}

    /// One of the world's substeps, of which `first` was the first. Adds its times to the profile.
    void step(float duration, StepIndex first, StepProfile& profile);
    /// These two are of that substep. The events are in no order.
    const cl::Tally& tally() const { return tally_; }
    std::span<cl::Event> events() { return std::span(events_).first(tally_.event_count); }

    void cast_rays(std::span<const RayRequest> rays, std::span<std::optional<OwnedHit>> hits);

private:
    void exchange(core::FunctionRef<void(cl::Step&)> enqueue);
    void describe(cl::Step& step, float duration, StepIndex first) const;
    void reserve_scratch(const cl::Step& step);
    void enqueue_step(cl::Step& step, StepProfile& profile);
    void enqueue_colouring(const cl::Step& step);
    void enqueue_crowd(const cl::Step& step);
    void read_remaining_events();

    Simulation& simulation_;
    Channel& channel_;
    ShapeTree tree_;
    cl::Room room_{32, 32, 32, 0, 0, 0, 0, 0, 0, 0};
    cl::Tally tally_{};
    std::vector<cl::Event> events_;
    /// Whether the last step woke nothing and told of nothing, and has had no edit since. The next would do
    /// the same.
    bool is_still_ = false;
    /// Whether the tree is of the poses that there are now.
    bool is_tree_current_ = false;
    std::mutex rays_mutex_;
};

}  // namespace sabot::adapter::gpu
