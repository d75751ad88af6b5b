#include "catalog/classes.h"

#include <algorithm>
#include <array>

#include "bodies/saving.h"
#include "reflection/property_table.h"

namespace sabot::reflection {

// These have no hooks. Any other class is defined by its subsystem.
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

#define SABOT_DECLARE_CLASS(Name, ...) extern const ComponentClass class_of_##Name;
SABOT_COMPONENT_CLASSES(SABOT_DECLARE_CLASS)

namespace {

Component refuse_transform(const GameObject& object, std::span<const NamedValue>) {
    throw InvalidOperationError("'" + object.path() + "' already has a Transform.");
}

#define SABOT_TYPE_OF_CLASS(Name, ...) ComponentType::Name,
constexpr std::array listed_types{SABOT_COMPONENT_CLASSES(SABOT_TYPE_OF_CLASS)};
static_assert(std::ranges::is_sorted(listed_types) &&
                  static_cast<std::size_t>(listed_types.back()) + 1 == listed_types.size(),
              "catalog/classes.h must have a row for each ComponentType, in the enum's order.");

#define SABOT_ADDRESS_OF_CLASS(Name, ...) &class_of_##Name,
constexpr std::array listed_classes{SABOT_COMPONENT_CLASSES(SABOT_ADDRESS_OF_CLASS)};

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the list makes up this name.
constexpr ComponentClass class_of_Transform{Rules<Transform>::owner, Table<Transform>::rows,
                                            refuse_transform};

std::span<const ComponentClass* const> component_classes() { return listed_classes; }

const ComponentClass& class_of(ComponentType type) {
    constexpr Rule rule{"Component", "type", between(0, listed_classes.size() - 1)};
    return *listed_classes[checked(rule, static_cast<int>(type))];
}

std::span<const Property<World>> world_properties() { return Table<World>::rows; }
std::span<const Property<GameObject>> game_object_properties() { return Table<GameObject>::rows; }
std::span<const Property<PhysicsMaterial>> material_properties() { return Table<PhysicsMaterial>::rows; }
std::span<const Property<Component>> collider_properties() { return Table<Collider>::rows; }
std::span<const Property<Component>> component_properties(ComponentType type) {
    return class_of(type).properties;
}

int component_type_count() { return listed_classes.size(); }
const char* type_name(ComponentType type) { return class_of(type).name; }

std::optional<ComponentType> find_component_type(std::string_view name) {
    for (std::size_t i = 0; i < listed_classes.size(); ++i) {
        if (listed_classes[i]->name == name) return static_cast<ComponentType>(i);
    }
    return std::nullopt;
}

Component add_component(const GameObject& object, ComponentType type, std::span<const NamedValue> values) {
    return class_of(type).add(object, values);
}

PhysicsMaterial make_material(std::span<const NamedValue> values) {
    return PhysicsMaterial(filled<PhysicsMaterial>(values));
}

WorldOptions make_world_options(std::span<const NamedValue> values) {
    return filled<World, WorldOptions>(values);
}

}  // namespace sabot::reflection
