// The classes that have no hooks. Any other is defined by its subsystem.

#include "bodies/saving.h"
#include "catalog/classes.h"
#include "reflection/property_table.h"

namespace sabot::reflection {

SABOT_TABLE(World, SABOT_WORLD_PROPERTIES, SABOT_NO_ROWS);
SABOT_TABLE(GameObject, SABOT_GAME_OBJECT_PROPERTIES, SABOT_NO_ROWS);
SABOT_TABLE(PhysicsMaterial, SABOT_PHYSICS_MATERIAL_STORED, SABOT_NO_ROWS);
SABOT_TABLE(Transform, SABOT_TRANSFORM_PROPERTIES, SABOT_NO_ROWS);
SABOT_TABLE(Collider, SABOT_COLLIDER_PROPERTIES, SABOT_NO_ROWS);
SABOT_COMPONENT(Rigidbody, SABOT_RIGIDBODY_PROPERTIES, SABOT_NO_ROWS, {.saving = &rigidbody_saving});
SABOT_COMPONENT(BoxCollider, SABOT_BOX_COLLIDER_STORED, SABOT_COLLIDER_PROPERTIES);
SABOT_COMPONENT(SphereCollider, SABOT_SPHERE_COLLIDER_STORED, SABOT_COLLIDER_PROPERTIES);
SABOT_COMPONENT(CapsuleCollider, SABOT_CAPSULE_COLLIDER_STORED, SABOT_COLLIDER_PROPERTIES);
SABOT_COMPONENT(MeshCollider, SABOT_MESH_COLLIDER_STORED, SABOT_COLLIDER_PROPERTIES);
SABOT_COMPONENT(CylinderCollider, SABOT_CYLINDER_COLLIDER_STORED, SABOT_COLLIDER_PROPERTIES);
SABOT_COMPONENT(ConeCollider, SABOT_CONE_COLLIDER_STORED, SABOT_COLLIDER_PROPERTIES);
SABOT_COMPONENT(TerrainCollider, SABOT_TERRAIN_COLLIDER_STORED, SABOT_COLLIDER_PROPERTIES);

namespace {

Component refuse_transform(const GameObject& object, std::span<const NamedValue>) {
    throw InvalidOperationError("'" + object.path() + "' already has a Transform.");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the list makes up this name.
extern constexpr ComponentClass class_of_Transform{Rules<Transform>::owner, Table<Transform>::rows,
                                                   refuse_transform};

std::span<const Property<World>> world_properties() { return Table<World>::rows; }
std::span<const Property<GameObject>> game_object_properties() { return Table<GameObject>::rows; }
std::span<const Property<PhysicsMaterial>> material_properties() { return Table<PhysicsMaterial>::rows; }
std::span<const Property<Component>> collider_properties() { return Table<Collider>::rows; }

PhysicsMaterial make_material(std::span<const NamedValue> values) {
    return PhysicsMaterial(filled<PhysicsMaterial>(values));
}

WorldOptions make_world_options(std::span<const NamedValue> values) {
    return filled<World, WorldOptions>(values);
}

}  // namespace sabot::reflection
