#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "sabot/collider.h"
#include "sabot/joint.h"
#include "sabot/world.h"

// The tables of sabot/properties.h at run time, for bindings and scene files.

namespace sabot::reflection {

struct StructInfo;

/// Any of the structs that properties have as types, such as JointLimits. See `get_field` and `set_field`.
struct StructValue {
    const StructInfo* type = nullptr;
    /// In the order of the fields. A bool is 0 or 1, and an enum its number.
    std::array<float, 8> numbers{};

    friend bool operator==(const StructValue&, const StructValue&) = default;
};

/// Another component of the same world, or nothing.
using ComponentReference = std::optional<Component>;

/// Enums travel as their int. An int is also accepted for a float, and a vector for an optional one.
using Value =
    std::variant<bool, int, float, Vector3, Quaternion, std::string, Mesh, std::optional<PhysicsMaterial>,
                 LayerMask, HeightField, std::optional<Vector3>, StructValue, ComponentReference>;

/// In the order of Value's alternatives.
enum class ValueType : std::uint8_t {
    Bool,
    Int,
    Float,
    Vector3,
    Quaternion,
    String,
    Mesh,
    Material,
    LayerMask,
    HeightField,
    OptionalVector3,
    Struct,
    Reference
};

struct Enumerator {
    /// As in C++, such as "FreezePositionX".
    std::string_view name;
    int value;
};

struct EnumInfo {
    const char* name;
    std::span<const Enumerator> enumerators;
    /// Whether enumerators may be combined.
    bool flags;
    const char* description;
};

/// Inclusive. It applies to each component of a vector, each vertex of a mesh and each height of a field.
struct Range {
    float min;
    float max;
};

/// The class of component that a Reference leads to.
struct ReferenceInfo {
    const char* name;
    detail::TypeFilter includes;
};

struct PropertyInfo {
    const char* name;
    ValueType type;
    /// Null unless the Int is an enum.
    const EnumInfo* enumeration;
    /// Null unless the type is Struct.
    const StructInfo* structure;
    /// Null unless the type is Reference.
    const ReferenceInfo* target;
    Range range;
    /// Separated by '|', newest first. Empty if Unity does not save the property.
    const char* unity_names;
    const char* description;
    /// Nothing if the default is automatic.
    std::optional<Value> (*default_value)();
    /// Throws what the setter would for a value of the wrong type or range.
    void (*validate)(const Value& value);
};

struct StructInfo {
    const char* name;
    const char* description;
    /// Each is a Float, a Bool or an enum.
    std::span<const PropertyInfo> fields;
};

StructValue default_struct(const StructInfo& type);
Value get_field(const StructValue& value, std::size_t field);
/// Throws what the field's `validate` does.
void set_field(StructValue& value, std::size_t field, const Value& given);

/// `Owner` is World, GameObject, PhysicsMaterial or Component.
template <class Owner>
struct Property : PropertyInfo {
    Value (*get)(const Owner& owner);
    void (*set)(Owner& owner, const Value& value);
};

std::span<const Property<World>> world_properties();
std::span<const Property<GameObject>> game_object_properties();
std::span<const Property<PhysicsMaterial>> material_properties();
/// Those that all colliders have, and all joints.
std::span<const Property<Component>> collider_properties();
std::span<const Property<Component>> joint_properties();
/// All that the type has, the shared ones last. Setting them in order gives the saved state.
std::span<const Property<Component>> component_properties(ComponentType type);

/// Null if there is none of that name.
template <class Owner>
const Property<Owner>* find_property(std::span<const Property<Owner>> properties, std::string_view name) {
    for (const Property<Owner>& property : properties) {
        if (property.name == name) return &property;
    }
    return nullptr;
}

/// The values of ComponentType run from 0 to one less than this.
int component_type_count();
/// The class name, which is also Unity's.
const char* type_name(ComponentType type);
std::optional<ComponentType> find_component_type(std::string_view name);

struct NamedValue {
    std::string_view name;
    Value value;
};

// These take values in any order, and create nothing if a name or a value is wrong.
Component add_component(const GameObject& object, ComponentType type,
                        std::span<const NamedValue> values = {});
PhysicsMaterial make_material(std::span<const NamedValue> values);
WorldOptions make_world_options(std::span<const NamedValue> values);

}  // namespace sabot::reflection
