#include "gpu/backend/gpu_backend.h"
#include "threads/stopwatch.h"

namespace sabot::adapter::gpu {

void GpuBackend::forget_last_step() {
    broken_joints_.clear();
    log_.begin_step();
    log_.end_step();
    moved_bodies_.reset();
    last_step_ = state_.next_step;
}

void GpuBackend::take_broken_joints() {
    for (JointId id = 0; id < records_.joints.extent(); ++id) {
        if (!records_.joints[id].linked || simulation_.joints[id].is_broken == 0) continue;
        broken_joints_.push_back({joint(id).owner, joint_load(id)});
        unlink_joint(id);
    }
}

void GpuBackend::step(float delta_time) {
    Stopwatch stopwatch;
    forget_last_step();
    profile_ = {};
    const int substeps = records_.settings.substeps;
    for (int i = 0; i < substeps; ++i) {
        stepper_.step(delta_time / static_cast<float>(substeps), last_step_, profile_);
        for (const Event& exit : std::exchange(state_.pending_exits, {})) log_.add(exit);
        log_events(records_, stepper_.events(), log_);
        state_.departures.clear();
        if (stepper_.tally().broken_joints > 0) take_broken_joints();
    }
    log_.end_step();

    const cl::Tally& tally = stepper_.tally();
    profile_.awake_bodies = static_cast<int>(tally.awake_bodies);
    profile_.pairs = static_cast<int>(tally.awake_pairs);
    profile_.contacts = static_cast<int>(tally.contacts);
    double total = 0;
    stopwatch.lap(total);
    // The rest is the transfers, the launches and the wait. Users see this entry as part of sending edits.
    profile_.wheels_and_soft_bodies =
        std::max(total - (profile_.broad_phase + profile_.narrow_phase + profile_.islands + profile_.solver +
                          profile_.integration),
                 0.0);
}

void GpuBackend::list_moved_bodies(StepIndex since, std::vector<MovedBody>& list) const {
    list.clear();
    if (since == records_.next_step) return;
    const std::span<const cl::Body> bodies = simulation_.bodies.all();
    for (BodyId id = 1; id < bodies.size(); ++id) {
        if (bodies[id].awake_in_step >= since && records_.bodies[id].alive)
            list.push_back({{bodies[id].position, bodies[id].rotation}, records_.bodies[id].owner});
    }
}

std::span<const MovedBody> GpuBackend::moved_bodies() const {
    const std::scoped_lock lock(moved_bodies_mutex_);
    if (!moved_bodies_) {
        std::vector<MovedBody> list;
        list_moved_bodies(last_step_, list);
        moved_bodies_ = std::move(list);
    }
    return *moved_bodies_;
}

std::span<const MovedBody> GpuBackend::take_moved_bodies() {
    list_moved_bodies(untaken_step_, taken_bodies_);
    untaken_step_ = records_.next_step;
    return taken_bodies_;
}

}  // namespace sabot::adapter::gpu
