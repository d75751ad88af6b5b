#include "sabot/transform.h"

#include "objects/hierarchy.h"
#include "objects/search.h"
#include "reflection/validation.h"
#include "sabot/error.h"

namespace sabot {

using namespace detail;

namespace {

constexpr Rule point_rule{"Transform", "transform_point: point", within(max_position)};
constexpr Rule inverse_point_rule{"Transform", "inverse_transform_point: point", within(max_position)};
constexpr Rule direction_rule{"Transform", "transform_direction: direction", within(1e30)};
constexpr Rule inverse_direction_rule{"Transform", "inverse_transform_direction: direction", within(1e30)};

Frame frame_of(const Transform& transform) {
    const auto [state, index] = Access::resolve(transform);
    return state.hierarchy.frame(index);
}

Frame parent_frame(const Resolved& self) { return self.state.hierarchy.frame(self.object().parent); }

void edited(const Resolved& self, int edits) {
    self.state.hierarchy.invalidate(self.index);
    note_transform_edit(self.state, self.index, edits);
}

Quaternion from_euler(const Rule& rule, Vector3 degrees) {
    const auto [x, y, z] = checked(rule, degrees);
    return Quaternion::euler({std::fmod(x, 720.F), std::fmod(y, 720.F), std::fmod(z, 720.F)});
}

}  // namespace

Vector3 Transform::local_position() const { return Access::resolve(*this).object().local.position; }

void Transform::set_local_position(const Vector3& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().local.position = checked(Rules<Transform>::local_position, value);
    edited(self, PositionEdit);
}

Quaternion Transform::local_rotation() const { return Access::resolve(*this).object().local.rotation; }

void Transform::set_local_rotation(const Quaternion& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().local.rotation = checked(Rules<Transform>::local_rotation, value);
    // Turning under a stretched parent changes the lossy scale.
    edited(self, self.object().parent == none ? RotationEdit : RotationEdit | ShapeEdit);
}

Vector3 Transform::local_scale() const { return Access::resolve(*this).object().local_scale; }

void Transform::set_local_scale(const Vector3& value) const {
    const Resolved self = Access::resolve(*this);
    self.object().local_scale = checked(Rules<Transform>::local_scale, value);
    edited(self, ScaleEdit | ShapeEdit);
}

Vector3 Transform::local_euler_angles() const { return local_rotation().euler_angles(); }

void Transform::set_local_euler_angles(const Vector3& value) const {
    set_local_rotation(from_euler(Rules<Transform>::local_euler_angles, value));
}

Vector3 Transform::position() const { return frame_of(*this).pose.position; }

void Transform::set_position(const Vector3& value) const {
    set_local_position(
        parent_frame(Access::resolve(*this)).to_local(checked(Rules<Transform>::position, value)));
}

Quaternion Transform::rotation() const { return frame_of(*this).pose.rotation; }

void Transform::set_rotation(const Quaternion& value) const {
    set_local_rotation(
        parent_frame(Access::resolve(*this)).to_local(checked(Rules<Transform>::rotation, value)));
}

Vector3 Transform::euler_angles() const { return rotation().euler_angles(); }

void Transform::set_euler_angles(const Vector3& value) const {
    set_rotation(from_euler(Rules<Transform>::euler_angles, value));
}

Vector3 Transform::lossy_scale() const { return frame_of(*this).lossy_scale(); }
Vector3 Transform::right() const { return rotation() * Vector3{1, 0, 0}; }
Vector3 Transform::up() const { return rotation() * Vector3{0, 1, 0}; }
Vector3 Transform::forward() const { return rotation() * Vector3{0, 0, 1}; }

Vector3 Transform::transform_point(Vector3 point) const {
    return frame_of(*this).to_world(checked(point_rule, point));
}

Vector3 Transform::inverse_transform_point(Vector3 point) const {
    return frame_of(*this).to_local(checked(inverse_point_rule, point));
}

Vector3 Transform::transform_direction(Vector3 direction) const {
    return rotation() * checked(direction_rule, direction);
}

Vector3 Transform::inverse_transform_direction(Vector3 direction) const {
    return inverse(rotation()) * checked(inverse_direction_rule, direction);
}

std::optional<Transform> Transform::parent() const {
    const Resolved self = Access::resolve(*this);
    if (self.object().parent == none) return std::nullopt;
    return Access::transform(self.state, self.object().parent);
}

Transform Transform::root() const {
    auto [state, index] = Access::resolve(*this);
    while (state.hierarchy[index].parent != none) index = state.hierarchy[index].parent;
    return Access::transform(state, index);
}

int Transform::child_count() const {
    const Resolved self = Access::resolve(*this);
    int count = 0;
    self.object().children.for_each(self.state.hierarchy.objects, [&](Index) { ++count; });
    return count;
}

std::vector<Transform> Transform::children() const {
    const Resolved self = Access::resolve(*this);
    std::vector<Transform> found;
    self.object().children.for_each(self.state.hierarchy.objects, [&](Index child) {
        found.push_back(Access::transform(self.state, child));
    });
    return found;
}

std::optional<Transform> Transform::find(std::string_view path) const {
    const auto [state, index] = Access::resolve(*this);
    const Index found = find_below(state, index, path, true);
    if (found == none) return std::nullopt;
    return Access::transform(state, found);
}

}  // namespace sabot
