#include "components/reflection.h"

#include <array>

#include "articulations/articulations.h"
#include "bodies/constant_forces.h"
#include "characters/characters.h"
#include "joints/joints.h"
#include "objects/mesh_filters.h"
#include "reflection/property_table.h"
#include "soft/soft_bodies.h"
#include "vehicles/vehicles.h"

namespace sabot::reflection {

using namespace detail;

#define SABOT_BOX_ROWS(X) SABOT_BOX_COLLIDER_STORED(X) SABOT_COLLIDER_PROPERTIES(X)
#define SABOT_SPHERE_ROWS(X) SABOT_SPHERE_COLLIDER_STORED(X) SABOT_COLLIDER_PROPERTIES(X)
#define SABOT_CAPSULE_ROWS(X) SABOT_CAPSULE_COLLIDER_STORED(X) SABOT_COLLIDER_PROPERTIES(X)
#define SABOT_MESH_ROWS(X) SABOT_MESH_COLLIDER_STORED(X) SABOT_COLLIDER_PROPERTIES(X)
#define SABOT_CYLINDER_ROWS(X) SABOT_CYLINDER_COLLIDER_STORED(X) SABOT_COLLIDER_PROPERTIES(X)
#define SABOT_CONE_ROWS(X) SABOT_CONE_COLLIDER_STORED(X) SABOT_COLLIDER_PROPERTIES(X)
#define SABOT_TERRAIN_ROWS(X) SABOT_TERRAIN_COLLIDER_STORED(X) SABOT_COLLIDER_PROPERTIES(X)

SABOT_TABLE(World, World, SABOT_WORLD_PROPERTIES);
SABOT_TABLE(GameObject, GameObject, SABOT_GAME_OBJECT_PROPERTIES);
SABOT_TABLE(PhysicsMaterial, PhysicsMaterial, SABOT_PHYSICS_MATERIAL_STORED);
SABOT_TABLE(Transform, Component, SABOT_TRANSFORM_PROPERTIES);
SABOT_TABLE(Rigidbody, Component, SABOT_RIGIDBODY_PROPERTIES);
SABOT_TABLE(Collider, Component, SABOT_COLLIDER_PROPERTIES);
SABOT_TABLE(BoxCollider, Component, SABOT_BOX_ROWS);
SABOT_TABLE(SphereCollider, Component, SABOT_SPHERE_ROWS);
SABOT_TABLE(CapsuleCollider, Component, SABOT_CAPSULE_ROWS);
SABOT_TABLE(MeshCollider, Component, SABOT_MESH_ROWS);
SABOT_TABLE(CylinderCollider, Component, SABOT_CYLINDER_ROWS);
SABOT_TABLE(ConeCollider, Component, SABOT_CONE_ROWS);
SABOT_TABLE(TerrainCollider, Component, SABOT_TERRAIN_ROWS);

namespace {

Component refuse_transform(const GameObject& object, std::span<const NamedValue>) {
    throw InvalidOperationError("'" + object.path() + "' already has a Transform.");
}

constexpr ComponentClass transform_class{Rules<Transform>::owner, Table<Transform>::rows, refuse_transform};

template <class Class>
constexpr ComponentClass plain_class = make_class<Class>();

/// In the order of ComponentType.
constexpr std::array component_classes{
    &transform_class,
    &plain_class<Rigidbody>,
    &plain_class<BoxCollider>,
    &plain_class<SphereCollider>,
    &plain_class<CapsuleCollider>,
    &plain_class<MeshCollider>,
    &plain_class<CylinderCollider>,
    &plain_class<ConeCollider>,
    &character_controller_class,
    &wheel_collider_class,
    &plain_class<TerrainCollider>,
    &constant_force_class,
    &class_of_FixedJoint,
    &class_of_HingeJoint,
    &class_of_SpringJoint,
    &class_of_CharacterJoint,
    &class_of_ConfigurableJoint,
    &class_of_BallJoint,
    &class_of_SliderJoint,
    &mesh_filter_class,
    &soft_body_class,
    &articulation_body_class,
};

}  // namespace

const ComponentClass& class_of(ComponentType type) {
    constexpr Rule rule{"Component", "type", between(0, component_classes.size() - 1)};
    return *component_classes[checked(rule, static_cast<int>(type))];
}

std::span<const Property<World>> world_properties() { return Table<World>::rows; }
std::span<const Property<GameObject>> game_object_properties() { return Table<GameObject>::rows; }
std::span<const Property<PhysicsMaterial>> material_properties() { return Table<PhysicsMaterial>::rows; }
std::span<const Property<Component>> collider_properties() { return Table<Collider>::rows; }
std::span<const Property<Component>> component_properties(ComponentType type) {
    return class_of(type).properties;
}

int component_type_count() { return component_classes.size(); }
const char* type_name(ComponentType type) { return class_of(type).name; }

std::optional<ComponentType> find_component_type(std::string_view name) {
    for (std::size_t i = 0; i < component_classes.size(); ++i) {
        if (component_classes[i]->name == name) return static_cast<ComponentType>(i);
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
