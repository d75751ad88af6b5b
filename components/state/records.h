#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "adapter/definitions.h"
#include "core/geometry.h"
#include "sabot/character_controller.h"
#include "sabot/collider.h"
#include "sabot/listener.h"
#include "sabot/update_helper.h"
#include "sabot/wheel_collider.h"
#include "state/slots.h"

// What the handles refer to.

namespace sabot::detail {

#define SABOT_STORED_FIELD(Type, name, ...) Type name{};

struct WorldSettings {
    SABOT_WORLD_STORED(SABOT_STORED_FIELD)
};
struct BodySettings {
    SABOT_RIGIDBODY_STORED(SABOT_STORED_FIELD)
};
struct ColliderSettings {
    SABOT_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct BoxShape {
    SABOT_BOX_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct SphereShape {
    SABOT_SPHERE_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct CapsuleShape {
    SABOT_CAPSULE_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct MeshShape {
    SABOT_MESH_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct CylinderShape {
    SABOT_CYLINDER_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct ConeShape {
    SABOT_CONE_COLLIDER_STORED(SABOT_STORED_FIELD)
};
struct LastMove {
    Vector3 velocity;
    /// What simple_move has gathered, downward.
    float fall_speed = 0;
    CollisionFlags flags = CollisionFlags::None;
};
struct CharacterShape {
    SABOT_CHARACTER_CONTROLLER_STORED(SABOT_STORED_FIELD)
    LastMove last_move;
};
struct WheelShape {
    SABOT_WHEEL_COLLIDER_SHAPE(SABOT_STORED_FIELD)
    /// The rest is in the world's Vehicles.
    Index record = none;
};
struct TerrainShape {
    SABOT_TERRAIN_COLLIDER_STORED(SABOT_STORED_FIELD)
};

/// In the order of ComponentType.
using Shape = std::variant<BoxShape, SphereShape, CapsuleShape, MeshShape, CylinderShape, ConeShape,
                           CharacterShape, WheelShape, TerrainShape>;

struct ColliderRecord {
    Shape shape;
    ColliderSettings settings;
    Index object = none;
    Index body = none;
    /// In the world's MaterialTable.
    Index material = none;
    Links on_object;
    Links on_body;
    Links on_material;
    adapter::ShapeId simulated = none;
    /// The simulation's copy is missing or out of date.
    bool queued = false;

    ComponentType type() const {
        return static_cast<ComponentType>(static_cast<std::size_t>(ComponentType::BoxCollider) +
                                          shape.index());
    }
};

struct BodyRecord {
    BodySettings settings;
    /// Read it through `mass_properties`, which refreshes the automatic parts.
    adapter::MassProperties mass;
    /// What the body will start with when its object becomes active.
    adapter::Velocity starting_velocity;
    Index object = none;
    /// None while the object is inactive.
    adapter::BodyId simulated = none;
    List<ColliderRecord, &ColliderRecord::on_body> colliders;
    /// The nearest body above this one in the hierarchy, and those that have this one as theirs.
    Index outer = none;
    Links on_outer;
    List<BodyRecord, &BodyRecord::on_outer> inner;
    /// None unless the body is interpolated.
    Index interpolation = none;
    bool automatic_center = true;
    bool automatic_inertia = true;
    bool mass_stale = false;
    /// The simulation's copy of the mass properties may be out of date.
    bool queued = false;
    /// Given a pose or a target that its Transform does not show yet.
    bool repositioned = false;
    /// Already among the poses to write back after this step.
    bool listed = false;
    /// The record of the ArticulationBody that this body is, if it is not a Rigidbody.
    Index link = none;
    /// Zero while it follows the world's.
    std::uint8_t solver_iterations = 0;
};

struct InterpolationRecord {
    Index body = none;
    /// In the world, before the last step. Nothing after a teleport.
    std::optional<core::Pose> previous{};
    /// While the Transform shows a pose between two steps: that one, and the one that it replaces.
    std::optional<core::Pose> shown_local{};
    core::Pose true_local{};
};

/// See attachments.h.
struct AttachmentRecord {
    ComponentType type{};
    Index object = none;
    /// Among the records of that type.
    Index record = none;
    Links on_object;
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

/// A GameObject and its Transform. Each step streams through these, so they stay small.
struct ObjectRecord {
    Links siblings;
    List<ObjectRecord, &ObjectRecord::siblings> children;
    Index parent = none;
    core::Pose local;
    Vector3 local_scale{1, 1, 1};
    /// In the Hierarchy's cache. A root has none.
    Index frame = none;
    /// The nearest Rigidbody on this object or above it.
    Index body = none;
    List<ColliderRecord, &ColliderRecord::on_object> colliders;
    List<AttachmentRecord, &AttachmentRecord::on_object> attachments;
    Index tag = 0;
    std::uint8_t layer = 0;
    std::uint8_t edits = 0;
    EventFlags reported_events = EventFlags::None;
    /// The cached frame is out of date, and so are those of all descendants. Means nothing for a root.
    bool frame_stale = true;
    bool has_body = false;
    bool active = true;
    bool active_in_hierarchy = true;
};

}  // namespace sabot::detail
