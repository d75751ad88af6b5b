#include "reflection/validation.h"
#include "sabot/error.h"
#include "snapshots/snapshot_data.h"

namespace sabot {

using namespace detail;

RollbackBuffer::RollbackBuffer(World& world, int capacity)
    : link_(world.state().link),
      ring_(checked({"RollbackBuffer", "capacity", between(1, 1e6)}, capacity) + std::size_t{1}) {
    record();
}

World& RollbackBuffer::world() const {
    if (!link_ || link_->world == nullptr)
        throw DeadHandleError("The World of this RollbackBuffer has been destroyed.");
    return *link_->world;
}

int RollbackBuffer::depth() const {
    const std::int64_t now = world().step_count();
    std::int64_t oldest = now;
    for (const auto& data : ring_) {
        if (data && data->records.clock.step_count <= newest_)
            oldest = std::min(oldest, data->records.clock.step_count);
    }
    return static_cast<int>(now - oldest);
}

void RollbackBuffer::record() {
    const std::int64_t now = world().step_count();
    // What lies beyond the newest record is of a future that was abandoned. Skipping steps must not revive
    // it.
    for (auto& data : ring_) {
        if (now > newest_ + 1 && data && data->records.clock.step_count > newest_) data.reset();
    }
    newest_ = now;
    take_snapshot(*link_->state, ring_[now % ring_.size()]);
}

void RollbackBuffer::step() {
    world().step();
    record();
}

Snapshot RollbackBuffer::at(std::int64_t step_count) const {
    const int steps = depth();
    if (step_count >= 0 && step_count <= newest_) {
        const auto& data = ring_[step_count % ring_.size()];
        if (data && data->records.clock.step_count == step_count) return Snapshot(data);
    }
    throw InvalidOperationError("The RollbackBuffer has no record of step " + std::to_string(step_count) +
                                ". The world is at step " + std::to_string(world().step_count()) +
                                ", and its records go back " + std::to_string(steps) + ".");
}

void RollbackBuffer::rewind(int steps) {
    const std::int64_t target =
        world().step_count() - checked({"RollbackBuffer", "steps", at_least(0)}, steps);
    world().restore(at(target));
    newest_ = target;
}

void RollbackBuffer::replay(int steps, const std::function<void(std::int64_t)>& apply_inputs) {
    rewind(steps);
    for (int i = 0; i < steps; ++i) {
        if (apply_inputs) apply_inputs(world().step_count());
        step();
    }
}

}  // namespace sabot
