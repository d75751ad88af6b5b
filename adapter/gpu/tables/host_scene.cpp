#include "gpu/tables/host_scene.h"

#include "threads/float_mode.h"

namespace sabot::adapter::gpu {

core::Pose pose_of_shape(const ShapeDefinition& shape, const Mirror<cl::Body>& bodies) {
    if (shape.body == static_body) return shape.pose;
    const core::Pose body{bodies[shape.body].position, bodies[shape.body].rotation};
    return shape.pose == core::Pose{} ? body : body * shape.pose;
}

void HostScene::set_broad_phase(std::unique_ptr<BroadPhase> broad_phase) {
    broad_phase_ = std::move(broad_phase);
    entries_.clear();
    note_all_edited();
}

void HostScene::note_edit(ShapeId id) {
    if (!are_all_edited_) edited_.add(id);
    is_stale_ = true;
}

void HostScene::note_all_edited() { is_stale_ = are_all_edited_ = true; }
void HostScene::note_step() { is_stale_ = have_bodies_moved_ = true; }

void HostScene::refresh_shape(const State& state, const Mirror<cl::Body>& bodies, ShapeId id) {
    /// Of its size, so that a body that stirs leaves the tree alone.
    constexpr float room = 0.05F;

    Entry& entry = entries_[id];
    const bool is_alive = id < state.shapes.extent() && state.shapes[id].alive;
    const bool is_static = is_alive && state.shapes[id].definition.body == static_body;
    if (entry.is_present && (!is_alive || entry.is_static != is_static)) {
        broad_phase_->remove(id);
        entry = {};
    }
    if (!is_alive) return;
    const ShapeDefinition& definition = state.shapes[id].definition;
    placed_[id] = place(definition, pose_of_shape(definition, bodies));
    const Bounds bounds = core::padded(bounds_of(placed_[id]), definition.contact_offset);
    if (entry.is_present && !is_static && core::contains(entry.roomy_bounds, bounds)) return;
    entry.roomy_bounds = core::padded(bounds, is_static ? 0 : room * core::largest(bounds.size()));
    entry.is_static = is_static;
    if (std::exchange(entry.is_present, true)) return broad_phase_->move(id, entry.roomy_bounds);
    broad_phase_->insert(id, entry.roomy_bounds, is_static);
}

void HostScene::refresh(const State& state, const Mirror<cl::Body>& bodies) {
    if (!is_stale_.load(std::memory_order_acquire)) return;
    const std::scoped_lock lock(mutex_);
    if (!is_stale_) return;
    const ScopedFloatMode float_mode;
    entries_.resize(std::max<std::size_t>(entries_.size(), state.shapes.extent()));
    placed_.resize(entries_.size());
    if (are_all_edited_) {
        for (ShapeId id = 0; id < entries_.size(); ++id) refresh_shape(state, bodies, id);
    } else {
        for (const ShapeId id : edited_.ids()) refresh_shape(state, bodies, id);
        for (BodyId body = 1; have_bodies_moved_ && body < state.bodies.extent(); ++body)
            for_shapes_of_body(state, body, [&](ShapeId id) { refresh_shape(state, bodies, id); });
    }
    edited_.clear();
    are_all_edited_ = have_bodies_moved_ = false;
    is_stale_.store(false, std::memory_order_release);
}

}  // namespace sabot::adapter::gpu
