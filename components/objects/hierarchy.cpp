#include "objects/hierarchy.h"

#include "reflection/validation.h"

namespace sabot::detail {
namespace {

using core::Matrix3;
using core::Pose;

Vector3 saturated(Vector3 v, float limit) {
    return core::clamped(v, core::splat(-limit), core::splat(limit));
}

Vector3 signs(Vector3 v) { return {v.x < 0 ? -1.F : 1.F, v.y < 0 ? -1.F : 1.F, v.z < 0 ? -1.F : 1.F}; }

float quotient_or_zero(float a, float b) { return b == 0 ? 0 : a / b; }

/// The rotation as seen in a mirror. Its own inverse.
Quaternion mirrored(Quaternion q, Vector3 mirror) {
    return {q.x * mirror.y * mirror.z, q.y * mirror.x * mirror.z, q.z * mirror.x * mirror.y, q.w};
}

bool is_diagonal(const Matrix3& m) {
    return m.x.y == 0 && m.x.z == 0 && m.y.x == 0 && m.y.z == 0 && m.z.x == 0 && m.z.y == 0;
}

bool is_uniform(const Frame& frame) {
    const Vector3 size = scale(frame.lossy_scale(), frame.mirror);
    return is_diagonal(frame.stretch) && size.x == size.y && size.y == size.z;
}

/// The parent's stretch on the axes of a child with this local rotation.
Matrix3 inherited_stretch(const Frame& parent, Quaternion rotation) {
    if (is_uniform(parent)) return parent.stretch;
    return core::unrotate(core::to_matrix(mirrored(rotation, parent.mirror)),
                          parent.stretch * core::to_matrix(rotation));
}

Pose composed(const Pose& parent, const Pose& child) {
    return {saturated(parent * child.position, max_position), normalized(parent.rotation * child.rotation)};
}

Frame root_frame(const ObjectRecord& object) {
    return {.pose = object.local,
            .stretch = core::diagonal(object.local_scale),
            .mirror = signs(object.local_scale),
            .in_body = object.has_body ? Pose{} : object.local};
}

Frame child_frame(const Frame& parent, const ObjectRecord& object) {
    const Pose offset{parent.stretched(object.local.position),
                      mirrored(object.local.rotation, parent.mirror)};
    Matrix3 stretch = inherited_stretch(parent, object.local.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        stretch[axis] = saturated(stretch[axis] * object.local_scale[axis], max_scale);
    }
    return {.pose = composed(parent.pose, offset),
            .stretch = stretch,
            .mirror = scale(parent.mirror, signs(object.local_scale)),
            .in_body = object.has_body ? Pose{} : composed(parent.in_body, offset),
            .depth = parent.depth + 1};
}

}  // namespace

Vector3 Frame::stretched(Vector3 point) const { return saturated(stretch * point, max_position); }

Vector3 Frame::to_local(Vector3 point) const {
    const Vector3 offset = inverse(pose.rotation) * (point - pose.position);
    const auto& [x, y, z] = stretch;
    if (!is_diagonal(stretch)) {
        const Vector3 solution =
            Vector3{dot(offset, cross(y, z)), dot(offset, cross(z, x)), dot(offset, cross(x, y))} /
            dot(x, cross(y, z));
        if (core::is_finite(solution)) return saturated(solution, max_position);
    }
    return saturated(
        {quotient_or_zero(offset.x, x.x), quotient_or_zero(offset.y, y.y), quotient_or_zero(offset.z, z.z)},
        max_position);
}

Quaternion Frame::to_local(Quaternion rotation) const {
    if (pose.rotation != Quaternion{}) rotation = normalized(inverse(pose.rotation) * rotation);
    return mirrored(rotation, mirror);
}

bool Frame::is_identity() const {
    return pose == Pose{} && is_diagonal(stretch) && lossy_scale() == core::splat(1);
}

Index Hierarchy::add(const ObjectRecord& object, std::uint32_t generation) {
    const Index index = objects.add(object, generation);
    link(index, object.parent);
    return index;
}

void Hierarchy::remove(Index object) {
    unlink(object);
    objects.remove(object);
}

void Hierarchy::reparent(Index object, Index parent) {
    catch_up();
    invalidate(object);
    unlink(object);
    link(object, parent);
}

bool Hierarchy::contains(Index top, Index object) const {
    if (objects[top].children.empty()) return object == top;
    while (object != none && object != top) object = objects[object].parent;
    return object == top;
}

void Hierarchy::postpone(std::function<void()> write_poses) {
    postponed_.is_due = write_poses != nullptr;
    postponed_.write_poses = std::move(write_poses);
}

void Hierarchy::write_postponed_poses() {
    const std::scoped_lock lock(postponed_.mutex);
    if (!postponed_.write_poses) return;
    std::exchange(postponed_.write_poses, nullptr)();
    postponed_.is_due.store(false, std::memory_order_release);
}

Frame Hierarchy::frame(Index object) {
    if (object == none) return {};
    catch_up();
    if (objects[object].parent == none) return root_frame(objects[object]);
    if (!std::atomic_ref(objects[object].frame_stale).load(std::memory_order_acquire))
        return frames_[objects[object].frame];

    const std::scoped_lock lock(cache_mutex_);
    Index at = object;
    stale_path_.clear();
    for (; objects[at].parent != none && objects[at].frame_stale; at = objects[at].parent) {
        stale_path_.push_back(at);
    }

    Frame result = objects[at].parent == none ? root_frame(objects[at]) : frames_[objects[at].frame];
    for (; !stale_path_.empty(); stale_path_.pop_back()) {
        ObjectRecord& record = objects[stale_path_.back()];
        frames_[record.frame] = result = child_frame(result, record);
        std::atomic_ref(record.frame_stale).store(false, std::memory_order_release);
    }
    return result;
}

void Hierarchy::invalidate(Index object) {
    walk(object, [&](Index at) {
        return objects[at].parent == none || !std::exchange(objects[at].frame_stale, true);
    });
}

void Hierarchy::set_world_pose(Index object, const Pose& pose) {
    catch_up();
    ObjectRecord& record = objects[object];
    if (record.parent == none) {
        record.local = pose;
    } else {
        record.local = frame(record.parent).to_local(pose);
    }
    invalidate(object);
}

void Hierarchy::set_lossy_scale(Index object, Vector3 scale) {
    ObjectRecord& record = objects[object];
    const Matrix3 inherited = inherited_stretch(frame(record.parent), record.local.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        const float factor = inherited[axis][axis];
        if (factor != 0)
            record.local_scale[axis] = core::clamped(scale[axis] / factor, -max_scale, max_scale);
    }
    invalidate(object);
}

void Hierarchy::link(Index object, Index parent) {
    objects[object].parent = parent;
    objects[object].frame = parent == none ? none : frames_.add({});
    objects[object].frame_stale = true;
    (parent == none ? roots_ : objects[parent].children).append(objects, object);
}

void Hierarchy::unlink(Index object) {
    const Index parent = objects[object].parent;
    if (parent != none) frames_.remove(objects[object].frame);
    (parent == none ? roots_ : objects[parent].children).remove(objects, object);
}

void note_transform_edit(WorldState& state, Index index, int edits) {
    ObjectRecord& object = state.hierarchy[index];
    if (object.edits == 0) state.hierarchy.edited.push_back(index);
    object.edits |= edits;
    state.hierarchy.change_stamp();
    state.query_gate.note(QueryGate::TransformEdits);
}

}  // namespace sabot::detail
