// The edits of an object that reach the components on it and below it.

#include "articulations/articulations.h"
#include "bodies/interpolation.h"
#include "colliders/upkeep.h"
#include "joints/joints.h"
#include "objects/search.h"
#include "sabot/error.h"
#include "world/membership.h"

namespace sabot {

using namespace detail;

namespace {

Index checked_parent(const Resolved& self, const std::optional<Transform>& parent) {
    if (!parent) return none;
    const auto [state, index] = Access::resolve(*parent);
    if (&state != &self.state) throw InvalidOperationError("Transform.parent must be in the same World.");
    if (state.hierarchy.contains(self.index, index)) {
        throw InvalidOperationError("Transform.parent of '" + path_of(state, self.index) +
                                    "' cannot be that object or one of its descendants.");
    }
    if (!self.object().has_body && is_dynamic(state, state.hierarchy[index].body)) {
        require_convex_below(state, self.index);
    }
    return index;
}

}  // namespace

void GameObject::set_layer(const int& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().layer = static_cast<std::uint8_t>(checked(Rules<GameObject>::layer, value));
    self.object().colliders.for_each(self.state.colliders,
                                     [&](Index collider) { note_collider_edit(self.state, collider); });
}

void GameObject::set_active(const bool& value) const {
    const Resolved self = Access::resolve(*this);
    if (std::exchange(self.object().active, value) != value) refresh_membership(self.state, self.index);
}

void GameObject::destroy() const {
    const auto [state, index] = Access::resolve(*this);
    Handlers removed;
    destroy_object(state, index, removed);
}

void Transform::set_parent(const std::optional<Transform>& parent, bool world_position_stays) const {
    const Resolved self = Access::resolve(*this);
    const Index new_parent = checked_parent(self, parent);
    if (new_parent == self.object().parent) return;

    hide_interpolated_poses_above(self.state, self.index);
    hide_interpolated_poses_above(self.state, new_parent);
    Hierarchy& hierarchy = self.state.hierarchy;
    if (world_position_stays) {
        // Edits of the old ancestors would no longer find this object.
        send_transform_edits(self.state);
        const Frame frame = hierarchy.frame(self.index);
        hierarchy.reparent(self.index, new_parent);
        hierarchy.set_world_pose(self.index, frame.pose);
        hierarchy.set_lossy_scale(self.index, frame.lossy_scale());
        hierarchy.invalidate(self.index);
        note_transform_edit(self.state, self.index, ShapeEdit);
    } else {
        hierarchy.reparent(self.index, new_parent);
        hierarchy.invalidate(self.index);
        note_transform_edit(self.state, self.index, PositionEdit | RotationEdit | ShapeEdit);
    }
    refresh_membership(self.state, self.index);
}

}  // namespace sabot
