#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/geometry.h"
#include "state/handles.h"

namespace sabot::detail {

/// Threads a List through the member `on_object` of colliders or attachments.
struct OnObject {
    auto& operator()(auto& component) const { return component.on_object; }
};

/// Flags for the Transform edits that physics has not seen yet.
enum Edit : std::uint8_t {
    PositionEdit = 1,
    RotationEdit = 2,
    /// Moves the descendants but not the object itself.
    ScaleEdit = 4,
    /// Colliders may have changed size or place within their body.
    ShapeEdit = 8,
};
constexpr int all_edits = PositionEdit | RotationEdit | ScaleEdit | ShapeEdit;

/// A GameObject and its Transform. Each step streams through these, so they stay small.
struct ObjectRecord {
    Links siblings;
    List<&ObjectRecord::siblings> children;
    Index parent = none;
    core::Pose local;
    Vector3 local_scale{1, 1, 1};
    /// In the Hierarchy's cache. A root has none.
    Index frame = none;
    /// The nearest Rigidbody on this object or above it.
    Index body = none;
    List<OnObject{}> colliders;
    List<OnObject{}> attachments;
    Index tag = 0;
    std::uint8_t layer = 0;
    std::uint8_t edits = 0;
    EventFlags reported_events = EventFlags::None;
    /// The kinds that it has handlers for. Those are in no snapshot, so this tells a restore whether the
    /// snapshot's shapes report what the handlers of now need.
    EventFlags handled_events = EventFlags::None;
    /// The cached frame is out of date, and so are those of all descendants. Means nothing for a root.
    bool frame_stale = true;
    bool has_body = false;
    bool active = true;
    bool active_in_hierarchy = true;
};

/// Stores each distinct string once.
class StringPool {
public:
    Index add(const std::string& text) {
        const auto [place, is_new] = indices_.try_emplace(text, static_cast<Index>(strings_.size()));
        if (is_new) strings_.push_back(text);
        return place->second;
    }
    const std::string& operator[](Index index) const { return strings_[index]; }

    void transfer(auto& archive) {
        archive(strings_);
        for (Index index = 0; archive.reading() && index < strings_.size(); ++index)
            indices_[strings_[index]] = index;
    }

private:
    std::vector<std::string> strings_;
    std::map<std::string, Index> indices_;
};

struct ObjectAtDepth {
    std::uint32_t depth;
    Index object;

    friend auto operator<=>(const ObjectAtDepth&, const ObjectAtDepth&) = default;
};

}  // namespace sabot::detail
