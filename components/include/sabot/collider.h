#pragma once

#include <optional>

#include "sabot/articulation_body.h"
#include "sabot/component.h"
#include "sabot/height_field.h"
#include "sabot/layer_mask.h"
#include "sabot/mesh.h"
#include "sabot/physics_material.h"
#include "sabot/properties.h"
#include "sabot/rigidbody.h"

// clang-format off
#define SABOT_COLLIDER_MEMBERS(READING, METHOD) \
    READING(std::optional<Rigidbody>, attached_rigidbody, \
      "The nearest body on this object or above it, if that is a Rigidbody.") \
    READING(std::optional<ArticulationBody>, attached_articulation_body, \
      "The nearest body on this object or above it, if that is a link.") \
    METHOD(std::optional<RaycastHit>, raycast, \
      (Vector3 origin, Vector3 direction, float max_distance = unlimited_distance) const, \
      "Casts a ray at this collider alone, whatever its layer.") \
    METHOD(Vector3, closest_point, (Vector3 point) const, \
      "The nearest point of the shape, or `point` itself if that is inside or the collider is disabled. " \
      "It is an error for a terrain or a mesh that is not convex.") \
    METHOD(Mesh, to_mesh, (bool world_space = true) const, \
      "The shape as physics sees it, with normals, whether or not the collider is enabled. Outside world " \
      "space it is scaled already, and needs only the Transform's position and rotation.")
// clang-format on

namespace sabot {

/// A shape that things collide with. It is static unless a Rigidbody is on its object or an ancestor.
class Collider : public CollisionObject {
public:
    static constexpr bool includes(ComponentType type) {
        return type >= ComponentType::BoxCollider && type <= ComponentType::TerrainCollider;
    }

    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(Collider, SABOT_COLLIDER_MEMBERS)

    /// The ends of the lines with which an editor would show the shape of `to_mesh`.
    std::vector<std::array<Vector3, 2>> wireframe(bool world_space = true) const;
};

struct BoxColliderProperties {
    SABOT_BOX_COLLIDER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

class BoxCollider : public Collider {
public:
    using Properties = BoxColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::BoxCollider; }

    SABOT_BOX_COLLIDER_STORED(SABOT_DECLARE_ACCESSORS)

private:
    friend class GameObject;
    static BoxCollider add_to(const GameObject& object, const Properties& given);
};

struct SphereColliderProperties {
    SABOT_SPHERE_COLLIDER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

class SphereCollider : public Collider {
public:
    using Properties = SphereColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::SphereCollider; }

    SABOT_SPHERE_COLLIDER_STORED(SABOT_DECLARE_ACCESSORS)

private:
    friend class GameObject;
    static SphereCollider add_to(const GameObject& object, const Properties& given);
};

struct CapsuleColliderProperties {
    SABOT_CAPSULE_COLLIDER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

class CapsuleCollider : public Collider {
public:
    using Properties = CapsuleColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::CapsuleCollider; }

    SABOT_CAPSULE_COLLIDER_STORED(SABOT_DECLARE_ACCESSORS)

private:
    friend class GameObject;
    static CapsuleCollider add_to(const GameObject& object, const Properties& given);
};

struct MeshColliderProperties {
    SABOT_MESH_COLLIDER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// Unless `convex`, the mesh is hollow and one-sided, and any edit that would make it an enabled trigger or
/// an enabled part of a non-kinematic body throws InvalidOperationError.
class MeshCollider : public Collider {
public:
    using Properties = MeshColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::MeshCollider; }

    SABOT_MESH_COLLIDER_STORED(SABOT_DECLARE_ACCESSORS)

private:
    friend class GameObject;
    static MeshCollider add_to(const GameObject& object, const Properties& given);
};

struct CylinderColliderProperties {
    SABOT_CYLINDER_COLLIDER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// Unity has none. The defaults fit its Cylinder primitive.
class CylinderCollider : public Collider {
public:
    using Properties = CylinderColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::CylinderCollider; }

    SABOT_CYLINDER_COLLIDER_STORED(SABOT_DECLARE_ACCESSORS)

private:
    friend class GameObject;
    static CylinderCollider add_to(const GameObject& object, const Properties& given);
};

struct ConeColliderProperties {
    SABOT_CONE_COLLIDER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// Unity has none.
class ConeCollider : public Collider {
public:
    using Properties = ConeColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::ConeCollider; }

    SABOT_CONE_COLLIDER_STORED(SABOT_DECLARE_ACCESSORS)

private:
    friend class GameObject;
    static ConeCollider add_to(const GameObject& object, const Properties& given);
};

struct TerrainColliderProperties {
    SABOT_TERRAIN_COLLIDER_STORED(SABOT_DECLARE_FIELD)
    SABOT_COLLIDER_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// Ground that faces up. It ignores its Transform's scale, and its rotation unless a kinematic body carries
/// it. Like a mesh that is not convex, it can be neither a trigger nor part of a non-kinematic body.
class TerrainCollider : public Collider {
public:
    using Properties = TerrainColliderProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::TerrainCollider; }

    SABOT_TERRAIN_COLLIDER_STORED(SABOT_DECLARE_ACCESSORS)

private:
    friend class GameObject;
    static TerrainCollider add_to(const GameObject& object, const Properties& given);
};

}  // namespace sabot
