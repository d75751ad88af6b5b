#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sabot/component.h"
#include "sabot/properties.h"

// clang-format off
#define SABOT_TRANSFORM_MEMBERS(READING, METHOD) \
    READING(Vector3, lossy_scale, \
      "The scale in the world, leaving out the shear that a rotated child of a stretched parent has.") \
    READING(Vector3, right, \
      "The object's X axis in the world.") \
    READING(Vector3, up, \
      "The object's Y axis in the world.") \
    READING(Vector3, forward, \
      "The object's Z axis in the world.") \
    METHOD(Vector3, transform_point, (Vector3 point) const, \
      "From local to world space.") \
    METHOD(Vector3, inverse_transform_point, (Vector3 point) const, \
      "From world to local space.") \
    METHOD(Vector3, transform_direction, (Vector3 direction) const, \
      "Rotates from local to world axes.") \
    METHOD(Vector3, inverse_transform_direction, (Vector3 direction) const, \
      "Rotates from world to local axes.") \
    READING(std::optional<Transform>, parent, \
      "Nothing for a root.") \
    METHOD(void, set_parent, \
      (const std::optional<Transform>& parent, bool world_position_stays = true) const, \
      "Makes this the last child of `parent`, or without one the last root. Keeps the world pose and " \
      "scale if `world_position_stays`, else the local ones. A cycle is an error.") \
    READING(Transform, root, \
      "The topmost ancestor, or this if it has no parent.") \
    READING(int, child_count, \
      "How many children there are, active or not.") \
    READING(std::vector<Transform>, children, \
      "A new list of the children, active or not.") \
    METHOD(std::optional<Transform>, find, (std::string_view path) const, \
      "The descendant at a path of names such as 'Arm/Hand', active or not, if there is one.")
// clang-format on

namespace sabot {

/// An object's place in the hierarchy and in space. Edits reach physics at the next step or
/// World::sync_transforms, as a teleport. Rotations are normalised on the way in.
class Transform : public Component {
public:
    static constexpr bool includes(ComponentType type) { return type == ComponentType::Transform; }

    SABOT_TRANSFORM_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(Transform, SABOT_TRANSFORM_MEMBERS)
};

}  // namespace sabot
