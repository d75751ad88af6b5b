#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <vector>

#include "objects/name.h"
#include "objects/records.h"

namespace sabot::detail {

/// Where an object is in the world. Positions and scales saturate at their limits, whatever the depth.
struct Frame {
    core::Pose pose;
    /// Scale and shear, applied before `pose`. Keeping it apart means that it does not pick up rounding
    /// errors, and so resize colliders, as the root moves.
    core::Matrix3 stretch;
    /// -1 along each axis that is mirrored, else 1.
    Vector3 mirror{1, 1, 1};
    /// Relative to the object of the nearest Rigidbody, or to the world if there is none.
    core::Pose in_body;
    std::uint32_t depth = 0;

    Vector3 lossy_scale() const { return {stretch.x.x, stretch.y.y, stretch.z.z}; }
    /// The offset of a local point from the origin, scaled but not rotated.
    Vector3 stretched(Vector3 point) const;
    Vector3 to_world(Vector3 point) const { return pose * stretched(point); }
    /// The local position and rotation of a child with the given world one. Zero along a flattened axis.
    Vector3 to_local(Vector3 point) const;
    Quaternion to_local(Quaternion rotation) const;
    core::Pose to_local(const core::Pose& child) const {
        return {to_local(child.position), to_local(child.rotation)};
    }
    /// Whether local and world poses are the same, as they are in most objects that only group others.
    bool is_identity() const;
};

/// The tree of objects and their world frames, which are worked out on demand. Nothing here recurses.
class Hierarchy {
public:
    Slots<ObjectRecord> objects;
    /// By object. Apart from the records, which a step streams through.
    TrackedArray<Name> names;
    StringPool tags;
    /// Those that physics has yet to follow. An entry counts only while its object still has `edits`.
    std::vector<Index> edited;
    /// Changes whenever a Transform is edited, or an interpolated pose is shown or hidden. Never 0.
    std::uint32_t edit_stamp = 1;
    /// Counts across all kinds of record, so that no two handles of a world have the same id.
    std::uint32_t last_generation = 0;
    /// For passes that must take parents first.
    Unsaved<std::vector<ObjectAtDepth>> by_depth;

    std::uint32_t next_generation() { return last_generation = last_generation % UINT32_MAX + 1; }

    void change_stamp() { edit_stamp = edit_stamp % UINT32_MAX + 1; }

    ObjectRecord& operator[](Index object) { return objects[object]; }
    const ObjectRecord& operator[](Index object) const { return objects[object]; }

    /// Links the object under its `parent`.
    Index add(const ObjectRecord& object, std::uint32_t generation);
    /// The object must have no children.
    void remove(Index object);
    /// Keeps the local values.
    void reparent(Index object, Index parent);
    bool contains(Index top, Index object) const;

    /// Leaves the writing of simulated poses for when one is needed. Null calls that off.
    void postpone(std::function<void()> write_poses);
    /// Call before reading or writing a record's local values. Safe on several threads at once.
    void catch_up() {
        if (postponed_.is_due.load(std::memory_order_acquire)) [[unlikely]]
            write_postponed_poses();
    }

    /// The frame of `none` is the world's. Safe on several threads at once.
    Frame frame(Index object);
    /// Call after changing the object's local values or `has_body`.
    void invalidate(Index object);
    void set_world_pose(Index object, const core::Pose& pose);
    /// Sets the local scale that gives this lossy scale, on the axes where one exists.
    void set_lossy_scale(Index object, Vector3 scale);

    /// Visits `top` and its descendants, parents first, or everything if `top` is none. `visit` returns
    /// whether to go on to the object's children.
    template <class Visit>
    void walk(Index top, Visit visit) const {
        Index at = top == none ? roots_.first() : top;
        while (at != none) {
            if (visit(at) && !objects[at].children.empty()) {
                at = objects[at].children.first();
                continue;
            }
            while (at != top && objects[at].siblings.next == none) at = objects[at].parent;
            at = at == top ? none : objects[at].siblings.next;
        }
    }

    void transfer(auto& archive) {
        archive(objects, names, tags, edited, edit_stamp, last_generation, roots_, frames_);
    }

private:
    struct Postponed {
        std::atomic<bool> is_due;
        /// Writing poses reads frames.
        std::recursive_mutex mutex;
        std::function<void()> write_poses;
    };

    void write_postponed_poses();
    void link(Index object, Index parent);
    void unlink(Index object);

    decltype(ObjectRecord::children) roots_;
    Slots<Frame> frames_;
    Unsaved<std::vector<Index>> stale_path_;
    Unsaved<std::mutex> cache_mutex_;
    Unsaved<Postponed> postponed_;
};

inline ObjectRecord& Resolved::object() const {
    state.hierarchy.catch_up();
    return state.hierarchy[index];
}

/// `edits` is a set of Edit flags.
void note_transform_edit(WorldState& state, Index object, int edits);

}  // namespace sabot::detail
